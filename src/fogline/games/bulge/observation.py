"""A view as numbers from -1 to 1, for learners."""

from typing import Final

from fogline.engine.blocks import one_of, tally
from fogline.games.bulge.names import LAST_TURN, PHASES, PIECES, PLURALS
from fogline.games.bulge.phases.ground import FormGroups, PickCombat
from fogline.games.bulge.phases.movement import MoveUnit
from fogline.games.bulge.phases.payment import Pay
from fogline.games.bulge.phases.reinforcement import EnterUnit
from fogline.games.bulge.phases.retreat import Retreat
from fogline.games.bulge.phases.sequence import STEPS
from fogline.games.bulge.phases.trucks import Drive
from fogline.games.bulge.phases.upkeep import Disband, Displace
from fogline.games.bulge.pieces import Force
from fogline.games.bulge.state import Bulge, Decision

PLENTY: Final = 12  # of one kind; more than this all look alike
DECISIONS = [step for step in STEPS.values() if issubclass(step, Decision)]


def _amounts(forces: list[Force]) -> list[float]:
    return [min(1.0, count / PLENTY) for force in forces for count in force.counts()]


def observe(state: Bulge, seat: int) -> dict[str, list[float]]:
    """Blocks by hex run row by row. The seat's own pieces and hexes are positive, the enemy's negative."""
    setup, hexes = state.setup, range(state.setup.size)
    ask = None if state.over else state.asking()
    signs = [1.0 if owner == seat else -1.0 for owner in state.owner]
    groups = (
        {group.target: group.units for group in ask.groups}
        if isinstance(ask, FormGroups | PickCombat)
        else {}
    )
    hex_asked = (
        ask.hex
        if isinstance(ask, FormGroups | PickCombat | Pay | Retreat | MoveUnit | Drive | Displace | Disband)
        else None
    )
    kind_asked = ask.kind if isinstance(ask, MoveUnit | EnterUnit) else None

    def marked(marks: dict[int, Force]) -> list[float]:
        block = [0.0] * setup.size
        for at, force in marks.items():
            block[at] = min(1.0, force.pieces() / PLENTY)
        return block

    blocks = {
        "side": [float(seat)],
        "clock": [
            state.turn / max(LAST_TURN, setup.last_turn),
            *[float(phase == state.phase) for phase in range(len(PHASES))],
        ],
        "score": [min(1.0, state.scores()[0] / setup.options.victory_target)],
        "decision": [float(type(ask) is decision) for decision in DECISIONS],
        "hex in question": one_of(-1 if hex_asked is None else hex_asked, setup.size),
        "kind in question": [float(kind == kind_asked) for kind in PIECES],
        "in hand": _amounts([ask.units if isinstance(ask, Retreat) else state.driving]),
        "control": [1.0 if side == seat else -1.0 for side in state.control],
        "frozen": marked(state.frozen),
        "retreated": marked(state.retreated),
        "moved": marked(state.moved),
        "committed": marked(groups),
        "attacked": tally([*state.attacked], setup.size, 1),
        "activated": tally([*{*state.active}, *{*state.blitzing}], setup.size, 2),
        "off the map": _amounts([state.depot[seat], state.depot[1 - seat], *state.waiting]),
    }
    for kind in PIECES:
        blocks[PLURALS[kind]] = [signs[at] * min(1.0, state.forces[at].count(kind) / PLENTY) for at in hexes]
    for name, placed in (("fighters", state.fighters), ("bombers", state.bombers)):
        blocks[name] = tally([*placed[seat]], setup.size, PLENTY) + tally(
            [*placed[1 - seat]], setup.size, PLENTY
        )
    return blocks
