"""Where pieces can go. Nothing happens to a piece on its way, so only the end of a move matters."""

from typing import Final

from fogline.base.errors import Refusal
from fogline.games.bulge.names import TANK, TRUCK, WayOut
from fogline.games.bulge.pieces import FULL_STACK, ONE, Force
from fogline.games.bulge.state import Bulge
from fogline.geometry.hexes import OFF_MAP

NO_BRIDGE: Final = Refusal("bulge.river.cross", "Tanks and artillery cross a river only at a bridge.")
NO_ROOM: Final = Refusal(
    "bulge.move.stack",
    f"There is no room in {{hex}}: a hex holds {{limit}} units, with at most {FULL_STACK.in_words()}.",
)


def exits_from(state: Bulge, side: int, at: int) -> list[int]:
    """bulge.retreat.where, but for rivers, which depend on the unit."""
    return [to for to in state.setup.neighbours[at] if not state.in_enemy_zoc(side, to)]


def way_out(state: Bulge, at: int, exits: list[int]) -> WayOut:
    dry = state.setup.dry_neighbours[at]
    return "all" if any(to in dry for to in exits) else "infantry" if exits else "none"


def may_enter(state: Bulge, side: int, kind: int, at: int) -> bool:
    """bulge.move.enemy. Any enemy piece at all keeps a truck out."""
    return state.owner[at] != 1 - side if kind == TRUCK else not state.has_units(1 - side, at)


def must_stop(state: Bulge, side: int, at: int) -> bool:
    """bulge.move.zoc: a move ends next to the enemy, and under `town-stop` in an enemy town."""
    return state.in_enemy_zoc(side, at) or (state.setup.options.town_stop and is_enemy_town(state, side, at))


def is_enemy_town(state: Bulge, side: int, at: int) -> bool:
    return state.setup.vp[at] > 0 and state.control[at] != side


def is_pinned(state: Bulge, side: int, at: int) -> bool:
    """bulge.move.leave-zoc: only under `zoc-exit-stop` does a start in an enemy ZOC cut a move to one hex."""
    return state.setup.options.zoc_exit_stop and state.in_enemy_zoc(side, at)


def why_not_end(state: Bulge, side: int, at: int, force: Force) -> Refusal | None:
    """bulge.move.stack: pieces may pass through a full hex, but not stop there."""
    return None if state.setup.options.loose_stacking or state.has_room(side, at, force) else NO_ROOM


def onward(state: Bulge, side: int, kind: int, entered: list[int]) -> list[int]:
    """bulge.move.road: these hexes, and all that a tank or truck that has just entered one can drive to."""
    roads, reached = state.setup.roads, entered.copy()
    seen = [False] * state.setup.size
    for at in entered:
        seen[at] = True
    for at in reached:  # it grows as the roads are followed
        if not must_stop(state, side, at):
            for to in roads[at]:
                if not seen[to] and may_enter(state, side, kind, to):
                    seen[to] = True
                    reached.append(to)
    return reached


def by_road(state: Bulge, side: int, kind: int, origin: int) -> list[int]:
    first = [to for to in state.setup.roads[origin] if may_enter(state, side, kind, to)]
    if is_pinned(state, side, origin):
        return first
    return [to for to in onward(state, side, kind, first) if to != origin]


def one_step(state: Bulge, side: int, kind: int, origins: list[int], reached: list[int]) -> list[int]:
    """The hexes already `reached`, and those one step from any of `origins`, on or off the road."""
    seen = [False] * state.setup.size
    for at in reached:
        seen[at] = True
    found = reached.copy()
    for at in origins:
        for to in state.setup.steps(kind, at):
            if not seen[to] and may_enter(state, side, kind, to):
                seen[to] = True
                found.append(to)
    return found


def reach(state: Bulge, side: int, kind: int, origin: int, blitz: bool) -> list[int]:
    """bulge.move.foot, bulge.move.off-road and bulge.move.blitz-how: where a combat unit can get to."""
    reached = one_step(
        state, side, kind, [origin], by_road(state, side, kind, origin) if kind == TANK else []
    )
    if blitz and kind == TANK:
        return [to for to in one_step(state, side, kind, reached, reached) if to != origin]
    return reached


def destinations(state: Bulge, side: int, kind: int, origin: int, blitz: bool) -> list[int]:
    return [
        to
        for to in reach(state, side, kind, origin, blitz)
        if why_not_end(state, side, to, ONE[kind]) is None
    ]


def can_move(state: Bulge, side: int, kind: int, origin: int) -> bool:
    """Whether a unit has any destination. A free neighbour settles it without a search."""
    for to in state.setup.steps(kind, origin):
        if may_enter(state, side, kind, to) and why_not_end(state, side, to, ONE[kind]) is None:
            return True
    return len(destinations(state, side, kind, origin, origin in state.blitzing)) > 0


def open_hexes(state: Bulge, side: int, kind: int, edge: list[int]) -> list[int]:
    """bulge.reinforce.open: the hexes of an edge that the side controls and the piece may enter."""
    return [at for at in edge if state.control[at] == side and may_enter(state, side, kind, at)]


def entry_reach(state: Bulge, side: int, kind: int, edge: list[int], blitz: bool) -> list[int]:
    """bulge.reinforce.entry: where a combat unit from a card can get to."""
    reached = open_hexes(state, side, kind, edge)
    if kind == TANK:
        reached = onward(state, side, kind, reached)
        if blitz:
            reached = one_step(state, side, kind, reached, reached)
    return reached


def entry_destinations(state: Bulge, side: int, kind: int, edge: list[int], blitz: bool) -> list[int]:
    return [
        to
        for to in entry_reach(state, side, kind, edge, blitz)
        if why_not_end(state, side, to, ONE[kind]) is None
    ]


def blocked(state: Bulge, side: int, kind: int, to: int, force: Force) -> Refusal | None:
    """What would keep a piece out of a hex, however near it were."""
    if not may_enter(state, side, kind, to):
        return Refusal("bulge.truck.load" if kind == TRUCK else "bulge.move.enemy", "The enemy is in {hex}.")
    return why_not_end(state, side, to, force)


def out_of_reach(state: Bulge, side: int, kind: int, origin: int, to: int) -> Refusal:
    """Names the limit that kept the search from a hex. It explains, and decides nothing."""
    setup, on_map = state.setup, origin != OFF_MAP
    if kind != TRUCK and to in setup.neighbours[origin]:
        return NO_BRIDGE
    if kind not in (TANK, TRUCK):
        return Refusal("bulge.move.foot", "Infantry and artillery move one hex.")
    if not setup.roads[to] or (on_map and not setup.roads[origin]):
        limit = "Trucks never leave the roads." if kind == TRUCK else "Off the roads a tank moves one hex."
        return Refusal("bulge.move.off-road", limit)
    if on_map and is_pinned(state, side, origin):
        return Refusal(
            "bulge.move.leave-zoc", "In this game a move that starts next to the enemy is one hex."
        )
    stops = "next to the enemy, and in an enemy town" if setup.options.town_stop else "next to the enemy"
    return Refusal("bulge.move.zoc", f"No open road leads to {{hex}}: a move stops {stops}.")
