"""What an attack is worth on average, in points, counted face by face with the rules' own functions."""

from functools import lru_cache
from typing import Final

from fogline.games.steel.names import CM
from fogline.games.steel.phases.assault_card import cover_bonus, defending_die
from fogline.games.steel.pieces import Unit
from fogline.games.steel.procedures import RATES, assault_result, band_modifier, hit_result
from fogline.games.steel.rules.losses import hit_numbers
from fogline.games.steel.rules.shots import band_at, firing_light, has_line_of_fire
from fogline.games.steel.state import Steel

# A pin's share of a kill, by the lowest roll that would rally the unit, if any would.
PIN_SHARES: Final[dict[int | None, float]] = {None: 0.8, 6: 0.6, 5: 0.45, 4: 0.35, 3: 0.3, 2: 0.25}


def pin_share(state: Steel, side: int) -> float:
    return PIN_SHARES[state.rally_roll(side)]


def stride(state: Steel, unit: Unit) -> int:
    """Its usual allowance."""
    by_day, fixed, die = RATES[unit.profile.moves_as]
    return CM * fixed + CM * (die + 1) // 2 if state.setup.night.movement else CM * by_day


def contacts(state: Steel, side: int) -> list[Unit]:
    """The enemies whose places this side knows."""
    open_table = state.setup.open_table
    return [enemy for enemy in state.armies[1 - side] if enemy.on_table and (enemy.spotted or open_table)]


def hit_worth(state: Steel, target: Unit, die: int, modifier: int) -> float:
    pin_at, kill_at = hit_numbers(state, target)
    pin = 0.0 if target.pinned else pin_share(state, target.profile.side)
    total = 0.0
    for face in range(1, die + 1):
        result = hit_result(face + modifier, pin_at, kill_at)
        total += 1.0 if result == "kill" else pin if result == "pin" else 0.0
    return total * target.profile.points / die


def shot_worth(state: Steel, unit: Unit, target: Unit) -> float:
    die = unit.profile.die_against(target.profile)
    band = band_at(state, unit, unit.distance_to(target), firing_light(state))
    if not die or band == "none" or not has_line_of_fire(state, unit, target):
        return 0.0
    return hit_worth(state, target, die, band_modifier(band, state.setup.options.long_penalty))


def best_shot(state: Steel, unit: Unit, enemies: list[Unit]) -> float:
    best = 0.0
    for enemy in enemies:
        if enemy.spotted and unit.is_within(enemy, CM * unit.profile.reach_cm):
            best = max(best, shot_worth(state, unit, enemy))
    return best


def assault_worth(state: Steel, unit: Unit, target: Unit, support: int) -> float:
    """A defender counts for more than its points if its army is the smaller: that army breaks sooner."""
    forces, die, against = state.setup.forces, unit.profile.assault_die, defending_die(target)
    prize = (
        target.profile.points
        * (1 + forces[unit.profile.side].points / forces[target.profile.side].points)
        / 2
    )
    stake, cover, night = float(unit.profile.points), cover_bonus(state, target), state.setup.night.assault
    kills, dies = _assault_chances(die, against, support - cover, night)
    return kills * prize - dies * stake


@lru_cache(maxsize=1024)
def _assault_chances(die: int, against: int, bonus: int, night: bool) -> tuple[float, float]:
    """That the defender is eliminated, and that the attacker is."""
    results = [
        assault_result(attack + bonus, defence, night)
        for attack in range(1, die + 1)
        for defence in range(1, against + 1)
    ]
    both = results.count("both-eliminated")
    won, lost = results.count("attacker-wins"), results.count("defender-wins")
    return (won + both) / len(results), (lost + both) / len(results)
