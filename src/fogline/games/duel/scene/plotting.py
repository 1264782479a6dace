"""What can be clicked while the British plot their route."""

from fogline.drawing.scene import Action, Fact, Preview
from fogline.drawing.svg import at, el
from fogline.games.duel.bomber import strike_on
from fogline.games.duel.names import NOWHERE, ROUTE_CARDS, UNCHOSEN
from fogline.games.duel.pieces import Plan
from fogline.games.duel.planning import cards_to_finish, next_hexes
from fogline.games.duel.scene import palette as hue
from fogline.games.duel.scene.chart import airfield_place, track
from fogline.games.duel.scene.table import Table, forecast
from fogline.games.duel.secrets import route_end


def strike_forecast(table: Table, city: int) -> Preview:
    title = f"A high strike on {table.setup.city_names[city]}, as things stand"
    return forecast(title, lambda dice: strike_on(table.state, city, False, dice))


def way_to(table: Table, plan: Plan, goal: int) -> Plan | None:
    """The plan carried on to `goal` by a shortest way, over the sea and clear of storms where it can."""
    setup, plan, sky = table.setup, plan.clone(), table.state.weather().sky
    while (here := route_end(setup, plan)) != goal:
        distances = setup.grid.distances[goal]
        steps = [step for step in next_hexes(setup, plan) if distances[step] < distances[here]]
        if not steps:
            return None
        plan.route.append(
            min(steps, key=lambda step: (step != plan.target, sky[step] == "storm", step in setup.continent))
        )
    return plan


def offer_airfields(table: Table, actions: dict[int, Action]) -> None:
    for field, action in actions.items():
        if table.setup.british_airfields[field] not in table.offered:
            table.offer(table.setup.british_airfields[field], action)
        ring = el("circle", r=19, fill=hue.CHOICE, fill_opacity=0.15, stroke=hue.CHOICE, stroke_width=2.5)
        table.over.append(table.scene.clickable(action, at(airfield_place(table.setup, field), ring)))


def plot_route(table: Table) -> None:
    setup, moves, plan = table.setup, table.moves, table.state.plan
    here, struck = route_end(setup, plan), plan.target in plan.route
    ways = {number: way for number in setup.grid.hexes if (way := way_to(table, plan, number))}

    def cards(way: Plan) -> list[int]:
        return [moves.plot.of(step) for step in way.route[len(plan.route) :]]

    homes = {field: ways[number] for field, number in enumerate(setup.british_airfields) if number in ways}
    if struck:
        landings = {
            field: table.action(
                [*cards(way), moves.home.of(field)], f"Fly home to airfield {setup.airfield_names[field]}"
            )
            for field, way in homes.items()
        }
        offer_airfields(table, landings)
        nearest = min(homes, key=lambda field: len(homes[field].route))
        goal, finish = homes[nearest], [moves.home.of(nearest)]
    else:
        goal, finish = ways[plan.target], []
    table.button(cards(goal) + finish, "Shortest way " + ("home" if struck else "to the target"), True)
    for number, way in ways.items():
        if number != here and number not in table.offered:
            spare = ROUTE_CARDS - len(way.route) - cards_to_finish(setup, way, number)
            cost = Preview(
                f"To {setup.name_of(number)}",
                f"Cards: {len(cards(way))}, leaving {spare} to spare",
                "duel.route.cards",
            )
            action = table.action(cards(way), f"Plot to {setup.name_of(number)}", previews=[cost])
            table.offer(number, action, faint=len(cards(way)) > 1)
    for number in set(setup.grid.hexes) - set(ways):
        table.refuse(
            number, f"By hex {number} the raid needs more than {ROUTE_CARDS} cards.", "duel.route.cards"
        )
    if not struck:
        ends = [way for number in setup.british_airfields if (way := way_to(table, goal, number))]
        goal = min(ends, key=lambda way: len(way.route))
    rest = [table.place(step) for step in [here, *goal.route[len(plan.route) :]]]
    table.under.append(track(rest, hue.PAPER, stroke_dasharray="1 11", opacity=0.7, pointer_events="none"))
    table.scene.facts.append(Fact("Cards left", str(ROUTE_CARDS - len(plan.route))))
    table.scene.facts.append(Fact("Needed to get home", str(cards_to_finish(setup, plan, here))))
    table.tip(
        "duel.route.cards",
        "Click any lit hex: a far one fills in the shortest way. The dots show the quickest way to finish. "
        "The German expects the straight line, so spend a few cards on a detour.",
    )


def plan_raid(table: Table) -> None:
    state, setup, moves, plan = table.state, table.setup, table.moves, table.state.plan
    table.scene.helper = "Set up for me"
    if plan.target == NOWHERE:
        for city in setup.targets:
            action = table.action([moves.target.of(city)], previews=[strike_forecast(table, city)])
            table.offer(city, action, f"{2 * setup.cards_home[city]}+ cards")
        table.refuse_the_rest(moves.target.of)
        table.tip(
            "duel.strike.value", "A city scores its number, less cloud and searchlights. Far ones pay more."
        )
        return
    if plan.start != UNCHOSEN and plan.home == UNCHOSEN:
        plot_route(table)
    elif state.allows(moves.done.of()):
        table.button([moves.done.of()], primary=True)
        table.scene.previews.append(strike_forecast(table, plan.target))
    else:
        verb = moves.start if plan.start == UNCHOSEN else moves.escort
        offer_airfields(table, {verb.arg(move): table.action([move]) for move in state.legal()})
        for number in set(setup.grid.hexes) - set(table.offered):
            table.refuse(number, "Choose one of the lit British airfields.", "duel.setup.plan")
    made = (
        1 + len(plan.route) + sum(field != UNCHOSEN for field in (plan.start, plan.home, plan.mosquito_start))
    )
    table.button([moves.unplot.of()], "Back one step")
    table.button([moves.unplot.of()] * made, "Start again")
