"""The move card: command points are rolled, and spent on orders.

It is one question from first order to last, so that the other side cannot count them.
"""

from dataclasses import dataclass
from typing import Final

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.events import Cue
from fogline.engine.moves import Verb
from fogline.engine.state import Ask, Step
from fogline.games.steel import procedures
from fogline.games.steel.moves import TESTED, UNTESTED
from fogline.games.steel.names import NO_UNIT
from fogline.games.steel.pieces import MOST_LEGS, Orders, Unit
from fogline.games.steel.rules.legs import Way
from fogline.games.steel.rules.orders import (
    CANNOT_BOARD,
    DETACHMENT_SIZE,
    board,
    carriers_for,
    give_order,
    march,
    may_join,
    must_test,
    take_leg,
    why_no_order,
    why_not_board,
    why_not_free,
    why_not_order,
    why_not_paid,
    why_unable,
)
from fogline.games.steel.rules.telling import course, in_cm
from fogline.games.steel.state import Steel
from fogline.geometry.lines import Spot, on_table

NO_ORDER_IS_OPEN: Final = Refusal("steel.command.roll", "Give a unit an order, or end the move card.")
NOT_ON_THE_MENU: Final = Refusal("steel.move.legs", "That leg is not on the menu. Name its end: 'leg X Y'.")


def order_moves(state: Steel, verb: Verb, unit: Unit) -> list[int]:
    tested = verb.of(unit.profile.index, TESTED)
    return [tested] if must_test(state, unit) else [verb.of(unit.profile.index, UNTESTED), tested]


def points_in_words(cpts: int) -> str:
    return f"{cpts} command point{'' if cpts == 1 else 's'}"


@dataclass(frozen=True)
class RollCommand(Step):
    side: int

    def run(self, state: Steel, dice: Dice) -> None:
        force, night = state.setup.forces[self.side], state.setup.night
        skilled, skilled_die = force.skilled and night.skilled, state.setup.options.skilled_die
        rolled = procedures.command_points(
            dice,
            dice=force.command_dice,
            die=force.command_die,
            skilled=skilled,
            units=len([unit for unit in state.armies[self.side] if why_unable(unit) is None]),
            detachment=1 if night.no_detachments else DETACHMENT_SIZE,
            skilled_die=skilled_die,
        )
        state.card, state.orders = "move", Orders(rolled.cpts, rolled.cpts)
        if log := dice.log:
            words = f"{force.name} move card: {points_in_words(rolled.cpts)}"
            extra = f", with the night fighters' d{skilled_die}" if skilled else ""
            rule = "steel.night.skilled" if skilled else "steel.command.roll"
            log.report(rolled, f"{words}{extra}.", roller=self.side, rule=rule, cue=Cue(cards=("Move",)))
        state.then(GiveOrders(self.side))


@dataclass(frozen=True)
class GiveOrders(Ask):
    side: int

    def seat(self, state: Steel) -> int:
        return self.side

    def mover(self, state: Steel) -> Unit | None:
        return None if state.orders.unit == NO_UNIT else state.armies[self.side][state.orders.unit]

    def choices(self, state: Steel) -> list[int]:
        moves, army = state.setup.moves, state.armies[self.side]
        if mover := self.mover(state):
            rides = [moves.board.of(carrier.profile.index) for carrier in carriers_for(state, mover)]
            return [moves.halt.of(), *rides, *Way(state).menu()]
        choices = [moves.done.of()]
        for unit in army:
            if why_not_paid(state) is None and why_no_order(state, unit) is None:
                choices += order_moves(state, moves.order, unit)
            if why_not_free(state, unit) is None and why_no_order(state, unit) is None:
                choices += order_moves(state, moves.join, unit)
        return choices

    def leg_end(self, state: Steel, move: int) -> Spot:
        leg = state.setup.moves.leg
        return (leg.arg(move), leg.arg(move, 1)) if leg.has(move) else Way(state).point_of(move)

    def allows_unlisted(self, state: Steel, move: int) -> bool:
        moves = state.setup.moves
        return (moves.march.has(move) or moves.leg.has(move)) and self.why_not(state, move) is None

    def spelled_out(self, state: Steel, move: int) -> int:
        if not state.setup.moves.leg_menu.has(move):
            return move
        x, y = self.leg_end(state, move)
        return state.setup.moves.leg.of(x, y)

    def play(self, state: Steel, move: int, dice: Dice) -> None:
        moves, army, mover = state.setup.moves, state.armies[self.side], self.mover(state)
        if moves.done.has(move):
            state.orders = Orders()
            return
        state.then(self)
        if moves.march.has(move):
            index, x, y = moves.march.args(move)
            march(state, army[index], x, y, dice)
        elif mover is None:
            verb = moves.join if moves.join.has(move) else moves.order
            give_order(state, army[verb.arg(move)], verb.arg(move, 1) == TESTED, verb is moves.join, dice)
        elif moves.halt.has(move):
            state.orders.close()
        elif moves.board.has(move):
            board(state, mover, army[moves.board.arg(move)], dice)
        else:
            x, y = self.leg_end(state, move)
            take_leg(state, mover, x, y, dice)

    def discloses(self, state: Steel, move: int) -> bool:
        """steel.secret.no-leak: a leg, boarding or dismount is never undone."""
        moves = state.setup.moves
        if moves.order.has(move):
            return not state.armies[self.side][moves.order.arg(move)].on_table
        return not (moves.join.has(move) or moves.halt.has(move))

    def why_not(self, state: Steel, move: int) -> Refusal | None:
        moves, verb = state.setup.moves, state.move_table().verb_of(move)
        if mover := self.mover(state):
            return self._why_not_carry_out(state, mover, verb, move)
        if verb is moves.order or verb is moves.join or verb is moves.march:
            return self._why_not_give(state, verb, move)
        return None if verb is moves.done else NO_ORDER_IS_OPEN

    def _why_not_give(self, state: Steel, verb: Verb, move: int) -> Refusal | None:
        moves, army, ground = state.setup.moves, state.armies[self.side], state.setup.ground
        if verb.arg(move) >= len(army):
            return Refusal("steel.command.roll", f"You have only {len(army)} units.")
        unit = army[verb.arg(move)]
        free = may_join(state, unit) if verb is moves.march else verb is moves.join
        if refusal := why_not_order(state, unit, free):
            return refusal
        if verb is moves.march:
            inside = on_table(verb.arg(move, 1), verb.arg(move, 2), ground.width, ground.height)
            return None if inside else Refusal("steel.table.measure", "That point is off the table.")
        if verb.arg(move, 1) == UNTESTED and must_test(state, unit):
            return Refusal("steel.move.difficulty", f"{unit.profile.name} must take a difficulty test.")
        return None

    def _why_not_carry_out(self, state: Steel, mover: Unit, verb: Verb, move: int) -> Refusal | None:
        moves, army = state.setup.moves, state.armies[self.side]
        if verb is moves.leg:
            return Way(state).refusal(verb.arg(move), verb.arg(move, 1))
        if verb is moves.leg_menu:
            return None if state.allows(move) else NOT_ON_THE_MENU
        if verb is moves.board:
            index = verb.arg(move)
            return why_not_board(army, mover, army[index]) if index < len(army) else CANNOT_BOARD
        if verb is moves.halt:
            return None
        return Refusal("steel.move.legs", f"{mover.profile.name} is under orders: move it, or halt it.")

    def prompt(self, state: Steel) -> str:
        orders = state.orders
        if mover := self.mover(state):
            if not orders.allowance:
                return f"{mover.profile.name} can go no farther. Put it aboard a carrier, or halt it."
            legs = MOST_LEGS - orders.legs
            left = f"{in_cm(orders.allowance)} left, in up to {legs} straight leg{'' if legs == 1 else 's'}"
            return f"Move {mover.profile.name}: {left}."
        if len(state.legal()) == 1:
            return "You can give no more orders. End your move card."
        return f"Your move card: order a unit. You have {points_in_words(orders.cpts)} left."

    def describe(self, state: Steel, move: int) -> str:
        moves, army, mover = state.setup.moves, state.armies[self.side], self.mover(state)
        verb = moves.table.verb_of(move)
        if verb is moves.done:
            return "End the move card"
        if mover is None:
            name = army[verb.arg(move)].profile.name
            if verb is moves.march:
                return f"Send {name} towards ({verb.arg(move, 1)}, {verb.arg(move, 2)})"
            test = ", with a difficulty test" if verb.arg(move, 1) == TESTED else ""
            return f"Order {name}{' for free' if verb is moves.join else ''}{test}"
        if verb is moves.halt:
            return f"Halt {mover.profile.name}"
        if verb is moves.board:
            return f"Board {army[verb.arg(move)].profile.name}"
        return f"Move {mover.profile.name} {course((mover.x, mover.y), self.leg_end(state, move))}"

    def phase(self, state: Steel) -> str:
        return "the move card"
