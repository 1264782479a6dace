"""The rally card."""

from dataclasses import dataclass

from fogline.engine.dice import Dice
from fogline.engine.events import ROUTINE, Cue
from fogline.engine.state import Step
from fogline.games.steel import procedures
from fogline.games.steel.pieces import Unit
from fogline.games.steel.rules.telling import tell_roll
from fogline.games.steel.state import Steel


def _rallying(unit: Unit, needed: int) -> Cue:
    needs = "d6: a 6 rallies" if needed == 6 else f"d6: {needed}+ rallies"
    return Cue("", unit.profile.piece, "Rally card", needs, "Rallied", tuple(range(needed, 7)))


@dataclass(frozen=True)
class RallyUnits(Step):
    side: int

    def run(self, state: Steel, dice: Dice) -> None:
        night, demoralized = state.setup.night.rally, state.is_demoralized(self.side)
        rule = "steel.night.rally" if night else "steel.rally.roll"
        needed = procedures.lowest_rally_roll(demoralized, night)
        if log := dice.log:
            why_not = "" if needed else ": a demoralized army cannot rally at night"
            log.tell(rule, f"{state.army_name(self.side)} rally card{why_not}.")
        for unit in state.armies[self.side]:
            if unit.pinned and needed is not None:
                rolled = procedures.rally(dice, demoralized=demoralized, night=night)
                unit.pinned = not rolled.rallied
                if log := dice.log:
                    words = f"{unit.profile.name} {'stays pinned' if unit.pinned else 'rallies'}."
                    cue = ROUTINE if unit.pinned else _rallying(unit, needed)
                    tell_roll(state, log, unit, rule, words, cue, rolled)
