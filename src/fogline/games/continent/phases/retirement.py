"""Phase 3, retirement moves: the fall-backs from last turn's close combat."""

from dataclasses import dataclass
from typing import Final

from fogline.engine.dice import Dice
from fogline.engine.events import Cue
from fogline.engine.state import Step
from fogline.games.continent.names import inches
from fogline.games.continent.pieces import Unit
from fogline.games.continent.procedures import move_distance
from fogline.games.continent.rules.ambush import STRIDE, arrive_at, give_away, stopped_short
from fogline.games.continent.rules.losses import Harm, destroy, suffer
from fogline.games.continent.rules.placement import crosses_enemy, why_not_stand
from fogline.games.continent.state import Continent
from fogline.geometry.facings import offset
from fogline.geometry.lines import Spot, on_table, towards

RULE: Final = "continent.retire.path"


@dataclass(frozen=True)
class Retirements(Step):
    """continent.retire.when: every beaten unit falls back, in turn order."""

    def run(self, state: Continent, dice: Dice) -> None:
        for unit in state.in_turn_order():
            if unit.fall_back_dice:
                _fall_back(state, unit, dice)


def _fall_back(state: Continent, unit: Unit, dice: Dice) -> None:
    roll = move_distance(dice, troop=unit.listing.troop, fall_back_dice=unit.fall_back_dice)
    facing = unit.fall_back_facing
    if log := dice.log:
        length = inches(roll.distance_mm)
        text = f"Beaten in its fight, {unit.listing.name} had to fall back {length}."
        text += "" if state.setup.options.immediate_fall_back else " That is its move for this turn."
        cue = Cue(target=unit.listing.id, title=f"Falling back: {unit.listing.name}", effect=f"Back {length}")
        log.report(roll, text, roller=unit.listing.side, rule=RULE, cue=cue)
    unit.fall_back_dice = unit.fall_back_facing = 0
    spots = [offset(unit.x, unit.y, facing, -back) for back in range(roll.distance_mm, 0, -STRIDE)]
    _withdraw(state, unit, facing, spots, roll.distance_mm, dice)


def retire_from(state: Continent, unit: Unit, enemy: Unit, length: int, dice: Dice) -> None:
    spots = [towards(unit.x, unit.y, enemy.x, enemy.y, -back) for back in range(length, 0, -STRIDE)]
    _withdraw(state, unit, unit.facing, spots, length, dice)


def _withdraw(state: Continent, unit: Unit, facing: int, spots: list[Spot], length: int, dice: Dice) -> None:
    """`spots` are where the centre would be after the whole length, after a stride less, and so on."""
    ground = state.setup.ground
    unit.activated = unit.moved = True
    end, covered = unit, 0
    passed_over: list[Unit] = []
    for strides, (x, y) in enumerate(spots):
        if crosses_enemy(state.units, unit, x, y) or ground.bars(unit.listing.is_foot, unit.x, unit.y, x, y):
            continue
        posed = unit.posed(x, y, facing, unit.files)
        flees = strides == 0 and not on_table(x, y, ground.width, ground.height)
        if flees or why_not_stand(ground, state.units, posed) is None:
            end, covered = posed, length - strides * STRIDE
            break
        passed_over.append(posed)
    if stop := stopped_short(state, unit, end, dice):
        arrive_at(state, unit, stop)
    elif not on_table(end.x, end.y, ground.width, ground.height):
        destroy(state, unit, RULE, "fled the table", dice)
    else:
        give_away(state, passed_over, dice)
        arrive_at(state, unit, end)
        if 2 * covered < length:
            if log := dice.log:
                cue = Cue(target=unit.listing.id, effect="+1 marker")
                log.tell(RULE, f"{unit.listing.name} had room for only {inches(covered)}: 1 marker.", cue=cue)
            suffer(state, {unit.listing.number: Harm(1, 0)}, dice)
