"""Terms that several scoring procedures share, noted so that they add up."""

from fogline.engine.dice import Dice
from fogline.games.duel.names import Moon, Sky


def apiece(dice: Dice, count: int, amount: int, reason: str, rule: str) -> int:
    """Returns `amount`, which counts for each of several attackers, and notes their sum."""
    if dice.log is not None:
        sum_shown = f" ({count} × {abs(amount)})" if count > 1 else ""
        dice.modifier(count * amount, reason + sum_shown, rule)
    return amount


def all_of(dice: Dice, count: int, value: int, reason: str, rule: str) -> int:
    """What `count` things score at `value` each. The sum is spelled out only if that is not 1."""
    if value == 1:
        return dice.modifier(count, reason, rule)
    return count * apiece(dice, count, value, reason, rule)


def floored(dice: Dice, total: int, reckoned: int) -> int:
    """Returns `total`, and notes by how much the floor of 0 has raised it above what was `reckoned`."""
    dice.modifier(total - reckoned, "as no attack is worth less than 0", "duel.game.track")
    return total


def visibility(dice: Dice, count: int, sky: Sky, moon: Moon, summer_dawn: bool) -> int:
    """What the weather adds to the attack of each of `count` fighters."""
    return (
        apiece(dice, count, -int(sky == "cloud"), "cloud", "duel.weather.cloud")
        + apiece(dice, count, -2 * int(sky == "storm"), "thunderstorm", "duel.weather.storm")
        + apiece(dice, count, int(moon == "full"), "full moon", "duel.weather.moon")
        + apiece(dice, count, int(summer_dawn), "summer dawn", "duel.weather.summer")
    )


def murk(dice: Dice, sky: Sky, fog: bool, cloud_penalty: int, storm_penalty: int) -> int:
    """What the weather over the target adds to a strike."""
    return (
        dice.modifier(-cloud_penalty * int(sky == "cloud"), "cloud", "duel.weather.cloud")
        + dice.modifier(-storm_penalty * int(sky == "storm"), "thunderstorm", "duel.weather.storm")
        + dice.modifier(-3 * int(fog), "fog", "duel.weather.fog")
    )


def uhu_attack(dice: Dice, mosquitos: int, sky: Sky, moon: Moon, summer_dawn: bool) -> int:
    total = mosquitos * apiece(dice, mosquitos, 2, "the Uhu's attack", "duel.blitz.uhu-attack")
    total += dice.modifier(-int(mosquitos == 2), "against two", "duel.blitz.uhu-attack")
    total += visibility(dice, 1, sky, moon, summer_dawn)
    return floored(dice, max(0, total), total)
