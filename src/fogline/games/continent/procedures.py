"""The rolls for rallying, arriving, moving and morale. The shooting and combat tables are in `rules`."""

from typing import Annotated, Final, NamedTuple

from fogline.base.errors import InvalidInput
from fogline.engine.dice import Dice
from fogline.engine.odds.procedure import procedure
from fogline.engine.odds.signature import Input, Output
from fogline.games.continent.names import (
    INCH,
    MOST_BASES,
    MOST_MARKERS,
    MOST_UNITS,
    Chief,
    Combatant,
    Post,
    Quality,
    UnitType,
)
from fogline.games.continent.options import (
    DESTROYED_AT,
    FAILURE_MARKERS,
    MORALE_ON,
    RALLY_ON,
    DestroyedAt,
    FailureMarkers,
    MoraleOn,
    RallyOn,
)

ARRIVES_ON: Final = 5
HARDER_TO_PASS: Final = {"raw": 1, "average": 0, "elite": -1}
# D6s and added inches, in good going and in difficult
RATES: Final = {
    "skirmishers": ((2, 2), (2, 0)),
    "warriors": ((2, 0), (1, 0)),
    "soldiers": ((1, 2), (1, 0)),
    "muzungu": ((1, 2), (1, -1)),
    "pygmies": ((1, 1), (1, 1)),
    "heavy-cavalry": ((3, 0), (1, -1)),
    "light-horse": ((3, 4), (1, 0)),
    "camels": ((3, 4), (1, 0)),
    "gun": ((1, 0), (1, -2)),
    "baggage": ((1, 0), (1, -2)),
}

QualityInput = Annotated[Quality, Input("Quality")]
MarkersInput = Annotated[int, Input("Disorder markers", 0, MOST_MARKERS - 1)]


class Initiative(NamedTuple):
    result: str


class Rally(NamedTuple):
    removed: Annotated[int, Output("Markers removed")]


class Arrival(NamedTuple):
    arrives: bool


class MoveDistance(NamedTuple):
    allowed: bool
    distance_mm: Annotated[int, Output("Distance", unit="in", per_unit=INCH)]


class Morale(NamedTuple):
    tests: int
    markers_gained: int
    destroyed: bool


@procedure("initiative", rule="continent.turn.initiative")
def initiative(dice: Dice) -> Initiative:
    """A D6 for the defender and one for the attacker. The higher goes first, and a tie is rolled again."""
    defender, attacker = dice.roll(6), dice.roll(6)
    return Initiative("tie" if defender == attacker else "defender" if defender > attacker else "attacker")


@procedure("rally", rule="continent.rally.roll")
def rally(
    dice: Dice,
    *,
    quality: QualityInput = "average",
    markers: MarkersInput = 1,
    own_roll: Annotated[bool, Input("The unit's own dice", rare=True)] = True,
    chief_dice: Annotated[int, Input("Dice from the Chief", 0, 2)] = 0,
    rally_on: RallyOn = RALLY_ON,
) -> Rally:
    """Each 6 removes a disorder marker. A Raw unit rolls one die and any other two."""
    own_dice = (1 if quality == "raw" else 2) if own_roll else 0
    if not own_dice and not chief_dice:
        raise InvalidInput("There are no dice to roll: turn own_roll on, or give chief_dice.")
    return Rally(min(dice.hits(own_dice + chief_dice, 6, rally_on, 6), markers))


@procedure("late-arrival", rule="continent.late.roll")
def late_arrival(
    dice: Dice,
    *,
    turn: Annotated[int, Input("Turn", 1, 30, lasting=True)] = 1,
    due_turn: Annotated[int, Input("Due on turn", 1, 30)] = 1,
    disciplined: Annotated[bool, Input("Disciplined Chief")] = False,
) -> Arrival:
    """A late unit arrives on 5 or more, and adds 1 for each turn that it is overdue."""
    if turn < due_turn:
        return Arrival(False)
    modifier = dice.modifier(turn - due_turn, "turns overdue", "continent.late.roll")
    modifier += dice.modifier(int(disciplined), "Disciplined Chief", "continent.late.roll")
    return Arrival(dice.roll(6) + modifier >= ARRIVES_ON)


def rate(troop: UnitType, medium: bool, slowed: bool) -> tuple[int, int]:
    """The D6s and added inches of a move."""
    if medium:
        return (0, 0) if slowed else (1, -1)
    good, difficult = RATES[troop]
    return difficult if slowed else good


@procedure("move-distance", rule="continent.move.rates")
def move_distance(
    dice: Dice,
    *,
    troop: Annotated[UnitType, Input("Troops")] = "soldiers",
    medium: Annotated[bool, Input("Medium cannon", rare=True)] = False,
    square: Annotated[bool, Input("In square")] = False,
    difficult: Annotated[bool, Input("Difficult going")] = False,
    fall_back_dice: Annotated[int, Input("Fall-back dice", 0, 2, rare=True)] = 0,
) -> MoveDistance:
    """How far a unit may move, or must fall back."""
    if medium and troop != "gun":
        raise InvalidInput(f"medium needs the troop gun, not {troop}.")
    if square and troop != "soldiers":
        raise InvalidInput(f"square needs the troop soldiers, not {troop}.")
    if fall_back_dice and troop in ("gun", "baggage"):
        raise InvalidInput("Guns and baggage never fall back, so fall_back_dice must be 0.")
    count, added = (fall_back_dice, 0) if fall_back_dice else rate(troop, medium, difficult or square)
    if not count:
        return MoveDistance(False, 0)
    dice.modifier(added, "inches, by troop type and going", "continent.move.rates")
    return MoveDistance(True, INCH * max(0, dice.total(count, 6) + added))


def check_markers(name: str, markers: int, destroyed_at: int) -> None:
    if markers >= destroyed_at:
        raise InvalidInput(f"{name} must be 0 to {destroyed_at - 1}: {destroyed_at} markers destroy a unit.")


def passes_on(quality: Quality, morale_on: int) -> int:
    return morale_on + HARDER_TO_PASS[quality]


def fears_firearms(has_firearm: bool, quality: Quality) -> bool:
    """continent.morale.firearms: whether it tests when it is first shot at with them."""
    return not has_firearm and quality != "elite"


@procedure("morale", rule="continent.morale.roll")
def morale(
    dice: Dice,
    *,
    troop: Annotated[Combatant, Input("Troops")] = "warriors",
    quality: QualityInput = "average",
    has_firearm: Annotated[bool, Input("Has firearms")] = False,
    lone_chief: Annotated[bool, Input("An unattached Chief", rare=True)] = False,
    markers: MarkersInput = 0,
    friends_lost: Annotated[int, Input("Friendly units lost in sight within 12 in", 0, MOST_UNITS - 1)] = 0,
    bases_lost: Annotated[int, Input("Bases lost", 0, MOST_BASES - 1)] = 0,
    ambushed: Annotated[bool, Input("Ambushed within 8 in")] = False,
    first_firearms: Annotated[bool, Input("First shot at with firearms")] = False,
    first_terror: Annotated[bool, Input("First shot at with a dreaded weapon", rare=True)] = False,
    chief_lost: Annotated[bool, Input("Chief destroyed within 24 in", rare=True)] = False,
    baggage_lost: Annotated[bool, Input("Baggage captured", rare=True)] = False,
    village_fired: Annotated[bool, Input("Own village set on fire", rare=True)] = False,
    chief: Annotated[Chief, Input("Chief within 12 in")] = "none",
    position: Annotated[Post, Input("Position")] = "none",
    ignores_used: Annotated[int, Input("Tests already ignored this turn", 0, 2, rare=True)] = 0,
    morale_on: MoraleOn = MORALE_ON,
    failure_markers: FailureMarkers = FAILURE_MARKERS,
    destroyed_at: DestroyedAt = DESTROYED_AT,
) -> Morale:
    """One D6 for each cause that the unit cannot ignore. Each failure gives two disorder markers."""
    check_markers("markers", markers, destroyed_at)
    if position == "square" and troop != "soldiers":
        raise InvalidInput(f"The position square needs the troop soldiers, not {troop}.")
    if lone_chief and troop == "gun":
        raise InvalidInput("A gun cannot be a lone_chief.")
    if lone_chief or troop == "muzungu":
        return Morale(0, 0, False)
    frightened = first_firearms and fears_firearms(has_firearm, quality)
    once_each = [ambushed, frightened, first_terror, chief_lost, baggage_lost, village_fired]
    causes = friends_lost + bases_lost + once_each.count(True)  # continent.morale.count
    led = chief not in ("none", "ordinary")  # continent.morale.chief
    steady = troop == "soldiers" and position != "none"  # continent.morale.steady
    tests = max(0, causes - max(0, int(led) + int(steady) - ignores_used))
    failures = dice.hits(tests, 6, 1, passes_on(quality, morale_on) - 1)
    gained = min(failure_markers * failures, destroyed_at - markers)
    return Morale(tests, gained, markers + gained == destroyed_at)
