"""The rally card."""

from dataclasses import dataclass

from fogline.engine.dice import Dice
from fogline.engine.events import ROUTINE, Cue
from fogline.engine.state import Step
from fogline.games.steel import procedures
from fogline.games.steel.pieces import Unit
from fogline.games.steel.rules.telling import tell_roll
from fogline.games.steel.state import Steel


def rally_rule(state: Steel) -> str:
    return "steel.night.rally" if state.setup.night.rally else "steel.rally.roll"


def _rallying(unit: Unit, needed: int, title: str) -> Cue:
    needs = "d6: a 6 rallies" if needed == 6 else f"d6: {needed}+ rallies"
    return Cue(
        "",
        unit.profile.piece,
        title,
        needs,
        "Still pinned" if unit.pinned else "Rallied",
        tuple(range(needed, 7)),
    )


@dataclass(frozen=True)
class RallyUnits(Step):
    side: int

    def run(self, state: Steel, dice: Dice) -> None:
        night, demoralized = state.setup.night.rally, state.is_demoralized(self.side)
        rule = rally_rule(state)
        needed, house = state.rally_roll(self.side), state.setup.options
        if log := dice.log:
            why_not = "" if needed else ": a demoralized army cannot rally at night"
            log.tell(rule, f"{state.army_name(self.side)} rally card{why_not}.")
        pinned = [unit for unit in state.armies[self.side] if unit.pinned]
        for unit in pinned:
            if needed is not None:
                rolled = procedures.rally(
                    dice,
                    demoralized=demoralized,
                    night=night,
                    night_rally_on=house.night_rally_on,
                    day_rally_on=house.day_rally_on,
                )
                unit.pinned = not rolled.rallied
                if log := dice.log:
                    words = f"{unit.profile.name} {'stays pinned' if unit.pinned else 'rallies'}."
                    cue = ROUTINE if unit.pinned else _rallying(unit, needed, "Rally card")
                    # Of the failures only the last is staged. Its count is for the owner alone.
                    title = f"Rally card: {len([u for u in pinned if not u.pinned])} of {len(pinned)} rallied"
                    tally = _rallying(unit, needed, title) if unit is pinned[-1] else None
                    tell_roll(state, log, unit, rule, words, cue, rolled, self.side, tally)
