"""What can be clicked while squadrons are based and ground markers placed."""

from fogline.drawing.scene import Action, Panel
from fogline.drawing.svg import at, document, el, text
from fogline.games.duel.names import MARKERS, TITLES
from fogline.games.duel.phases.basing import unbased
from fogline.games.duel.scene import palette as hue
from fogline.games.duel.scene.symbols import marker_stack
from fogline.games.duel.scene.table import Table

USES = {
    "flak": "It scores 1 whenever the bomber enters its hex, or 3 if the bomber is low.",
    "searchlight": "It adds 1 to flak and 1 to squadrons in its hex, and takes 1 off a strike there.",
    "radar": "It adds 1 for each attacking squadron. One to a hex is enough.",
    "balloon": "It scores 1 when a Mosquito bombs its hex.",
    "bunker": "It takes 2 off a strike on its city, and stays there on later nights.",
    "fire": "It takes 1 off a strike on its city. Two within 2 hexes do the same.",
    "truck": "It makes room for one more squadron on its airfield.",
    "smoke": "It takes 1 off a strike, and makes each Mosquito hit cost one more bomb.",
    "quad-flak": "It scores 1 whenever a low Mosquito enters its hex.",
    "rail-flak": "It is flak against the Main Raid only, and rolls a hex a turn until it fires.",
    "mirror": "It scores 1 whenever a bomber enters its hex.",
    "aa": "It scores 1 against the He177 (2 if that is low), each squadron, or a V1.",
    "british-searchlight": "It adds 1 for one Mosquito and one AA gun in its hex.",
    "british-radar": "It gives Mosquitos 2 more against the He177, and 1 more against a V1.",
}


def base_squadrons(table: Table) -> None:
    state, moves = table.state, table.moves
    table.scene.helper = "Set up for me"
    for number, kind in enumerate(table.setup.squadrons):
        if state.allows(moves.unbase.of(number)):
            table.grips[kind.name] = table.action([moves.unbase.of(number)])
    if not (waiting := unbased(state)):
        table.button([moves.done.of()], primary=True)
        return
    for move in state.legal():
        table.offer(moves.base.arg(move, 1), table.action([move]))
    table.refuse_the_rest(lambda number: moves.base.of(waiting[0], number))
    table.tip(
        "duel.setup.squadrons",
        "The bomber comes from Britain, in the west. Base your squadrons where they can reach its path. "
        "Click a squadron to pick it up again.",
    )


def stock_tray(table: Table, kinds: list[str], held: str) -> Panel:
    slots = []
    for place, kind in enumerate(kinds):
        left, chosen = table.state.in_stock(kind), kind == held
        edge = hue.CHOICE if chosen else hue.EDGE
        slot = at(
            (46 + 92 * place, 31),
            el("rect", x=-43, y=-29, width=86, height=58, rx=8, fill=hue.CARD, stroke=edge, stroke_width=2),
            at((0, -8), marker_stack(kind, left), scale=1.15, opacity=1 if left else 0.4),
            text((0, 20), kind.removeprefix("british-").replace("-", " "), 13, hue.PAPER),
        )
        slots.append(
            table.scene.clickable(Action(f"Take a {TITLES[kind]}", focus=kind, pressed=chosen), slot)
        )
    width = 92 * len(kinds)
    return Panel("Markers to place", document((min(0, width - 560) / 2, 0, max(560, width), 62), slots))


def place_markers(table: Table) -> None:
    state, moves, scene = table.state, table.moves, table.scene
    scene.helper = "Set up for me"
    kinds = table.setup.kinds[state.side_of(state.to_act)]
    left = [kind for kind in kinds if state.in_stock(kind)]
    held = next((kind for kind in [*table.focus, *left, *kinds] if kind in kinds), "")
    if not left:
        table.button([moves.done.of()], primary=True)
    if not held:
        return
    scene.tray, number = stock_tray(table, kinds, held), MARKERS.index(held)
    if "lift" in table.focus or held not in left:
        for site in sorted(set(state.markers[held])):
            if state.allows(move := moves.lift.of(number, site)):
                table.offer(site, table.action([move], focus=held), faint=not left)
        table.refuse_the_rest(lambda site: moves.lift.of(number, site))
        scene.prompt = (
            f"Click a hex to pick up a {TITLES[held]}{'' if left else ', or confirm the defences'}."
        )
    else:
        batch = min(3 if "three" in table.focus else 1, state.in_stock(held))
        kept = [held] * (state.in_stock(held) > batch) + ["three"] * ("three" in table.focus)
        for move in table.setup.placements[held]:
            table.offer(
                moves.place.arg(move, 1), table.action([move] * batch, focus=" ".join(kept)), faint=True
            )
        table.refuse_the_rest(lambda site: moves.place.of(number, site))
        scene.prompt = f"Place a {TITLES[held]} ({state.in_stock(held)} left). {USES[held]}"
    if held in left:
        for word, label in (("three", "Three at a time"), ("lift", "Pick up")):
            table.switch(label, held if word in table.focus else f"{held} {word}", word in table.focus)
    table.tip("duel.setup.grms", "The route is already fixed. Stack markers on the hexes that it must cross.")


def deploy_wilde_sau(table: Table) -> None:
    verb = table.moves.wilde_sau
    table.scene.helper = "Set up for me"
    for site in table.setup.german_airfields:
        table.offer(site, table.action([verb.of(site)]))
    table.refuse_the_rest(verb.of)
    table.button([table.moves.pass_.of()])
    table.tip("duel.sau.deploy", "A Wilde Sau scores best over the target, so base it near likely cities.")
