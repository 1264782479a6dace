"""What can be clicked to recall a truck, to load it and to drive it."""

from msgspec.structs import replace

from fogline.base.errors import Refusal
from fogline.games.bulge.names import CARGO, SUPPLY, TRUCK, counted
from fogline.games.bulge.phases.recall import RecallTrucks
from fogline.games.bulge.phases.trucks import OVER_CAPACITY, Drive, with_capacity
from fogline.games.bulge.pieces import ONE, Force
from fogline.games.bulge.rules import routes
from fogline.games.bulge.scene import palette as hue
from fogline.games.bulge.scene.hand import Hand, Tile, lay_tray, worded_tile
from fogline.games.bulge.scene.table import Pick, Table
from fogline.games.bulge.state import Bulge
from fogline.games.bulge.tactics.outlook import Outlook
from fogline.geometry.hexes import OFF_MAP
from fogline.scenes.gesture import Gesture


def recall_trucks(table: Table, ask: RecallTrucks) -> None:
    state, recall, everyone = table.state, table.moves.recall, []
    for move in filter(recall.has, state.legal()):
        table.offer(recall.arg(move), table.action(move), hue.CHOICE)
        everyone += [move] * state.forces[recall.arg(move)].trucks
    table.refuse_the_rest(recall.of)
    matters = not state.depot[ask.side].trucks and state.turn < table.setup.last_turn
    stranded = "With no truck off the map, no new supplies can come on." if matters else ""
    several = len(everyone) > 1
    table.button(table.moves.done.of(), label="Leave them" if several else "Leave it", warning=stranded)
    table.button(
        *everyone, label=f"Recall {len(everyone)} trucks" if several else "Recall the truck", primary=True
    )
    table.scene.prompt = "Recall trucks from the lit hexes. They come back this turn with fresh supplies."
    table.tip(
        "bulge.truck.recall",
        "New supplies enter only on trucks that start off the map. A recalled truck comes back loaded this "
        "same turn, so recall it unless you need it where it is.",
    )


def lay_cargo(table: Table, hand: Hand, others: list[Tile], barred: dict[int, Refusal] | None = None) -> None:
    why = with_capacity(table.state, OVER_CAPACITY)
    full = dict.fromkeys(CARGO, why) if why and len(hand.taken) >= table.capacity else {}
    key = [("", f"Load the truck: {len(hand.taken)} of {table.capacity}")]
    lay_tray(table, "The truck's cargo", key, others, hand.tiles(full | (barred or {})))


def offer_drives(table: Table, loaded: Gesture[Bulge], afterwards: Pick | None = None) -> None:
    """One click drives and unloads, unless the player means to load more on the way."""
    moves, state, deliveries = table.moves, loaded.state, {}
    cargo = state.driving.minus(ONE[TRUCK])
    what = cargo.in_words() if cargo.pieces() else "the empty truck"
    for drive in filter(moves.drive.has, state.legal()):
        to = moves.drive.arg(drive)
        label = f"Drive {what} to {table.setup.name_of(to)}"
        if table.focus.calls or routes.why_not_end(state, table.side, to, state.driving):
            table.offer(to, loaded.action(drive, label=f"{label}, to load"), hue.PARTLY, dashed=True)
            continue
        unguarded = state.in_enemy_zoc(table.side, to) and not state.has_units(table.side, to)
        warning = (
            "The truck would stand unguarded next to the enemy, who can capture it." if unguarded else ""
        )
        deliveries[to] = loaded.action(
            drive, moves.unload.of(), label=label, focus=afterwards, warning=warning
        )
        table.offer(to, deliveries[to], hue.CHOICE)
    table.refuse_the_rest(moves.drive.of, loaded)
    if cargo.pieces() < table.capacity:
        table.switch("Load on the way", replace(table.focus, calls=not table.focus.calls), table.focus.calls)
    if deliveries and cargo.pieces():
        outlook = Outlook(state, table.side)
        table.centre = max(deliveries, key=lambda to: outlook.delivery(to, state.driving))
        label = f"Deliver to {table.called(table.centre)}"
        table.scene.buttons.append(replace(deliveries[table.centre], label=label, primary=True))
    calling = table.focus.calls
    table.scene.prompt = "Pick where the truck stops to load." if calling else f"Pick where to drive {what}."
    table.tip(
        "bulge.truck.load",
        f"A truck carries {table.capacity} tokens, infantry or artillery along the roads for free. Leave "
        "tokens in or next to the stacks that must fight and move next turn, and keep the truck away from "
        "the enemy.",
    )


def drive_from(table: Table, at: int, others: list[Tile]) -> None:
    """A truck on the map. Units ride only from an activated hex, so taking one pays for that."""
    state, moves, there = table.state, table.moves, table.state.unmoved(at)
    tokens, activate = min(there.supplies, table.capacity), moves.activate.of(at)
    hand = Hand(
        table, Force(there.infantry, 0, there.artillery, 0, tokens).counts(), Force(supplies=tokens).counts()
    )
    unpaid = None if at in state.active else state.asking().why_not(state, activate)
    lay_cargo(table, hand, others, {kind: unpaid for kind in CARGO if kind != SUPPLY} if unpaid else None)
    gesture = (table.paid(table.now, activate) if hand.force.units() else None) or table.now
    paid = gesture.state
    gesture = table.repeated(gesture, moves.truck.of(at), 1)
    for kind in reversed(CARGO):
        gesture = table.repeated(gesture, moves.load.of(kind), hand.counts[kind])
    offer_drives(table, gesture)
    table.show_payment(at, paid)


def _loads(table: Table) -> list[Tile]:
    """A tile for each thing that the truck can load where it stands."""
    moves, tiles = table.moves, []
    for move in table.state.legal():
        if moves.load.has(move):
            tiles.append(worded_tile(table.action(move), "Load", counted(1, moves.load.arg(move))))
        elif moves.board.has(move):
            kind, number = moves.board.args(move)
            tiles.append(
                worded_tile(table.action(move), counted(1, kind), table.setup.formations[number].card)
            )
    tokens = table.repeated(table.now, moves.load.of(SUPPLY), table.capacity)
    if len(tokens.codes) > 1:
        many = counted(len(tokens.codes), SUPPLY)
        tiles.insert(0, worded_tile(tokens.action(label=f"Load {many}"), "Load", many))
    return tiles


def drive(table: Table, ask: Drive) -> None:
    """A truck that has stopped on its way."""
    moves, loads = table.moves, _loads(table)
    if ask.hex != OFF_MAP:
        table.centre = ask.hex
    if loads:
        key = [("", f"Load the truck: {table.state.driving.pieces() - 1} of {table.capacity}")]
        lay_tray(table, "What the truck can load", key, loads)
    may_drive = any(map(moves.drive.has, table.state.legal()))
    table.button(moves.unload.of(), label="Unload here", primary=not may_drive and not loads)
    if may_drive:
        offer_drives(table, table.now)
    else:
        table.refuse_the_rest(moves.drive.of)
