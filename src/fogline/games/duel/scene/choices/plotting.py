"""The British choose airfields and plot their routes."""

from collections.abc import Callable
from functools import partial

from fogline.base.words import counted
from fogline.drawing.scene import Action, Fact, Preview
from fogline.games.duel.names import BOMBERS, BRITISH, LOW, UNCHOSEN
from fogline.games.duel.phases.planning import choice_in_words, is_drafting, too_long_by
from fogline.games.duel.pieces import Bomber, Plan
from fogline.games.duel.rules.bomber_combat import ground_fire_in, strike_on
from fogline.games.duel.rules.plan_choices import main_plan, raid_in_hand, stage_of, take_back
from fogline.games.duel.rules.route_limits import (
    cards_left,
    homes_for,
    is_one_way,
    is_plotted,
    landings,
    next_hexes,
    spare_cards,
)
from fogline.games.duel.rules.squadron_flights import NO_DICE
from fogline.games.duel.scene import palette as hue
from fogline.games.duel.scene.builder import DuelBuilder, Tag, Tile
from fogline.games.duel.scene.chart import track
from fogline.games.duel.scene.forecasts import forecast
from fogline.games.duel.scene.symbols import airfield
from fogline.games.duel.state import Duel


def take_window(builder: DuelBuilder) -> None:
    for move in builder.state.legal():
        builder.button(move, primary=move == builder.state.legal()[-1])
    builder.tip(
        "duel.window.effect",
        "Where Window falls, each squadron scores 1 less, radar is blind and searchlights do little. "
        "The German learns that you carry it, but not where it falls.",
    )


def choose_an_airfield(builder: DuelBuilder) -> None:
    """On the map, or in the tray, which tells apart the airfields that share a hex."""
    state, setup = builder.state, builder.setup
    verb = builder.moves.table.verb_of(state.legal()[0])
    for field, at in enumerate(setup.british_airfields):
        for_a_bomber, name = verb is builder.moves.start, setup.airfield_names[field]
        foggy = for_a_bomber and state.card != UNCHOSEN and state.weather().fog[at]
        joins = for_a_bomber and field == state.bombers[0].plan.start
        label = f"Join Bomber A on airfield {name}" if joins else choice_in_words(state, verb.of(field))
        action = builder.action(
            verb.of(field), label=label, warning="It will take off in fog: German +1." * foggy
        )
        art = airfield(hue.SIDE_COLOURS[BRITISH], 22).art
        builder.tiles.append(Tile(action, art, name, "with A" if joins else "fog" * foggy))
        if action.moves:
            builder.light(at, action)
    builder.refuse_unlit("Choose one of the lit British airfields.", "duel.setup.plan")


def station(builder: DuelBuilder) -> None:
    if not builder.confirm_button():
        choose_an_airfield(builder)
    builder.back_button()
    builder.tip(
        "duel.blitz.split",
        "One bomber will be the Main Raid and the other a Spoof Raid, and the German cannot tell them apart. "
        "As one stream they are attacked only once, until they split.",
    )


def ways_on(builder: DuelBuilder, plan: Plan, cards_from: Callable[[Plan], list[int]]) -> dict[int, Plan]:
    """The plan carried on to each hex by a shortest way: by the target, clear of storms and over the sea."""
    setup, sky, distances = (
        builder.setup,
        builder.state.weather().sky,
        builder.setup.grid.distances[plan.end()],
    )

    def drawbacks(way: Plan) -> tuple[bool, int, int]:
        storms = sum(sky[step] == "storm" for step in way.route)
        return not way.outbound, storms, sum(setup.terrain[step] != "S" for step in way.route)

    ways, ring = {plan.end(): plan}, [plan]
    while ring:
        nearer, ring = sorted(ring, key=drawbacks), []
        for way in nearer:
            for step in cards_from(way):
                if step not in ways and distances[step] > distances[way.end()]:
                    ways[step] = way.clone()
                    ways[step].add_card(step)
                    ring.append(ways[step])
    return ways


def cards_of(builder: DuelBuilder, plan: Plan, way: Plan) -> list[int]:
    return [builder.moves.plot.of(step) for step in way.route[len(plan.route) :]]


def storms_on(state: Duel, cards: list[int], flier: str, gainer: str) -> list[str]:
    stormy = [at for at in cards if state.weather().sky[at] == "storm"]
    return [
        f"{flier} will fly into the thunderstorm over {state.setup.name_of(at)}: {gainer} +2."
        for at in stormy
    ]


def hazards(state: Duel, plan: Plan, way: Plan, lands: bool = False) -> list[str]:
    """duel.bomber.weather, on the cards that `way` adds to the plan."""
    found = storms_on(state, way.route[len(plan.route) :], "It", "German")
    return found + ["It will land in fog: German +2."] * (lands and state.weather().fog[way.end()])


def offer_ways(
    builder: DuelBuilder, plan: Plan, ways: dict[int, Plan], cost: Callable[[Plan], tuple[Preview, list[str]]]
) -> None:
    """`cost` gives a way's forecast and its warnings."""
    for number, way in ways.items():
        if way is not plan and number not in builder.offered:
            cards, label = cards_of(builder, plan, way), f"Plot to {builder.setup.name_of(number)}"
            preview, warnings = cost(way)
            # A card is easily taken back, so a finger need not confirm it.
            previews = [] if builder.screen.narrow and not warnings else [preview]
            action = builder.action(*cards, label=label, previews=previews, warning=" ".join(warnings))
            builder.light(number, action, faint=len(cards) > 1)


def show_the_rest(builder: DuelBuilder, plan: Plan, finished: Plan) -> None:
    rest = [builder.places[step] for step in [plan.end(), *finished.route[len(plan.route) :]]]
    dots = {"stroke_dasharray": f"0.1 {8 * builder.px:.1f}", "opacity": 0.7, "pointer_events": "none"}
    builder.under.append(track(rest, hue.PAPER, builder.px, **dots))
    builder.scene.facts.append(Fact("Cards needed", str(len(rest) - 1)))


def cost_of_way(builder: DuelBuilder, bomber: Bomber, way: Plan) -> tuple[Preview, list[str]]:
    state, added = builder.state, way.route[len(bomber.plan.route) :]
    ended = is_plotted(way) or landings(state, bomber, way)
    spare = (
        cards_left(builder.setup, way)
        if ended
        else max(spare_cards(builder.setup, way, home) for home in homes_for(state, way))
    )
    flak = sum(
        ground_fire_in(state, at, bomber.altitude == LOW, NO_DICE, way.spoof).german_vp for at in added
    )
    words = f"{counted(len(added), 'card')}, leaving {spare} to spare" + f". Flak: German +{flak}" * bool(
        flak
    )
    preview = Preview(f"To {builder.setup.name_of(way.end())}", words, "duel.route.cards")
    return preview, hazards(state, bomber.plan, way)


def plot_route(builder: DuelBuilder, bomber: Bomber) -> None:
    state, setup, plan = builder.state, builder.setup, bomber.plan

    def cards_from(way: Plan) -> list[int]:
        return [] if is_plotted(way) else next_hexes(state, bomber, way)

    def ways_home(ways: dict[int, Plan]) -> dict[int, Plan]:
        homes = {field: way for way in ways.values() for field in landings(state, bomber, way)}
        return dict(
            sorted(
                homes.items(), key=lambda home: (len(home[1].route), len(hazards(state, plan, home[1], True)))
            )
        )

    builder.carry(f"bomber-{0 if state.is_joint() else int(bomber is not state.bombers[0])}")
    ways = ways_on(builder, plan, cards_from)
    if plan.is_homeward() and (homes := ways_home(ways)):
        for place, (field, way) in enumerate(homes.items()):
            flight = [*cards_of(builder, plan, way), builder.moves.home.of(field)]
            label, warning = (
                f"Fly home to airfield {setup.airfield_names[field]}",
                " ".join(hazards(state, plan, way, True)),
            )
            builder.light(way.end(), builder.action(*flight, label=label, warning=warning), Tag("home"))
            if not place:
                builder.button(*flight, label="Shortest way home", warning=warning, primary=True)
        show_the_rest(builder, plan, next(iter(homes.values())))
    elif not plan.outbound and (out := ways.get(plan.target, plan)) is not plan:
        warning = " ".join(hazards(state, plan, out))
        builder.button(
            *cards_of(builder, plan, out), label="Shortest way there", warning=warning, primary=True
        )
        back = {} if is_one_way(plan) else ways_home(ways_on(builder, out, cards_from))
        show_the_rest(builder, plan, next(iter(back.values()), out))
    offer_ways(builder, plan, ways, partial(cost_of_way, builder, bomber))
    for number in sorted(set(setup.grid.hexes) - set(ways)):
        why = too_long_by(state, plan, number)
        builder.refuse(number, Action(f"Hex {number}", refusal=why.text, rule=why.rule))
    builder.scene.facts.append(Fact("Cards left", str(cards_left(setup, plan))))
    builder.tip(
        "duel.route.cards",
        "Each numbered card flies one hex. Choose any lit hex: a far one fills in the shortest way. The dots "
        "show the quickest finish. The German expects the straight line, so make a detour.",
    )


def strike_forecast(builder: DuelBuilder, plan: Plan, city: int) -> Preview:
    title = f"A {'spoof' if plan.spoof else 'high'} strike on {builder.setup.city_names[city]} tonight"
    return forecast(title, partial(strike_on, builder.state, city, False, spoof=plan.spoof))


def choose_target(builder: DuelBuilder, plan: Plan) -> None:
    setup, target = builder.setup, builder.moves.target
    for move in builder.state.legal():
        if not target.has(move):
            builder.button(move, label="Fly a feint")
            continue
        city = target.arg(move)
        out = setup.grid.distance(plan.end(), city) if plan.origin else setup.cards_home[city]
        cards = out if plan.spoof else out + setup.cards_home[city]
        length = Preview(
            "The route", f"At least {cards} of its {setup.route_cards} cards", "duel.route.cards"
        )
        label = f"Target {setup.city_names[city]}"
        action = builder.action(move, label=label, previews=[strike_forecast(builder, plan, city), length])
        builder.light(city, action, *[Tag(f"{cards} cards")] * (not builder.screen.narrow))
    builder.refuse_the_rest(target.of)
    builder.tip(
        "duel.strike.value", "A city scores its number, less cloud and searchlights. Far ones pay more."
    )
    if plan.spoof:
        builder.tip("duel.blitz.spoof", "The Spoof Raid scores the same at any city, and need not come home.")


def choose_a_card(builder: DuelBuilder) -> None:
    """For a split or for Window, on the map or among the cards."""
    state, moves = builder.state, builder.moves
    for move in state.legal():
        if moves.split.has(move):
            number, card = int(state.bombers[1].plan is main_plan(state)), moves.split.arg(move)
        else:
            number, card = moves.window.args(move)
        action, place = builder.action(move), state.bombers[number].plan.route[card - 1]
        whose = f"{'AB'[number]}: card" if len(state.bombers) > 1 else "Card"
        builder.tiles.append(Tile(action, None, f"{whose} {card}", f"hex {place}"))
        builder.light(place, action)
    builder.refuse_unlit("Choose one of the lit hexes of the route.", "duel.route.cards")


def choose_roles(builder: DuelBuilder) -> None:
    for number, bomber in enumerate(builder.state.bombers):
        builder.button(move := builder.moves.main.of(number), label=f"{'AB'[number]} is the Main Raid")
        if (
            not builder.state.is_joint()
            and bomber.plan.origin != builder.state.bombers[1 - number].plan.origin
        ):
            builder.light(bomber.plan.origin, builder.action(move))


def confirm_or_delay(builder: DuelBuilder) -> None:
    builder.confirm_button()
    for move in builder.state.legal()[1:]:
        number, turns = builder.moves.delay.args(move)
        who = "Wait" if BOMBERS[number] == "he177" else f"{BOMBERS[number].upper()} waits"
        builder.tiles.append(Tile(builder.action(move), None, who, counted(turns, "turn")))


def plan_raids(builder: DuelBuilder) -> None:
    state, stage, bomber = builder.state, stage_of(builder.state), raid_in_hand(builder.state)
    if state.turn:
        builder.scene.helper = "Plot it for me"
    for plan in [each.plan for each in ([bomber] if bomber else state.bombers)]:
        builder.watched += filter(None, [plan.origin, plan.target, *plan.route])
    if stage == "roles":
        choose_roles(builder)
    elif stage in ("start", "escort"):
        choose_an_airfield(builder)
    elif stage in ("split", "window"):
        choose_a_card(builder)
    elif bomber is None:
        confirm_or_delay(builder)
        plans = [each.plan for each in state.bombers if each.plan.target and not each.has_struck()]
        builder.scene.previews += [strike_forecast(builder, plan, plan.target) for plan in plans]
    elif stage == "target":
        choose_target(builder, bomber.plan)
    else:
        plot_route(builder, bomber)
    builder.back_button()
    undone, choices = state.clone(), 0
    while take_back(undone):
        choices += 1
    if choices > 1:
        builder.button(*[builder.moves.unplot.of()] * choices, label="Start again")


def replot(builder: DuelBuilder) -> None:
    if is_drafting(builder.state):
        plan_raids(builder)
    else:
        builder.button(builder.moves.pass_.of(), primary=True)
        builder.button(builder.moves.replot.of())
        builder.watched += [at for each in builder.state.bombers for at in each.plan.route[each.flown - 1 :]]
        builder.tip(
            "duel.advanced.replot-limits",
            "You can see the defences now. The German never learns your answer.",
        )
