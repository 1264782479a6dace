"""Phase 1, rally: each unit's own dice, and then its Chief's."""

from dataclasses import dataclass
from typing import Any, Final

from fogline.base.errors import Refusal
from fogline.base.words import counted
from fogline.engine.dice import Dice
from fogline.engine.state import Ask, Step
from fogline.games.continent.names import INCH, OUTSTANDING
from fogline.games.continent.pieces import Unit
from fogline.games.continent.procedures import rally
from fogline.games.continent.state import Continent

CHIEF_RALLIES_WITHIN: Final = 4 * INCH
OUT_OF_CALL: Final = Refusal(
    "continent.rally.chief", "The Chief helps a disordered unit of his own within 4 in."
)
CANNOT_SHARE: Final = Refusal(
    "continent.rally.chief",
    "Only an Outstanding Chief helps two units: disordered, his own, within 4 in and named in list order.",
)


def rally_inputs(unit: Unit, chief_dice: int) -> dict[str, Any]:
    quality = unit.listing.quality
    return {"quality": quality, "markers": unit.markers, "own_roll": not chief_dice, "chief_dice": chief_dice}


def roll_to_rally(unit: Unit, chief_dice: int, dice: Dice) -> None:
    outcome = rally(dice, **rally_inputs(unit, chief_dice))
    unit.markers -= outcome.removed
    if log := dice.log:
        did = f"shed {counted(outcome.removed, 'marker')}" if outcome.removed else "failed to rally"
        if chief_dice:
            log.report(
                outcome, f"Urged on by the Chief, {unit.listing.name} {did}.", rule="continent.rally.chief"
            )
        else:
            log.report(outcome, f"{unit.listing.name} {did}.")


def chief_dice_of(state: Continent, side: int) -> int:
    return 2 if state.chief(side).listing.chief in OUTSTANDING else 1


def within_call(state: Continent, side: int) -> list[Unit]:
    return [
        unit
        for unit in state.force(side)
        if unit.markers and unit.is_visible() and state.chief_within(unit, CHIEF_RALLIES_WITHIN) != "none"
    ]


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
        moves = state.setup.moves
        numbers = [unit.listing.number for unit in within_call(state, self.side)]
        found = [moves.rally.of(number) for number in numbers]
        if chief_dice_of(state, self.side) == 2:
            found += [moves.rally_both.of(one, other) for one in numbers for other in numbers if one < other]
        return found

    def play(self, state: Continent, move: int, dice: Dice) -> None:
        units = self.helped(state, move)
        for unit in units:
            roll_to_rally(unit, chief_dice_of(state, self.side) // len(units), dice)

    def helped(self, state: Continent, move: int) -> list[Unit]:
        return [state.units[number] for number in state.move_table().verb_of(move).args(move)]

    def why_not(self, state: Continent, move: int) -> Refusal | None:
        moves = state.setup.moves
        if moves.rally_both.has(move):
            return CANNOT_SHARE
        return OUT_OF_CALL if moves.rally.has(move) else None

    def prompt(self, state: Continent) -> str:
        return "Choose whom your Chief helps to rally."

    def describe(self, state: Continent, move: int) -> str:
        return "Rally " + " and ".join([unit.listing.name for unit in self.helped(state, move)])

    def phase(self, state: Continent) -> str:
        return "rallying"
