"""The scripted bot. It keeps no plan: each choice is the one that looks best from where things stand."""

from fogline.engine.dice import Dice
from fogline.games.bulge.phases import (
    air,
    ground,
    movement,
    payment,
    recall,
    reinforcement,
    retreat,
    trucks,
    upkeep,
)
from fogline.games.bulge.state import Bulge
from fogline.games.bulge.tactics import fighting, marching


def choose(state: Bulge, dice: Dice) -> int:
    legal = state.legal()
    if len(legal) == 1:
        return legal[0]
    match ask := state.asking():
        case air.ChooseOrder():
            return state.setup.moves.place_first.of(1 - ask.side)
        case air.PlaceAircraft():
            return fighting.place_aircraft(state, ask, dice)
        case ground.DeclareAttack():
            return fighting.declare(state, ask, dice)
        case ground.FormGroups():
            return fighting.form_groups(state, ask)
        case payment.Pay():
            return fighting.pay(state, ask)
        case retreat.Retreat():
            return marching.retreat(state, ask.side, dice)
        case recall.RecallTrucks():
            return marching.recall(state, ask)
        case movement.MovePieces():
            return marching.move_pieces(state, ask, dice)
        case movement.MoveUnit():
            return marching.place_unit(state, ask.side, ask.kind, dice)
        case reinforcement.EnterUnit():
            return marching.place_unit(state, ask.side, ask.kind, dice)
        case trucks.Drive():
            return marching.drive(state, ask, dice)
        case reinforcement.Reinforce():
            return marching.reinforce(state, ask)
        case upkeep.Displace():
            return marching.retreat(state, 1 - ask.side, dice)
        case upkeep.Disband():
            return legal[0]  # infantry, if that will do
    return dice.choice(legal)  # the order of air hexes and of combats matters little
