"""What air and ground combat share: the initiative, and a volley's dice, inputs and losses."""

from fogline.engine.dice import Dice
from fogline.games.bulge.names import WayOut
from fogline.games.bulge.options import Options
from fogline.games.bulge.pieces import Force
from fogline.games.bulge.procedures import (
    MOST_SUPPLIES,
    FlakInputs,
    GroundLosses,
    Initiative,
    Phase,
    PieceInputs,
    StrikeInputs,
    TargetInputs,
    initiative,
)
from fogline.games.bulge.rules.strip import Strip
from fogline.games.bulge.state import Bulge, Volley


class WatchedDice(Dice):
    """Rolls other dice and remembers their faces, with or without a log."""

    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.log = dice.log
        self.faces: list[int] = []
        self.again: list[int] = []  # the places among them of hits that were rolled again

    def hits(self, count: int, sides: int, low: int, high: int) -> int:
        """A strip counts its hits only in order to roll them again at once."""
        found = super().hits(count, sides, low, high)
        self.again += range(len(self.faces), len(self.faces) + found)
        return found

    def next_face(self, sides: int) -> int:
        face = self.dice.next_face(sides)
        self.faces.append(face)
        return face


def roll_initiative(state: Bulge, phase: Phase, dice: Dice) -> Initiative:
    options = state.setup.options
    return initiative(
        dice,
        phase=phase,
        turn=state.turn,
        clear_from_turn=options.clear_from_turn,
        surprise_turns=options.surprise_turns,
    )


def piece_inputs(force: Force) -> PieceInputs:
    return {
        "infantry": force.infantry,
        "tanks": force.tanks,
        "artillery": force.artillery,
        "trucks": force.trucks,
        "supplies": min(force.supplies, MOST_SUPPLIES),
    }


def target_inputs(state: Bulge, targets: Force, retreat: WayOut) -> TargetInputs:
    options = state.setup.options
    return {
        **piece_inputs(targets),
        "retreat": retreat,
        "box_per_token": options.box_per_token,
        "one_truck_box": options.one_truck_box,
        "hit_on": options.hit_on,
        "hits_to_destroy": options.hits_to_destroy,
    }


def strike_inputs(state: Bulge, at: int, retreat: WayOut, fighters: int, bombers: int) -> StrikeInputs:
    return {
        **target_inputs(state, state.forces[at], retreat),
        "fighters": fighters,
        "bombers": bombers,
        "fighter_dice": state.setup.options.fighter_dice,
        "bomber_dice": state.setup.options.bomber_dice,
    }


def flak_inputs(state: Bulge, at: int, fighters: int, bombers: int) -> FlakInputs:
    return {
        **piece_inputs(state.forces[at]),
        "fighters": fighters,
        "bombers": bombers,
        "hit_on": state.setup.options.hit_on,
        "flak_dice": state.setup.options.flak_dice,
    }


def strip_for(options: Options, targets: list[int], retreat: WayOut) -> Strip:
    return Strip(
        targets,
        options.hit_on,
        retreat,
        options.box_per_token,
        options.one_truck_box,
        options.hits_to_destroy,
    )


def strip_of(state: Bulge, volley: Volley) -> Strip:
    return strip_for(state.setup.options, list(volley.targets), volley.retreat)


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
