"""The set-up, and the sequence of play. A turn has four phases:

1. Air combat: `air.py`.
2. Ground combat: `ground.py`.
3. Movement: `recall.py` for both sides, then `movement.py` and `reinforcement.py` for each in turn.
4. Upkeep: `upkeep.py`.

Several phases call on `payment.py` for supply tokens, `retreat.py` for hits, and `trucks.py` for a drive.
"""

from dataclasses import dataclass
from typing import Final

from fogline.engine.dice import Dice
from fogline.engine.state import NOBODY, Step
from fogline.games.bulge.names import ALLIES, AXIS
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
from fogline.games.bulge.pieces import NOTHING, Force
from fogline.games.bulge.setup import Setup
from fogline.games.bulge.state import Bulge

# bulge.game.turn
TURN_ORDER: Final[tuple[Step, ...]] = (
    air.AirCombat(),
    ground.GroundCombat(),
    movement.Movement(),
    upkeep.Upkeep(),
)


def begin(setup: Setup) -> Bulge:
    """bulge.game.setup, bulge.setup.forces and bulge.setup.trucks: the scenario places every piece."""
    state = Bulge(
        setup=setup,
        turn=setup.first_turn,
        forces=[NOTHING] * setup.size,
        owner=[NOBODY] * setup.size,
        control=setup.first_control.copy(),
        waiting=[formation.force for formation in setup.formations],
        depot=[Force(trucks=army.trucks) for army in setup.armies],
        lost=[NOTHING, NOTHING],
        fighters=[(), ()],
        bombers=[(), ()],
    )
    for side in (AXIS, ALLIES):
        for name, pieces in setup.armies[side].forces.items():
            if (force := pieces.force()).pieces():
                state.put(side, setup.numbers[name], force)
    state.then(*TURN_ORDER, NextTurn())
    return state


@dataclass(frozen=True)
class NextTurn(Step):
    def run(self, state: Bulge, dice: Dice) -> None:
        state.turn += 1
        state.then(*TURN_ORDER, NextTurn())


# Records hold these names, so they never change.
STEPS: Final[dict[str, type[Step]]] = {
    "air-combat": air.AirCombat,
    "choose-order": air.ChooseOrder,
    "place-aircraft": air.PlaceAircraft,
    "pick-air-hex": air.PickAirHex,
    "ground-combat": ground.GroundCombat,
    "offer-attack": ground.OfferAttack,
    "declare-attack": ground.DeclareAttack,
    "form-groups": ground.FormGroups,
    "pick-combat": ground.PickCombat,
    "pay": payment.Pay,
    "fall-back": retreat.FallBack,
    "retreat": retreat.Retreat,
    "movement": movement.Movement,
    "recall-trucks": recall.RecallTrucks,
    "move-pieces": movement.MovePieces,
    "move-unit": movement.MoveUnit,
    "drive": trucks.Drive,
    "receive-supplies": reinforcement.ReceiveSupplies,
    "reinforce": reinforcement.Reinforce,
    "enter-unit": reinforcement.EnterUnit,
    "end-movement": movement.EndMovement,
    "upkeep": upkeep.Upkeep,
    "enforce-stacking": upkeep.EnforceStacking,
    "displace": upkeep.Displace,
    "disband": upkeep.Disband,
    "check-victory": upkeep.CheckVictory,
    "next-turn": NextTurn,
}
