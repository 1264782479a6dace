"""Phase 6, close combat: one roll for each fight, and then each unit suffers its worst outcome."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from fogline.engine.dice import Dice
from fogline.engine.events import Cue
from fogline.engine.state import Step
from fogline.games.continent.pieces import Fight, Status, Unit
from fogline.games.continent.rules.combat_tables import GunCharge, Round, charge_guns, close_combat
from fogline.games.continent.rules.fights import gun_charge_inputs, round_inputs
from fogline.games.continent.rules.losses import Harm, in_words, leave_fights, remove, shock_side, suffer
from fogline.games.continent.rules.scoring import BAGGAGE_POINTS
from fogline.games.continent.state import Continent
from fogline.geometry.facings import turned

RESULT_RULES: Final = {
    "bloody-repulse": "continent.combat.repulse",
    "repulse": "continent.combat.repulse",
    "break-in": "continent.combat.break-in",
    "struggle": "continent.combat.struggle",
    "driven-back": "continent.combat.driven-back",
    "rout": "continent.combat.rout",
}
RESULT_WORDS: Final = {
    "bloody-repulse": "thrown back with loss",
    "repulse": "thrown back",
    "break-in": "a break-in, beaten off",
    "struggle": "a struggle that goes on",
    "driven-back": "the defenders driven back",
    "rout": "the defenders routed and destroyed",
    "overrun": "the gun overrun",
}

EFFECTS: Final = {  # on the defender
    "bloody-repulse": "Holds",
    "repulse": "Holds",
    "break-in": "Barely holds",
    "struggle": "Fights on",
    "driven-back": "Driven back",
    "rout": "Routed",
    "overrun": "Overrun",
}
WINS_ON: Final = 6


class Fate(NamedTuple):
    """What one fight does to one unit. continent.combat.worst: the first four fields rank it."""

    destroyed: bool
    fall_back_dice: int
    bases: int
    markers: int
    facing: int  # as it falls back


def attackers_fate(outcome: Round | GunCharge, facing: int) -> Fate:
    lost, gained = outcome.attacker_bases_lost, outcome.attacker_markers_gained
    fall_back_dice = 0 if outcome.result == "driven-back" else outcome.fall_back_dice
    return Fate(outcome.attacker_destroyed, fall_back_dice, lost, gained, facing)


def guns_fate(rush: GunCharge, facing: int) -> Fate:
    return Fate(rush.result == "overrun", 0, int(rush.result == "overrun"), 0, facing)


def defenders_fate(outcome: Round, facing: int) -> Fate:
    lost, gained = outcome.defender_bases_lost, outcome.defender_markers_gained
    fall_back_dice = outcome.fall_back_dice if outcome.result == "driven-back" else 0
    return Fate(outcome.defender_destroyed, fall_back_dice, lost, gained, facing)


def _against_gun(state: Continent, fight: Fight, dice: Dice) -> tuple[Fate, Fate]:
    """The fates of the attacker and the gun."""
    attacker, gun = state.units[fight.attacker], state.units[fight.defender]
    rush = charge_guns(dice, **gun_charge_inputs(state, fight, attacker))
    fates = attackers_fate(rush, attacker.facing), guns_fate(rush, gun.facing)
    if log := dice.log:
        log.report(
            rush,
            _account(state, attacker, gun, rush.result, fates),
            roller=attacker.listing.side,
            cue=_cue(state, attacker, gun, rush),
        )
    return fates


def _against_troops(state: Continent, fight: Fight, dice: Dice) -> tuple[Fate, Fate]:
    """The fates of the attacker and the defender."""
    attacker, defender = state.units[fight.attacker], state.units[fight.defender]
    bout = close_combat(dice, **round_inputs(state, fight, attacker))
    fates = attackers_fate(bout, attacker.facing), defenders_fate(bout, turned(attacker.facing, 180))
    if log := dice.log:
        text = _account(state, attacker, defender, bout.result, fates)
        log.report(
            bout,
            text,
            roller=attacker.listing.side,
            rule=RESULT_RULES[bout.result],
            cue=_cue(state, attacker, defender, bout),
        )
    return fates


def _worst_fates(state: Continent, dice: Dice) -> dict[int, Fate]:
    """Rolls every fight, in the attackers' turn order, and keeps each unit's worst fate."""
    by_attacker = {fight.attacker: fight for fight in state.fights}
    worst: dict[int, Fate] = {}
    for unit in state.in_turn_order():
        fight = by_attacker.get(unit.listing.number)
        if fight is None or state.units[fight.defender].listing.is_baggage:
            continue
        is_gun = state.units[fight.defender].listing.is_gun
        fates = _against_gun(state, fight, dice) if is_gun else _against_troops(state, fight, dice)
        for number, fate in ((fight.attacker, fates[0]), (fight.defender, fates[1])):
            if number not in worst or fate[:4] > worst[number][:4]:
                worst[number] = fate
    return worst


def _account(state: Continent, attacker: Unit, defender: Unit, result: str, fates: tuple[Fate, Fate]) -> str:
    text = f"{attacker.listing.name} attacked {defender.listing.name}: {RESULT_WORDS[result]}."
    for unit, fate in ((attacker, fates[0]), (defender, fates[1])):
        if fate.markers or (fate.bases and not fate.destroyed):
            text += f" {unit.listing.name}: {in_words(fate.markers, fate.bases)}."
    if (
        len([fight for fight in state.fights if defender.listing.number in (fight.attacker, fight.defender)])
        > 1
    ):
        text += f" Only the worst of its fights counts for {defender.listing.name}."
    return text


def _cue(state: Continent, attacker: Unit, defender: Unit, outcome: Round | GunCharge) -> Cue:
    least = max(WINS_ON - outcome.modifier, 1)
    if least > 6:
        needs = "No roll can win"
    elif defender.listing.is_gun:
        needs = f"{least}+ destroys the gun"
    else:
        routs = max(state.setup.options.rout_on - outcome.modifier, 1)
        needs = ", ".join(
            [f"{least}+ drives back"] * int(least < routs) + [f"{routs}+ routs"] * int(routs <= 6)
        )
    title = f"Fight: {attacker.listing.name} against {defender.listing.name}"
    hits = tuple(range(least, 7))
    return Cue(attacker.listing.id, defender.listing.id, title, needs, EFFECTS[outcome.result], hits)


@dataclass(frozen=True)
class CloseCombat(Step):
    """continent.combat.multiple: every fight is rolled before any takes effect."""

    def run(self, state: Continent, dice: Dice) -> None:
        if not state.fights:
            return
        worst = _worst_fates(state, dice)
        # Only a struggle leaves both sides standing, so every other fight ends here.
        suffer(state, {number: Harm(fate.markers, fate.bases) for number, fate in worst.items()}, dice)
        for number, fate in worst.items():
            unit = state.units[number]
            if fate.fall_back_dice and unit.is_visible():
                unit.fall_back_dice, unit.fall_back_facing = fate.fall_back_dice, fate.facing
                leave_fights(state, unit)
        _capture_baggage(state, dice)


def _capture_baggage(state: Continent, dice: Dice) -> None:
    for unit in state.units:
        if unit.engaged and unit.listing.is_baggage:
            remove(state, unit, Status.CAPTURED)
            shock_side(state, unit.listing.side, "baggage")  # continent.morale.leader
            if log := dice.log:
                log.tell(
                    "continent.baggage.capture",
                    f"{unit.listing.name} fell into enemy hands: {BAGGAGE_POINTS} points.",
                    cue=Cue(target=unit.listing.id, effect="Captured"),
                )
