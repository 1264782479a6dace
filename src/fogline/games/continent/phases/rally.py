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
from fogline.games.continent.rules.losses import objectives_after_markers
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
    rally_on: int


def rally_inputs(state: Continent, unit: Unit, chief_dice: int) -> RallyInputs:
    return {
        "quality": unit.listing.quality,
        "markers": unit.markers,
        "own_roll": not chief_dice,
        "chief_dice": chief_dice,
        "rally_on": state.setup.options.rally_on,
    }


def rallying_faces(state: Continent) -> str:
    """Such as "6" or "5+"."""
    least = state.setup.options.rally_on
    return f"{least}+" if least < 6 else "6"


def roll_to_rally(state: Continent, unit: Unit, chief_dice: int, dice: Dice) -> None:
    outcome = rally(dice, **rally_inputs(state, unit, chief_dice))
    news = objectives_after_markers(state, unit, -outcome.removed) if dice.log else ""
    unit.markers -= outcome.removed
    if log := dice.log:
        did = f"shed {counted(outcome.removed, 'marker')}" if outcome.removed else "failed to rally"
        effect = f"−{counted(outcome.removed, 'marker')}" if outcome.removed else ""
        needs, hits = f"Each {rallying_faces(state)} removes a marker", range(state.setup.options.rally_on, 7)
        cue = Cue("", unit.listing.id, f"Rally: {unit.listing.name}", needs, effect, tuple(hits))
        if chief_dice:
            text = f"Urged on by the Chief, {unit.listing.name} {did}.{news}"
            log.report(outcome, text, roller=unit.listing.side, rule="continent.rally.chief", cue=cue)
        else:  # Most fail, and change nothing.
            log.report(
                outcome,
                f"{unit.listing.name} {did}.{news}",
                roller=unit.listing.side,
                cue=cue if outcome.removed else ROUTINE,
            )


def chief_dice_of(chief: Unit) -> int:
    return 2 if chief.listing.chief in OUTSTANDING else 1


def why_not_help(chief: Unit, unit: Unit) -> Refusal | None:
    if not unit.markers or unit.listing.side != chief.listing.side or not unit.is_visible():
        return OUT_OF_CALL
    return None if chief.leads(unit, CHIEF_RALLIES_WITHIN) else OUT_OF_CALL


def why_not_share(chief: Unit, one: Unit, other: Unit) -> Refusal | None:
    if chief_dice_of(chief) < 2 or one.listing.number >= other.listing.number:
        return CANNOT_SHARE
    return CANNOT_SHARE if why_not_help(chief, one) or why_not_help(chief, other) else None


def within_call(state: Continent, chief: Unit) -> list[Unit]:
    return [unit for unit in state.force(chief.listing.side) if why_not_help(chief, unit) is None]


@dataclass(frozen=True)
class RallyUnits(Step):
    def run(self, state: Continent, dice: Dice) -> None:
        for unit in state.in_turn_order():
            if unit.markers and unit.is_visible():
                roll_to_rally(state, unit, 0, dice)


@dataclass(frozen=True)
class RallyByChief(Step):
    """continent.rally.after. With only one unit to help, there is nothing to ask."""

    side: int
    chief: int = 0  # which of the side's Chiefs, who take their turns in list order

    def run(self, state: Continent, dice: Dice) -> None:
        chiefs = state.chiefs(self.side)
        if self.chief + 1 < len(chiefs):
            state.then(RallyByChief(self.side, self.chief + 1))
        units = within_call(state, chiefs[self.chief])
        if len(units) == 1:
            roll_to_rally(state, units[0], chief_dice_of(chiefs[self.chief]), dice)
        elif units:
            state.then(AllotChiefDice(self.side, self.chief))


@dataclass(frozen=True)
class AllotChiefDice(Ask):
    side: int
    chief: int = 0

    def leader(self, state: Continent) -> Unit:
        return state.chiefs(self.side)[self.chief]

    def seat(self, state: Continent) -> int:
        return self.side

    def choices(self, state: Continent) -> list[int]:
        moves, units = state.setup.moves, within_call(state, self.leader(state))
        return [moves.rally.of(unit.listing.number) for unit in units] + [
            moves.rally_both.of(one.listing.number, other.listing.number)
            for one in units
            for other in units
            if why_not_share(self.leader(state), one, other) is None
        ]

    def play(self, state: Continent, move: int, dice: Dice) -> None:
        units = self.helped(state, move)
        for unit in units:
            roll_to_rally(state, unit, chief_dice_of(self.leader(state)) // len(units), dice)

    def helped(self, state: Continent, move: int) -> list[Unit]:
        return [state.units[number] for number in state.move_table().verb_of(move).args(move)]

    def why_not(self, state: Continent, move: int) -> Refusal | None:
        moves = state.setup.moves
        if moves.rally_both.has(move):
            one, other = self.helped(state, move)
            return why_not_share(self.leader(state), one, other)
        return (
            why_not_help(self.leader(state), self.helped(state, move)[0]) if moves.rally.has(move) else None
        )

    def prompt(self, state: Continent) -> str:
        which = f" ({self.leader(state).listing.name})" if len(state.setup.chiefs[self.side]) > 1 else ""
        return f"Choose whom your Chief{which} helps to rally."

    def describe(self, state: Continent, move: int) -> str:
        return "Rally " + " and ".join([unit.listing.name for unit in self.helped(state, move)])

    def phase(self, state: Continent) -> str:
        return "rallying"
