"""What each roll needs, and what it did."""

from typing import Any

from fogline.base.words import counted
from fogline.engine.companion.briefing import Briefing, Inputs, least, outcomes_by_face
from fogline.engine.odds.procedure import Procedure
from fogline.games.steel import procedures
from fogline.games.steel.names import VEHICLES
from fogline.games.steel.phases.support_card import offset_of
from fogline.games.steel.rules.telling import course

HITS = {
    "not-allowed": "This shot is not allowed: the target is too far away, or not spotted.",
    "miss": "{whom} came to no harm.",
    "pin": "{whom} is pinned.",
    "kill": "{whom} is eliminated.",
}
ASSAULTS = {
    "attacker-wins": "{whom} is eliminated.",
    "defender-wins": "{who} is eliminated.",
    "both-eliminated": "It is a tie, and in the dark both are eliminated.",
    "tie": "It is a tie, and nothing comes of it.",
}


def _hit_needs(procedure: Procedure[..., Any], inputs: Inputs) -> str:
    faces = outcomes_by_face(procedure, inputs, inputs["die"])
    harms, kills = least(faces, lambda o: o.result != "miss"), least(faces, lambda o: o.result == "kill")
    needs = [f"{harms} pins"] * (harms != kills) + [f"{kills} eliminates"] * bool(kills)
    return ", ".join(needs) or "No roll can harm it"


def _hit(outcome: Any, inputs: Inputs, who: str, whom: str) -> str:
    return HITS[outcome.result].format(whom=whom)


def _move_needs(inputs: Inputs) -> str:
    by_day, fixed, _ = procedures.RATES[inputs["unit"]]
    rolled = f"as many cm as the {'first ' * inputs['difficult']}die shows{f', plus {fixed}' * bool(fixed)}"
    needs = f"It may move {rolled if inputs['night'] else f'{by_day} cm'}"
    if inputs["difficult"]:
        needs += (
            ", less the two d6, which may also strand it" if inputs["unit"] in VEHICLES else ", less the last"
        )
    return needs


def _move(move: procedures.Allowance, inputs: Inputs, who: str, whom: str) -> str:
    if move.immobilized:
        return f"{who} is immobilized."
    return f"{who} may move {move.distance_cm} cm." if move.distance_cm else f"{who} cannot move this time."


def _assault_needs(inputs: Inputs) -> str:
    ours, theirs = (
        f" + {bonus}" * bool(bonus) for bonus in (inputs["attacker_bonus"], inputs["defender_bonus"])
    )
    return f"The first{ours} attacks and the second{theirs} defends. The lower total is eliminated"


def _rally_needs(inputs: Inputs) -> str:
    return f"Each {least(outcomes_by_face(procedures.rally, inputs, 6), lambda o: o.rallied)} rallies a unit"


def _spotting(look: procedures.Spotting, inputs: Inputs, who: str, whom: str) -> str:
    return f"The target is {'' if look.spotted else 'not '}spotted. The limit is {look.limit_cm} cm."


def _panic(panic: procedures.FriendlyFire, inputs: Inputs, who: str, whom: str) -> str:
    if not panic.victim:
        return "Nobody is fired on."
    return f"Unit number {panic.victim}, counting as you rolled, is fired on by its nearest friend."


def _drift(fall: procedures.Drift, inputs: Inputs, who: str, whom: str) -> str:
    return (
        f"The shells drift {course((0, 0), offset_of(fall))}." if fall.direction else "The shells fall true."
    )


PARTIES = "The unit", "The target"
BRIEFINGS = {
    "fire": Briefing(
        _hit,
        lambda inputs: _hit_needs(procedures.fire, inputs),
        PARTIES,
        ("die", "distance_mm", "light", "pin_at", "kill_at", "reach_cm", "flares", "infrared"),
    ),
    "strike": Briefing(_hit, lambda inputs: _hit_needs(procedures.strike, inputs), PARTIES),
    "assault": Briefing(
        lambda o, inputs, who, whom: ASSAULTS[o.result].format(who=who, whom=whom),
        _assault_needs,
        ("The attacker", "The defender"),
        is_for_both_sides=True,
    ),
    "move": Briefing(_move, _move_needs, PARTIES),
    "spotting": Briefing(_spotting),
    "command-points": Briefing(
        lambda o, inputs, who, whom: (
            f"{who} has {counted(o.cpts, 'command point')}, enough to move {counted(o.ordered, 'unit')}."
        ),
        lambda inputs: "The total is the command points",
        ("The army", ""),
    ),
    "rally": Briefing(
        lambda o, inputs, who, whom: (
            f"{counted(o.rallied, 'unit')} rallied." if o.rallied else "Nobody rallied."
        ),
        _rally_needs,
    ),
    "friendly-fire": Briefing(
        _panic, lambda inputs: "It is for the next unit in turn, which on a 1 is fired on"
    ),
    "drift": Briefing(_drift, lambda inputs: "On a 1 or 2 the shells drift, and a d8 says where"),
}
