"""What air and ground combat share: a volley's dice, its inputs, and its losses."""

from fogline.engine.dice import Dice
from fogline.games.bulge.names import WayOut
from fogline.games.bulge.pieces import Force
from fogline.games.bulge.procedures import GroundLosses, PieceInputs, TargetInputs
from fogline.games.bulge.rules.strip import Strip
from fogline.games.bulge.state import Bulge, Volley


class WatchedDice(Dice):
    """Rolls other dice and remembers their faces, with or without a log."""

    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.log = dice.log
        self.faces: list[int] = []

    def next_face(self, sides: int) -> int:
        face = self.dice.next_face(sides)
        self.faces.append(face)
        return face


def piece_inputs(force: Force) -> PieceInputs:
    return {
        "infantry": force.infantry,
        "tanks": force.tanks,
        "artillery": force.artillery,
        "trucks": force.trucks,
        "supplies": force.supplies,
    }


def target_inputs(state: Bulge, targets: Force, retreat: WayOut) -> TargetInputs:
    return {
        **piece_inputs(targets),
        "retreat": retreat,
        "box_per_token": state.setup.options.box_per_token,
        "one_truck_box": state.setup.options.one_truck_box,
    }


def strip_of(state: Bulge, volley: Volley) -> Strip:
    options = state.setup.options
    return Strip(list(volley.targets), volley.retreat, options.box_per_token, options.one_truck_box)


def destroyed_in(losses: GroundLosses) -> Force:
    return Force(
        losses.infantry_destroyed,
        losses.tanks_destroyed,
        losses.artillery_destroyed,
        losses.trucks_destroyed,
        losses.supplies_destroyed,
    )


def driven_back_in(losses: GroundLosses) -> Force:
    return Force(losses.infantry_retreated, losses.tanks_retreated, losses.artillery_retreated)


def losses_in_words(losses: GroundLosses) -> str:
    fates = [(destroyed_in(losses), "destroyed"), (driven_back_in(losses), "driven back")]
    return "; ".join(f"{force.in_words()} {fate}" for force, fate in fates if force.pieces()) or "no hits"
