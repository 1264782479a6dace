"""Basing the squadrons, and placing the ground markers and the Wilde Sau."""

from msgspec.structs import replace

from fogline.drawing.cards import InfoCard
from fogline.drawing.scene import Action
from fogline.drawing.svg import at
from fogline.games.duel.names import BRITISH_RADAR, GERMAN, MARKERS, NOWHERE, RADAR, TITLES
from fogline.games.duel.phases.basing import unbased
from fogline.games.duel.scene.aircraft import squadrons
from fogline.games.duel.scene.builder import DuelBuilder, Picked, Tile
from fogline.games.duel.scene.legend import MARKER_TITLES, marker_notes
from fogline.games.duel.scene.symbols import counter, marker

BATCH = 3
RADARS = (RADAR, BRITISH_RADAR)


def base_squadrons(builder: DuelBuilder) -> None:
    state, moves, waiting = builder.state, builder.moves, unbased(builder.state)
    for number, plane in enumerate(squadrons(state)):
        if state.allows(moves.unbase.of(number)):
            action = builder.grips[plane.name] = builder.action(moves.unbase.of(number))
        elif waiting and number == waiting[0]:
            action = builder.pick(f"Base {plane.card.title}", builder.focus, pressed=True)
        else:
            words = "Squadrons are based in order, each by its own player."
            action = Action(plane.card.title, refusal=words, rule="duel.setup.squadrons")
        where = "lost" if state.squadrons[number].lost else f"{plane.fuel} fuel"
        art = counter(plane.side, plane.model, plane.altitude, 0, 22, False).art
        detail = where if plane.hex == NOWHERE else f"hex {plane.hex}"
        builder.tiles.append(Tile(action, art, plane.label, detail, plane.card))
    if builder.confirm_button():
        return
    for move in state.legal():
        builder.light(moves.base.arg(move, 1), builder.action(move))
    builder.refuse_the_rest(lambda number: moves.base.of(waiting[0], number))
    builder.tip(
        "duel.setup.squadrons",
        "The bomber comes from Britain, in the west. Base your squadrons where they can reach its path. "
        "Choose a squadron again to pick it up.",
    )


def offer_the_stock(builder: DuelBuilder, kinds: list[str], held: str) -> None:
    # Those that are all placed go last, so that the one in hand is in sight where the tray scrolls.
    for kind in sorted(kinds, key=lambda kind: not builder.state.in_stock(kind)):
        focus = replace(builder.focus, piece=kind, lifting=False)
        action = builder.pick(f"Take a {TITLES[kind]}", focus, pressed=kind == held)
        name, art = kind.removeprefix("british-").replace("-", " "), at((0, 0), marker(kind), scale=0.85)
        card = InfoCard(MARKER_TITLES[kind], notes=(marker_notes(builder.setup)[kind],))
        builder.tiles.append(
            Tile(action, art, str(builder.state.in_stock(kind)), "AA" if kind == "aa" else name, card)
        )


def lift_markers(builder: DuelBuilder, held: str) -> None:
    lift, number = builder.moves.lift, MARKERS.index(held)
    for site in sorted(set(builder.state.markers[held])):
        if builder.state.allows(move := lift.of(number, site)):
            builder.light(site, builder.action(move, focus=replace(builder.focus, piece=held, lifting=False)))
    builder.refuse_the_rest(lambda site: lift.of(number, site))
    builder.scene.prompt = f"Choose a hex to pick up a {TITLES[held]} from."


def put_markers(builder: DuelBuilder, held: str) -> None:
    state, place = builder.state, builder.moves.place
    stock = state.in_stock(held)
    batch = min(BATCH if builder.focus.threes and held not in RADARS else 1, stock)
    # The next kind comes to hand by itself, and begins one at a time.
    kept = replace(builder.focus, piece=held) if stock > batch else Picked()
    for move in builder.setup.placements[held]:
        site = place.arg(move, 1)
        spare = held in RADARS and state.count(held, site) > 0
        warning = "A second radar in a hex adds nothing while the first one stands." * spare
        builder.light(site, builder.action(*[move] * batch, focus=kept, warning=warning), faint=True)
    builder.refuse_the_rest(lambda site: place.of(MARKERS.index(held), site))
    use = marker_notes(builder.setup)[held].text
    builder.scene.prompt = f"Place a {TITLES[held]}. It {use[0].lower()}{use[1:]}"


def place_markers(builder: DuelBuilder) -> None:
    state, focus = builder.state, builder.focus
    kinds = builder.setup.kinds[state.side_of(state.to_act)]
    left = [kind for kind in kinds if state.in_stock(kind)]
    if state.side_of(state.to_act) == GERMAN:  # the cities, and the way to them
        setup = builder.setup
        builder.watched += [*setup.cities, min(setup.continent, key=setup.cards_home.__getitem__)]
    builder.confirm_button()
    if not kinds:
        return
    held = next(kind for kind in [focus.piece, *left, *kinds] if kind in kinds)
    lifting = focus.lifting or focus.piece == held not in left
    offer_the_stock(builder, kinds, held if left or lifting else "")
    builder.picked.append(held)
    if lifting:
        lift_markers(builder, held)
    elif left:
        put_markers(builder, held)
    if left and held not in RADARS:
        builder.switch(
            "Three at a time", replace(focus, threes=not focus.threes, lifting=False), focus.threes
        )
    if state.markers[held] and (held in left or not lifting):
        builder.switch("Pick up", replace(focus, piece=held, lifting=not lifting), lifting)
    builder.tip(
        "duel.setup.grms", "The route is already fixed. Stack markers on the hexes that it must cross."
    )


def deploy_wilde_sau(builder: DuelBuilder) -> None:
    verb = builder.moves.wilde_sau
    for site in builder.setup.german_airfields:
        builder.light(site, builder.action(verb.of(site)))
    builder.refuse_the_rest(verb.of)
    builder.button(
        builder.moves.pass_.of(), warning="The Wilde Sau costs nothing, and cannot be based later."
    )
    builder.tip("duel.sau.deploy", "A Wilde Sau scores best over the target, so base it near likely cities.")
