"""Pins and eliminations, and how they end the game."""

from typing import Final

from fogline.base.modifier import Modifier
from fogline.engine.dice import Dice
from fogline.engine.events import Cue, Gain, Log
from fogline.games.steel.names import FIRST, NEITHER, NO_UNIT, OPEN, SECOND
from fogline.games.steel.pieces import Status, Unit, passenger_of
from fogline.games.steel.procedures import FireResult
from fogline.games.steel.rules import cues
from fogline.games.steel.rules.sightings import look_afresh
from fogline.games.steel.state import SCORING, Steel

# steel.fire.result: the pin and kill numbers of soft targets by their cover, and of armour in the open.
SOFT_NUMBERS: Final = [(4, 7), (5, 8), (6, 8), (7, 9)]
ARMOUR_NUMBERS: Final = {"light": (5, 6), "medium": (6, 8), "heavy": (8, 10)}
RESULT_WORDS: Final = {"miss": "a miss", "pin": "pinned", "kill": "a kill"}
# Both sides see whoever falls by these rules. Shells, panic and a lost carrier may take a hidden unit.
IN_PLAIN_SIGHT: Final = (
    "steel.fire.result",
    "steel.assault.result",
    "steel.night.assault",
    "steel.support.air",
)


def hit_numbers(state: Steel, target: Unit) -> tuple[int, int]:
    """The totals that pin it and kill it."""
    return numbers_against(target.profile.armour, state.setup.ground.cover_at(target.x, target.y))


def numbers_against(armour: str, cover: int) -> tuple[int, int]:
    if armour == "none":
        return SOFT_NUMBERS[cover]
    pin_at, kill_at = ARMOUR_NUMBERS[armour]
    return (pin_at, kill_at) if cover == OPEN else (pin_at + 1, kill_at + 1)


def suffer(state: Steel, unit: Unit, result: FireResult, rule: str, dice: Dice) -> None:
    if result == "kill":
        eliminate(state, unit, rule, dice)
    elif result == "pin":
        unit.pinned = True


def eliminate(state: Steel, unit: Unit, rule: str, dice: Dice) -> None:
    profile = unit.profile
    side, was_demoralized = profile.side, state.is_demoralized(profile.side)
    unit.status, unit.carrier, unit.last_seen = Status.ELIMINATED, NO_UNIT, None
    unit.pinned = unit.immobilized = unit.fired = False
    state.lost[side] += profile.points
    if log := dice.log:
        _tell_loss(state, log, unit, rule)
        if state.is_demoralized(side) and not was_demoralized:
            words = f"The {state.army_name(side)} army has lost a third of its points and is demoralized."
            effect = (
                "It can no longer rally." if state.rally_roll(side) is None else "It rallies only on a 6."
            )
            log.tell("steel.morale.demoralized", f"{words} {effect}", cue=Cue(title="Demoralized"))
    if passenger := passenger_of(state.armies[side], unit):
        eliminate(state, passenger, "steel.move.transport", dice)


def _tell_loss(state: Steel, log: Log, unit: Unit, rule: str) -> None:
    profile, scorer = unit.profile, 1 - unit.profile.side
    points = f"{state.army_name(scorer)} +{profile.points}"
    gain = Gain(scorer, profile.points, "Kills", SCORING, (Modifier(profile.points, profile.name, SCORING),))
    cue = cues.news(unit, points) if rule in IN_PLAIN_SIGHT else Cue(title="A unit is lost")
    log.tell(rule, f"{profile.name} is eliminated: {points}.", cue=cue, gains=[gain])


def total_losses(state: Steel) -> int:
    return state.lost[FIRST] + state.lost[SECOND]


def take_stock(state: Steel, losses_before: int, dice: Dice) -> None:
    """After each shot, assault, bombardment or air strike. Without a loss, nothing has changed."""
    if total_losses(state) == losses_before:
        return
    look_afresh(state, dice)
    broken = [side for side in (FIRST, SECOND) if state.is_broken(side)]
    if log := dice.log:
        for side in broken:
            words = f"The {state.army_name(side)} army is broken."
            log.tell("steel.victory.broken", words, cue=Cue(title="Two thirds of an army are lost"))
    if state.routed() != NEITHER:
        state.finish(1 - state.routed())
    elif broken:
        score_the_game(state, dice)


def score_the_game(state: Steel, dice: Dice) -> None:
    if log := dice.log:
        for number, objective in enumerate(state.setup.objectives):
            holder = state.holder(objective)
            if holder == NEITHER:
                log.tell(SCORING, f"{objective.name}: neither side holds it.")
                continue
            verb = "keeps" if holder == objective.owner else "takes"
            words = f"{objective.name}: the {state.army_name(holder)} side {verb} it, +{objective.points}."
            reason = Modifier(objective.points, objective.name, SCORING)
            cue = Cue(
                target=cues.objective_name(number), effect=f"{state.army_name(holder)} +{reason.amount}"
            )
            log.tell(
                SCORING, words, cue=cue, gains=[Gain(holder, reason.amount, "Objectives", SCORING, (reason,))]
            )
    lead = state.final_score(FIRST) - state.final_score(SECOND)
    state.finish(None if lead == 0 else FIRST if lead > 0 else SECOND)
