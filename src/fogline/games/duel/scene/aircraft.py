"""The aircraft that a view shows: where each is, how it looks, and its card."""

from typing import NamedTuple

from fogline.drawing.cards import Fact, InfoCard, Note
from fogline.games.duel.names import BRITISH, GERMAN, GROUND, HIGH, LOW, NOWHERE, UNCHOSEN, V1_TITLES
from fogline.games.duel.phases.squadrons import MoveSquadrons
from fogline.games.duel.phases.v1 import MOST_MOVES
from fogline.games.duel.pieces import Bomber
from fogline.games.duel.state import Duel

HEIGHTS = ("On the ground", "Low (one chevron)", "High (two chevrons)")
BOMBER = Note("It follows its secret route, a hex a turn, and scores for its target.", "duel.route.cards")
SPOOF = Note("The Spoof Raid scores little, and draws the squadrons away.", "duel.blitz.spoof")
UNKNOWN_ROLE = Note("It may be the Main Raid or the Spoof Raid.", "duel.secret.roles")
HE177 = Note("It follows its secret route, and scores for a British city.", "duel.blitz.he177-route")
MOSQUITO = (
    Note(
        "It flies up to 2 hexes, and scores when squadrons end their move in its hex.", "duel.mosquito.duel"
    ),
    Note("Its markers light the target or, from low, are bombs.", "duel.drop.stock"),
)
UHU = Note("The Uhu flies any 2 hexes, and hunts Mosquitos at its own altitude.", "duel.blitz.uhu-attack")
V1 = Note("It flies low, up to 2 hexes a move, and strikes a British city.", "duel.blitz.v1-strike")
SAU = Note("It flies once, up to 2 hexes, and attacks a bomber that it can see.", "duel.sau.score")


class Aircraft(NamedTuple):
    name: str
    hex: int
    side: int
    model: str
    altitude: int
    heading: float
    card: InfoCard
    label: str = ""
    fuel: int | None = None
    spent: bool = False  # it has acted in this step
    aside: str = ""  # joins its label where it has a hex to itself


def card_of(title: str, altitude: int, facts: dict[str, object], *notes: Note) -> InfoCard:
    listed = [Fact(label, str(value)) for label, value in ({"Altitude": HEIGHTS[altitude]} | facts).items()]
    return InfoCard(title, tuple(listed), notes)


def bomber_piece(state: Duel, name: str, bomber: Bomber, title: str, label: str, *notes: Note) -> Aircraft:
    plan, side = bomber.plan, GERMAN if bomber is state.he177 else BRITISH
    stops = [plan.origin, *plan.route[: bomber.flown]]
    heading = 90 + 60 * state.setup.grid.direction(stops[-2], stops[-1]) if bomber.flown else 90 - 180 * side
    altitude = bomber.altitude if bomber.flown and not bomber.finished else GROUND
    gone = bomber.aborted or (bomber.finished and plan.spoof and not plan.feint)
    target = "none" if plan.feint else state.setup.city_names.get(plan.target, "not known")
    facts: dict[str, object] = {
        "Cards flown": bomber.flown,
        "Struck" if bomber.has_struck() else "Target": target,
    }
    card, model = card_of(title, altitude, facts, *notes), ("lancaster", "he177")[side]
    return Aircraft(name, NOWHERE if gone else stops[-1], side, model, altitude, heading, card, label)


def bombers(state: Duel) -> list[Aircraft]:
    if len(state.bombers) == 1 or state.is_joint():
        label = "A+B" * state.is_joint()
        piece = bomber_piece(state, "bomber-0", state.bombers[0], state.bomber_title(0), label, BOMBER)
        return [piece._replace(aside="" if label else "Bomber")]
    known, found = any(bomber.plan.spoof for bomber in state.bombers), []
    for number, bomber in enumerate(state.bombers):
        role = (" spoof" if bomber.plan.spoof else " main") * known
        notes = [BOMBER, *[SPOOF] * bomber.plan.spoof, *[UNKNOWN_ROLE] * (not known)]
        title = state.bomber_title(number) + f", the {role.title().strip()} Raid" * known
        piece = bomber_piece(state, f"bomber-{number}", bomber, title, "AB"[number], *notes)
        found.append(piece._replace(aside=role))
    return found


def mosquitos(state: Duel) -> list[Aircraft]:
    setup, found = state.setup, []
    for number, each in enumerate(state.mosquitos):
        at = each.hex or (NOWHERE if each.start == UNCHOSEN else setup.british_airfields[each.start])
        card = card_of(setup.mosquito_titles[number], each.altitude, {"Markers": each.markers}, *MOSQUITO)
        label = f"M{number + 1}" * setup.rules.baby_blitz
        piece = Aircraft(f"mosquito-{number}", at, BRITISH, "mosquito", each.altitude, 90, card, label)
        found.append(piece._replace(aside="" if label else "Mosquito"))
    return found


def badge(title: str) -> str:
    """What its counter wears: II for "Me110 II", and Do for "Dornier"."""
    return title.rpartition(" ")[2][:3] if " " in title else title[:2]


def badges(titles: list[str]) -> list[str]:
    """Where two would look alike, each takes its title's initial too, or failing that its number."""
    plain = list(map(badge, titles))
    fuller = [
        title[:1] + each if plain.count(each) > 1 else each for title, each in zip(titles, plain, strict=True)
    ]
    return [
        f"{each[:1]}{number}" if fuller.count(each) > 1 else each for number, each in enumerate(fuller, 1)
    ]


def squadrons(state: Duel) -> list[Aircraft]:
    setup, found, labels = state.setup, [], badges(state.setup.squadron_titles)
    moving = not state.over and isinstance(state.asking(), MoveSquadrons)
    worth = f"It scores {setup.rules.squadron_value} if it is airborne in the hex that the bomber enters."
    notes = [
        Note(worth, "duel.intercept.value"),
        Note("It ditches if it runs dry away from a free airfield.", "duel.squadron.ditch"),
    ]
    for number, (each, kind) in enumerate(zip(state.squadrons, setup.squadrons, strict=True)):
        facts: dict[str, object] = {"Fuel": f"{each.fuel} of {setup.tanks[number]}"}
        card = card_of(kind.title, each.altitude, facts, *notes, *[UHU] * (number == setup.uhu))
        look = (kind.aircraft, each.altitude, 0 if each.altitude == GROUND else -90)
        found.append(
            Aircraft(
                kind.name, each.hex, GERMAN, *look, card, labels[number], each.fuel, moving and each.acted
            )
        )
    return found


def other_germans(state: Duel) -> list[Aircraft]:
    found = [bomber_piece(state, "he177", state.he177, "The He177", "He", HE177)]
    for number, v1 in enumerate(state.v1s):
        at, altitude = NOWHERE if v1.finished else v1.hex, LOW * v1.launched
        card = card_of(V1_TITLES[number], altitude, {"Moves left": MOST_MOVES - v1.moves}, V1)
        found.append(Aircraft(f"v1-{number}", at, GERMAN, "v1", altitude, -45, card, f"#{number + 1}"))
    saus = [(at, GROUND) for at in state.saus] + [(at, HIGH) for at in state.sorties]
    for number, (at, altitude) in enumerate(saus):
        card = card_of("Wilde Sau", altitude, {}, SAU)
        found.append(Aircraft(f"sau-{number}", at, GERMAN, "fw190", altitude, 0, card, "WS"))
    return found


def aircraft_on_the_map(state: Duel) -> list[Aircraft]:
    found = bombers(state) + mosquitos(state) + squadrons(state) + other_germans(state)
    return [each for each in found if each.hex != NOWHERE]


def stack_card(stack: list[Aircraft]) -> InfoCard:
    def state_of(each: Aircraft) -> str:
        return HEIGHTS[each.altitude].partition(" (")[0] + f", {each.fuel} fuel" * (each.fuel is not None)

    facts = tuple(Fact(each.card.title, state_of(each)) for each in stack)
    notes = tuple(dict.fromkeys(each.card.notes[0] for each in stack))
    return InfoCard(f"{len(stack)} aircraft", facts, notes)
