"""What a move would cost, or leave undone. Each function gives "" where there is nothing to say."""

from fractions import Fraction
from typing import Final

from fogline.engine.odds.calculation import chance, percent
from fogline.games.continent.names import DEFENDER
from fogline.games.continent.pieces import Status, Unit
from fogline.games.continent.rules.charges import Charge, chargeable
from fogline.games.continent.rules.scoring import WINNING_LEAD, has_got_away, holder
from fogline.games.continent.rules.ways_to_activate import village_to_burn, why_not_going
from fogline.games.continent.scene import forecasts
from fogline.games.continent.state import Continent

EVEN: Final = Fraction(1, 2)


def ambush(unit: Unit) -> str:
    return f"This gives away the ambush of {unit.listing.name}." if unit.is_hidden() else ""


def objectives_lost(before: Continent, after: Continent, side: int) -> str:
    setup = before.setup
    return " ".join(
        f"You would no longer hold {goal.name}, which is worth {goal.score} points."
        for goal in setup.goals
        if holder(setup, before.units, before.burning, goal) == side
        and holder(setup, after.units, after.burning, goal) != side
    )


def march(before: Continent, after: Continent, unit: Unit) -> str:
    """`after` has the unit in its new pose."""
    side, mover = unit.listing.side, after.units[unit.listing.number]
    exits = [goal for goal in after.setup.goals if goal.exit_for == side]
    if unit.listing.is_baggage and any(goal.area.contains(mover.x, mover.y) for goal in exits):
        ended = after.clone()
        ended.units[unit.listing.number].status = Status.EXITED
        mine, theirs = ended.scores()[side], ended.scores()[1 - side]
        if mine - theirs < WINNING_LEAD and has_got_away(ended.baggage(side)):
            return f"The battle would end this turn, and {mine} points to {theirs} is no win."
    return objectives_lost(before, after, side)


def charge(state: Continent, unit: Unit, target: Unit, plan: Charge) -> str:
    after = state.clone()
    after.units[unit.listing.number].take_pose(plan.end)
    wins, dies = forecasts.charge_chances(state, unit, target, plan)
    risk = f"{percent(dies)} that {unit.listing.name} is destroyed." if dies > wins else ""
    hopeless = "" if wins or risk else "As things stand, no roll can win this fight."
    return " ".join(filter(None, [risk, hopeless, objectives_lost(state, after, unit.listing.side)]))


def burning(state: Continent, unit: Unit) -> str:
    village = village_to_burn(state, unit)
    if village is None:
        return ""
    after = state.clone()
    after.burning = (*state.burning, village.number)
    own = " On your half of the table, it costs each unit a morale test." * (unit.listing.side == DEFENDER)
    lost = objectives_lost(state, after, unit.listing.side)
    return f"Once burnt, {village.name} gives no cover and no points.{own} {lost}".strip()


def all_stay(state: Continent, units: list[Unit]) -> str:
    """Only a charge that would probably both arrive and win is worth the question."""
    for unit in units:
        difficult = why_not_going(state, unit, False) is not None
        rolls = forecasts.rolls(unit, difficult)
        reach = max(length for length in rolls if chance(rolls, length.__le__) >= EVEN)
        for enemy in [] if unit.is_hidden() else chargeable(state, unit, reach, difficult):
            plan = Charge(state, unit, enemy, reach, difficult)
            wins = forecasts.charge_chances(state, unit, enemy, plan)[0]
            if wins > EVEN:
                return f"{unit.listing.name} could charge {enemy.listing.name}, with {percent(wins)} to win."
    return ""
