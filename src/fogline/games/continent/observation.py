"""A view as numbers from -1 to 1, for learners."""

from typing import Final

from fogline.engine.blocks import flags, one_of
from fogline.games.continent.names import INCH
from fogline.games.continent.phases.activation import Activate
from fogline.games.continent.phases.arrivals import Enter
from fogline.games.continent.phases.deployment import Deploy, undeployed
from fogline.games.continent.phases.march_or_charge import Move
from fogline.games.continent.phases.rally import AllotChiefDice
from fogline.games.continent.phases.shooting import Aim, next_to_aim
from fogline.games.continent.pieces import HOLDS_FIRE, NOWHERE, Status, Unit
from fogline.games.continent.rules.scoring import holder
from fogline.games.continent.state import Continent
from fogline.geometry.facings import FINE, cosine, sine

LONGEST_MOVE: Final = 22 * INCH
LARGE_LEAD: Final = 200
STATUSES: Final = len(Status)


def observe(state: Continent, seat: int) -> dict[str, list[float]]:
    setup, scores = state.setup, state.scores()
    ask = None if state.over else state.asking()
    holders = [holder(setup, state.units, state.burning, goal) for goal in setup.goals]
    in_hand = _unit_in_hand(state) if state.to_act == seat else -1
    blocks = {
        "side": [float(seat), float(state.side_one == seat)],
        "clock": [state.turn / setup.turns],
        "lead": [max(-1.0, min(1.0, (scores[seat] - scores[1 - seat]) / LARGE_LEAD))],
        "question": [
            float(type(ask) is kind) for kind in (Deploy, AllotChiefDice, Enter, Activate, Move, Aim)
        ],
        "roll": [ask.reach / LONGEST_MOVE, float(ask.difficult)] if isinstance(ask, Move) else [0.0, 0.0],
        "unit in hand": one_of(in_hand, len(state.units)),
        "objectives": [0.0 if side is None else 1.0 if side == seat else -1.0 for side in holders],
        "villages": [float(village.number in state.burning) for village in setup.ground.villages],
    }
    return blocks | {unit.listing.id: _numbers_of(state, unit) for unit in state.units}


def _unit_in_hand(state: Continent) -> int:
    ask = state.asking()
    if isinstance(ask, Aim):
        return next_to_aim(state, ask.side)[0]
    if isinstance(ask, Deploy) and (unit := undeployed(state, ask.side)):
        return unit.listing.number
    if isinstance(ask, AllotChiefDice) and len(state.setup.chiefs[ask.side]) > 1:
        return ask.leader(state).listing.number
    return ask.unit if isinstance(ask, (Move, Enter)) else -1


def _numbers_of(state: Continent, unit: Unit) -> list[float]:
    ground = state.setup.ground
    pose = [
        unit.x / ground.width,
        unit.y / ground.height,
        int(sine(unit.facing)) / FINE,
        int(cosine(unit.facing)) / FINE,
    ]
    outgrown = unit.outgrown
    marks = [
        unit.dismounted,
        unit.engaged,
        unit.activated,
        unit.moved,
        unit.jammed_until >= max(state.turn, 1),
        "firearms" in outgrown,
        "terror" in outgrown,
        "ambush" in outgrown,
    ]
    gauges = [
        unit.bases / state.setup.most_bases,
        unit.files / state.setup.most_bases,
        unit.markers / unit.listing.destroyed_at,
        unit.fall_back_dice / 2,
        min(1.0, len(unit.shocks) / 4),
        -1.0 if unit.target == HOLDS_FIRE else (unit.target + 1) / len(state.units),
    ]
    place = [0.0] * len(pose) if unit.x == NOWHERE else pose
    return one_of(int(unit.status), STATUSES) + place + gauges + flags(marks)
