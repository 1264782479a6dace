"""Phase 1, rally: each unit's own dice, and then its Chief's."""

from dataclasses import dataclass
from typing import Final, TypedDict

from fogline.base.errors import Refusal
from fogline.base.words import counted
from fogline.engine.dice import Dice
from fogline.engine.events import ROUTINE, Cue
from fogline.engine.state import Ask, Step
from fogline.games.continent.names import (
    INCH,
    OUTSTANDING,
    Quality,
    inches,
)
from fogline.games.continent.pieces import Unit
from fogline.games.continent.procedures import rally
from fogline.games.continent.state import Continent

CHIEF_RALLIES_WITHIN: Final = 4 * INCH
OUT_OF_CALL: Final = Refusal(
    "continent.rally.chief",
    f"The Chief helps a disordered unit of his own within {inches(CHIEF_RALLIES_WITHIN)}.",
)
CANNOT_SHARE: Final = Refusal(
    "continent.rally.chief",
    "Only an Outstanding Chief helps two units: disordered, his own, "
    f"within {inches(CHIEF_RALLIES_WITHIN)} and named in list order.",
)


class RallyInputs(TypedDict):
    quality: Quality
    markers: int
    own_roll: bool
    chief_dice: int


def rally_inputs(unit: Unit, chief_dice: int) -> RallyInputs:
    quality = unit.listing.quality
    return {"quality": quality, "markers": unit.markers, "own_roll": not chief_dice, "chief_dice": chief_dice}


def roll_to_rally(unit: Unit, chief_dice: int, dice: Dice) -> None:
    outcome = rally(dice, **rally_inputs(unit, chief_dice))
    unit.markers -= outcome.removed
    if log := dice.log:
        did = f"shed {counted(outcome.removed, 'marker')}" if outcome.removed else "failed to rally"
        effect = f"−{counted(outcome.removed, 'marker')}" if outcome.removed else ""
        cue = Cue("", unit.listing.id, f"Rally: {unit.listing.name}", "Each 6 removes a marker", effect, (6,))
        if chief_dice:
            text = f"Urged on by the Chief, {unit.listing.name} {did}."
            log.report(outcome, text, rule="continent.rally.chief", cue=cue)
        else:  # Most fail, and change nothing.
            log.report(outcome, f"{unit.listing.name} {did}.", cue=cue if outcome.removed else ROUTINE)


def chief_dice_of(state: Continent, side: int) -> int:
    return 2 if state.chief(side).listing.chief in OUTSTANDING else 1


def why_not_help(state: Continent, side: int, unit: Unit) -> Refusal | None:
    if not unit.markers or unit.listing.side != side or not unit.is_visible():
        return OUT_OF_CALL
    return OUT_OF_CALL if state.chief_within(unit, CHIEF_RALLIES_WITHIN) == "none" else None


def why_not_share(state: Continent, side: int, one: Unit, other: Unit) -> Refusal | None:
    if chief_dice_of(state, side) < 2 or one.listing.number >= other.listing.number:
        return CANNOT_SHARE
    return CANNOT_SHARE if why_not_help(state, side, one) or why_not_help(state, side, other) else None


def within_call(state: Continent, side: int) -> list[Unit]:
    return [unit for unit in state.force(side) if why_not_help(state, side, unit) is None]


@dataclass(frozen=True)
class RallyUnits(Step):
    def run(self, state: Continent, dice: Dice) -> None:
        for unit in state.in_turn_order():
            if unit.markers and unit.is_visible():
                roll_to_rally(unit, 0, dice)


@dataclass(frozen=True)
class RallyByChief(Step):
    """continent.rally.after. With only one unit to help, there is nothing to ask."""

    side: int

    def run(self, state: Continent, dice: Dice) -> None:
        units = within_call(state, self.side)
        if len(units) == 1:
            roll_to_rally(units[0], chief_dice_of(state, self.side), dice)
        elif units:
            state.then(AllotChiefDice(self.side))


@dataclass(frozen=True)
class AllotChiefDice(Ask):
    side: int

    def seat(self, state: Continent) -> int:
        return self.side

    def choices(self, state: Continent) -> list[int]:
        moves, units = state.setup.moves, within_call(state, self.side)
        return [moves.rally.of(unit.listing.number) for unit in units] + [
            moves.rally_both.of(one.listing.number, other.listing.number)
            for one in units
            for other in units
            if why_not_share(state, self.side, one, other) is None
        ]

    def play(self, state: Continent, move: int, dice: Dice) -> None:
        units = self.helped(state, move)
        for unit in units:
            roll_to_rally(unit, chief_dice_of(state, self.side) // len(units), dice)

    def helped(self, state: Continent, move: int) -> list[Unit]:
        return [state.units[number] for number in state.move_table().verb_of(move).args(move)]

    def why_not(self, state: Continent, move: int) -> Refusal | None:
        moves = state.setup.moves
        if moves.rally_both.has(move):
            one, other = self.helped(state, move)
            return why_not_share(state, self.side, one, other)
        return why_not_help(state, self.side, self.helped(state, move)[0]) if moves.rally.has(move) else None

    def prompt(self, state: Continent) -> str:
        return "Choose whom your Chief helps to rally."

    def describe(self, state: Continent, move: int) -> str:
        return "Rally " + " and ".join([unit.listing.name for unit in self.helped(state, move)])

    def phase(self, state: Continent) -> str:
        return "rallying"
