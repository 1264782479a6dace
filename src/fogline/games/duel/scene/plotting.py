"""What can be clicked while the British choose airfields and plot their routes."""

from collections.abc import Callable
from functools import partial

from fogline.base.words import counted
from fogline.drawing.scene import Action, Fact, Preview
from fogline.drawing.svg import at, el
from fogline.games.duel.names import BOMBERS, LOW
from fogline.games.duel.phases.planning import is_drafting, too_long_by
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
from fogline.games.duel.scene.chart import airfield_place, track
from fogline.games.duel.scene.table import Table, forecast


def take_window(table: Table) -> None:
    table.buttons_for_all()
    table.tip(
        "duel.window.effect",
        "Where Window falls, each squadron scores 1 less, radar is blind and searchlights do little. "
        "The German learns that you carry it, but not where it falls.",
    )


def offer_airfields(table: Table, actions: dict[int, Action]) -> None:
    for field, action in actions.items():
        if table.setup.british_airfields[field] not in table.offered:
            table.offer(table.setup.british_airfields[field], action)
        ring = el("circle", r=19, fill=hue.CHOICE, fill_opacity=0.15, stroke=hue.CHOICE, stroke_width=2.5)
        table.over.append(table.scene.clickable(action, at(airfield_place(table.setup, field), ring)))


def choose_an_airfield(table: Table) -> None:
    verb = table.moves.table.verb_of(table.state.legal()[0])
    offer_airfields(table, {verb.arg(move): table.action([move]) for move in table.state.legal()})
    for number in set(table.setup.grid.hexes) - set(table.offered):
        table.refuse(number, "Choose one of the lit British airfields.", "duel.setup.plan")


def station(table: Table) -> None:
    table.scene.helper = "Set up for me"
    if not table.confirm_button():
        choose_an_airfield(table)
    table.back_button()
    table.tip(
        "duel.blitz.split",
        "One bomber will be the Main Raid and the other a Spoof Raid, and the German cannot tell them apart. "
        "As one stream they are attacked only once, until they split.",
    )


def ways_on(table: Table, plan: Plan, cards_from: Callable[[Plan], list[int]]) -> dict[int, Plan]:
    """The plan carried on to each hex by a shortest way: by the target, clear of storms and over the sea."""
    setup, sky, distances = table.setup, table.state.weather().sky, table.setup.grid.distances[plan.end()]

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


def cards_of(table: Table, plan: Plan, way: Plan) -> list[int]:
    return [table.moves.plot.of(step) for step in way.route[len(plan.route) :]]


def offer_ways(table: Table, plan: Plan, ways: dict[int, Plan], cost: Callable[[Plan], Preview]) -> None:
    for number, way in ways.items():
        if way is not plan and number not in table.offered:
            cards, label = cards_of(table, plan, way), f"Plot to {table.setup.name_of(number)}"
            table.offer(number, table.action(cards, label, previews=[cost(way)]), faint=len(cards) > 1)


def show_the_rest(table: Table, plan: Plan, finished: Plan) -> None:
    rest = [table.place(step) for step in [plan.end(), *finished.route[len(plan.route) :]]]
    table.under.append(track(rest, hue.PAPER, stroke_dasharray="1 11", opacity=0.7, pointer_events="none"))
    table.scene.facts.append(Fact("Cards needed", str(len(rest) - 1)))


def cost_of_way(table: Table, bomber: Bomber, way: Plan) -> Preview:
    state, added = table.state, way.route[len(bomber.plan.route) :]
    ended = is_plotted(way) or landings(state, bomber, way)
    spare = (
        cards_left(way)
        if ended
        else max(spare_cards(table.setup, way, home) for home in homes_for(state, way))
    )
    flak = sum(
        ground_fire_in(state, at, bomber.altitude == LOW, NO_DICE, way.spoof).german_vp for at in added
    )
    words = f"{counted(len(added), 'card')}, leaving {spare} to spare" + f". Flak: German +{flak}" * bool(
        flak
    )
    return Preview(f"To {table.setup.name_of(way.end())}", words, "duel.route.cards")


def plot_route(table: Table, bomber: Bomber) -> None:
    state, setup, plan = table.state, table.setup, bomber.plan

    def cards_from(way: Plan) -> list[int]:
        return [] if is_plotted(way) else next_hexes(state, bomber, way)

    def ways_home(ways: dict[int, Plan]) -> dict[int, Plan]:
        homes = {field: way for way in ways.values() for field in landings(state, bomber, way)}
        return dict(sorted(homes.items(), key=lambda home: len(home[1].route)))

    ways = ways_on(table, plan, cards_from)
    if plan.is_homeward() and (homes := ways_home(ways)):
        flights = {f: [*cards_of(table, plan, way), table.moves.home.of(f)] for f, way in homes.items()}
        labels = {field: f"Fly home to airfield {setup.airfield_names[field]}" for field in homes}
        offer_airfields(table, {field: table.action(flights[field], labels[field]) for field in homes})
        table.button(next(iter(flights.values())), "Shortest way home", primary=True)
        show_the_rest(table, plan, next(iter(homes.values())))
    elif not plan.outbound and (out := ways.get(plan.target, plan)) is not plan:
        table.button(cards_of(table, plan, out), "Shortest way to the target", primary=True)
        back = {} if is_one_way(plan) else ways_home(ways_on(table, out, cards_from))
        show_the_rest(table, plan, next(iter(back.values()), out))
    offer_ways(table, plan, ways, partial(cost_of_way, table, bomber))
    for number in set(setup.grid.hexes) - set(ways):
        why = too_long_by(state, plan, number)
        table.refuse(number, why.text, why.rule)
    table.scene.facts.append(Fact("Cards left", str(cards_left(plan))))
    table.tip(
        "duel.route.cards",
        "Click any lit hex: a far one fills in the shortest way. The dots show the quickest way to finish. "
        "The German expects the straight line, so spend a few cards on a detour.",
    )


def strike_forecast(table: Table, plan: Plan, city: int) -> Preview:
    title = f"A {'spoof' if plan.spoof else 'high'} strike on {table.setup.city_names[city]}, as things stand"
    return forecast(title, partial(strike_on, table.state, city, False, spoof=plan.spoof))


def choose_target(table: Table, plan: Plan) -> None:
    setup, target = table.setup, table.moves.target
    for move in table.state.legal():
        if not target.has(move):
            table.button([move])
            continue
        city = target.arg(move)
        out = setup.grid.distance(plan.end(), city) if plan.origin else setup.cards_home[city]
        cards = out if plan.spoof else out + setup.cards_home[city]
        table.offer(
            city, table.action([move], previews=[strike_forecast(table, plan, city)]), f"{cards}+ cards"
        )
    table.refuse_the_rest(target.of)
    table.tip(
        "duel.strike.value", "A city scores its number, less cloud and searchlights. Far ones pay more."
    )
    if plan.spoof:
        table.tip("duel.blitz.spoof", "The Spoof Raid scores the same at any city, and need not come home.")


def choose_a_card(table: Table) -> None:
    """For a split or for Window, on the map or among the cards."""
    state, moves = table.state, table.moves
    for move in state.legal():
        if moves.split.has(move):
            number, card = int(state.bombers[1].plan is main_plan(state)), moves.split.arg(move)
        else:
            number, card = moves.window.args(move)
        table.cards[number, card] = action = table.action([move])
        if (place := state.bombers[number].plan.route[card - 1]) not in table.offered:
            table.offer(place, action)


def choose_roles(table: Table) -> None:
    table.buttons_for_all()
    for number, bomber in enumerate(table.state.bombers[: 1 if table.state.is_joint() else 2]):
        table.grips[f"bomber-{number}"] = action = table.action([table.moves.main.of(number)])
        if bomber.plan.origin not in table.offered:
            table.offer(bomber.plan.origin, action)


def confirm_or_delay(table: Table) -> None:
    table.confirm_button()
    for move in table.state.legal()[1:]:
        number, turns = table.moves.delay.args(move)
        who = "Wait" if BOMBERS[number] == "he177" else f"{BOMBERS[number].upper()} waits"
        table.button([move], f"{who} {turns}")


def plan_raids(table: Table) -> None:
    state, stage, bomber = table.state, stage_of(table.state), raid_in_hand(table.state)
    table.scene.helper = "Plot it for me" if state.turn else "Set up for me"
    if stage == "roles":
        choose_roles(table)
    elif stage in ("start", "escort"):
        choose_an_airfield(table)
    elif stage in ("split", "window"):
        choose_a_card(table)
    elif bomber is None:
        confirm_or_delay(table)
        plans = [each.plan for each in state.bombers if each.plan.target and not each.has_struck()]
        table.scene.previews += [strike_forecast(table, plan, plan.target) for plan in plans]
    elif stage == "target":
        choose_target(table, bomber.plan)
    else:
        plot_route(table, bomber)
    table.back_button()
    undone, choices = state.clone(), 0
    while take_back(undone):
        choices += 1
    if choices > 1:
        table.button([table.moves.unplot.of()] * choices, "Start again")


def replot(table: Table) -> None:
    if is_drafting(table.state):
        plan_raids(table)
    else:
        table.buttons_for_all()
        table.tip(
            "duel.advanced.replot-limits",
            "You can see the defences now. The German never learns your answer.",
        )
