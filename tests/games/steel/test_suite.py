"""The suite that every game passes."""

from fogline.games.steel.game import GAME
from fogline.games.steel.names import NO_UNIT
from fogline.games.steel.pieces import Orders, Sighting, Status
from tests.suite.built_in import BuiltInSuite


def coin(dice):
    return dice.roll(2) == 1


def any_point(state, dice):
    return dice.roll(state.setup.ground.width), dice.roll(state.setup.ground.height)


def change_whereabouts(state, unit, dice):
    """steel.secret.public: an elimination is announced, and nothing else is."""
    unit.x, unit.y = any_point(state, dice)
    if unit.status is not Status.ELIMINATED:
        unit.status = dice.choice([Status.UNPLACED, Status.ON_TABLE, Status.ABOARD])
        friends = len(state.armies[unit.profile.side])
        unit.carrier = dice.roll(friends) - 1 if unit.status is Status.ABOARD else NO_UNIT
        unit.pinned, unit.immobilized = coin(dice), coin(dice)


def any_marker(state, dice):
    marker = Sighting(*any_point(state, dice), state.turn, coin(dice), coin(dice), coin(dice))
    return marker if coin(dice) else None


def any_orders(state, dice):
    """steel.secret.public: only the roll of command points is known."""
    units = range(len(state.armies[state.to_act]))
    return Orders(
        rolled=state.orders.rolled,
        cpts=dice.roll(6),
        ordered=(dice.choice(units),),
        detachment=(dice.choice(units),),
        places_left=dice.roll(3),
        unit=dice.choice(units),
        allowance=dice.roll(100),
        legs=dice.roll(2),
        tested=coin(dice),
    )


def is_shown_to_spectators(state, unit):
    """steel.secret.units: a spectator sees only units that have fired or that spot each other."""
    if state.is_setting_up() or not unit.on_table:
        return False
    spots, enemies = state.sight().spots, state.armies[1 - unit.profile.side]
    return unit.fired or any(spots(unit, e.x, e.y) and spots(e, unit.x, unit.y) for e in enemies)


class TestSteel(BuiltInSuite):
    game = "steel"
    sampled_scenarios = GAME.scenarios[:-1]  # the club's battle is long, and has a test of its own

    def sample_options(self, rng):
        """Most of the night module, with a few rules dropped or varied."""
        switches = [option for option in GAME.settings if option not in GAME.house_rules]
        return {option.name: option.default != (rng.random() < 0.25) for option in switches}

    def change_secrets(self, state, seat, dice):
        if state.over or state.setup.open_table:
            return
        if seat != state.to_act:
            state.orders = any_orders(state, dice)
        if seat is None:
            units = [unit for army in state.armies for unit in army]
            for unit in [unit for unit in units if not is_shown_to_spectators(state, unit)]:
                change_whereabouts(state, unit, dice)
                unit.spotted, unit.last_seen = False, any_marker(state, dice)
            return
        for unit in state.armies[seat]:  # steel.secret.units: you are never told which have been seen
            unit.spotted, unit.last_seen = coin(dice), any_marker(state, dice)
        for enemy in state.armies[1 - seat]:  # its marker is the seat's own, and stays
            if not enemy.spotted:
                change_whereabouts(state, enemy, dice)
