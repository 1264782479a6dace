"""What can be clicked to bring on reinforcements. Something is always in hand, and enters at one click."""

from msgspec.structs import replace

from fogline.base.words import listed
from fogline.drawing.cards import Fact, InfoCard
from fogline.games.bulge.names import (
    ARTILLERY,
    INFANTRY,
    SUPPLY,
    UNITS,
    counted,
)
from fogline.games.bulge.phases.reinforcement import Reinforce
from fogline.games.bulge.pieces import Force, total
from fogline.games.bulge.rules.formations import due_formations
from fogline.games.bulge.scene.driving import lay_cargo, offer_drives
from fogline.games.bulge.scene.hand import Hand, Key, Tile, lay_tray, worded_tile
from fogline.games.bulge.scene.moving import March, briefly, offer_march
from fogline.games.bulge.scene.status import WAITING
from fogline.games.bulge.scene.table import Pick, Table
from fogline.games.bulge.tactics.marching import share_of_tokens
from fogline.games.bulge.tactics.outlook import Outlook


def reinforce(table: Table, ask: Reinforce) -> None:
    state, moves, focus = table.state, table.moves, table.focus
    ready = list(dict.fromkeys(moves.enter.arg(move, 1) for move in state.legal() if moves.enter.has(move)))
    has_truck = state.allows(moves.enter_truck.of())
    tokens = state.depot[ask.side].supplies if has_truck else 0
    armoured = [number for number in ready if state.waiting[number].tanks]
    # Unless the player picks a card, tanks go first, and then the trucks take whoever would have to walk.
    by_truck = has_truck and (focus.truck or not (armoured or focus.card in ready))
    card = None if by_truck or not ready else focus.card if focus.card in ready else (armoured or ready)[0]
    table.focus = replace(focus, card=card, truck=by_truck)
    units = sum(state.waiting[number].units() for number in ready)
    behind = [f"{units} unit{'s' * (units > 1)}"] * bool(units) + [counted(tokens, SUPPLY)] * bool(tokens)
    matters = units or (tokens and state.turn < table.setup.last_turn)
    warning = f"You leave {listed(behind)} off the map this turn." if matters else ""
    table.button(moves.done.of(), warning=warning, primary=not behind)
    tiles = _cards(table, ready)
    if card is not None:
        _send_formation(table, card, tiles)
    elif by_truck:
        _send_truck(table, tiles)
    else:
        lay_tray(table, "Reinforcements", [("", "These cannot enter now")], tiles)
    if not behind:
        table.scene.prompt = "Nothing is left to bring on."


def _cards(table: Table, ready: list[int]) -> list[Tile]:
    """A tile for each formation that is due and one for the trucks. Those that cannot enter say why."""
    state, moves, tiles = table.state, table.moves, []
    for number in due_formations(state, table.side):
        formation, force = table.setup.formations[number], state.waiting[number]
        first = moves.enter.of(next(kind for kind in UNITS if force.count(kind)), number)
        label = f"{formation.card}, turn {formation.turn}"
        action = table.pick(label, Pick(card=number)) if number in ready else table.action(first)
        card = InfoCard(label, (Fact("Waiting", force.in_words()),), WAITING)
        size = f"{force.units()} unit{'s' * (force.units() > 1)}"
        tiles.append(worded_tile(action, formation.card, size, lit=number == table.focus.card, card=card))
    depot, enter = state.depot[table.side], moves.enter_truck.of()
    action = table.pick("Send a truck", Pick(truck=True)) if state.allows(enter) else table.action(enter)
    card = InfoCard("The depot", (Fact("Waiting", depot.in_words()),), WAITING)
    lines = "By truck", f"{depot.trucks or 'none'} left"
    return [*tiles, worded_tile(action, *lines, lit=table.focus.truck, card=card)]


def _send_formation(table: Table, number: int, cards: list[Tile]) -> None:
    moves, hand = table.moves, Hand(table, table.state.waiting[number].counts())
    key: Key = []
    table.scene.prompt = f"Reinforcements: pick where {briefly(hand.force)} should enter."
    if hand.taken:
        blitz = moves.enter_blitz.of(number)
        last_tanks = 0 < hand.force.tanks == table.state.waiting[number].tanks
        march = March(
            hand.force,
            lambda kind: moves.enter.of(kind, number),
            blitz,
            None if last_tanks else Pick(card=number),
        )
        key, paid = offer_march(table, table.now, march)
        if paid.depot != table.state.depot:
            table.scene.prompt += " It costs a token from off the map."
        elif not hand.force.tanks and table.state.allows(moves.enter_truck.of()):
            table.scene.prompt = f"Pick where to walk on {briefly(hand.force)}, or go further by truck."
        edge = [at for at in table.offered if at in table.setup.formations[number].edge]
        table.centre = max(edge or table.offered, key=Outlook(table.state, table.side).pull, default=None)
    else:
        table.scene.prompt = "Reinforcements: pick who enters."
    lay_tray(table, "Reinforcements", [("", "Who enters?"), *key], cards, hand.tiles())
    table.tip(
        "bulge.reinforce.entry",
        "Reinforcements enter free at their own edge, and tanks drive on by road. Infantry and artillery "
        "reach the front much sooner if you leave them for a truck.",
    )


def _send_truck(table: Table, cards: list[Tile]) -> None:
    state, moves, due = table.state, table.moves, due_formations(table.state, table.side)
    waiting, depot = total([state.waiting[number] for number in due]), state.depot[table.side]
    most = Force(table.capacity, 0, 3, 0, table.capacity)
    available = Force(waiting.infantry, 0, waiting.artillery, 0, depot.supplies).at_most(most)
    tokens = min(available.supplies, share_of_tokens(state, table.side, 0, depot.trucks - 1))
    guns = min(available.artillery, table.capacity - tokens)
    hand = Hand(table, available.counts(), Force(table.capacity - tokens - guns, 0, guns, 0, tokens).counts())
    gesture = table.repeated(table.now, moves.enter_truck.of(), 1)
    gesture = table.repeated(gesture, moves.load.of(SUPPLY), hand.counts[SUPPLY])
    for kind in (ARTILLERY, INFANTRY):
        for number in due:
            missing = hand.counts[kind] - gesture.state.driving.count(kind)
            gesture = table.repeated(gesture, moves.board.of(kind, number), missing)
    lay_cargo(table, hand, cards)
    offer_drives(table, gesture, Pick(truck=True))
    table.scene.prompt = f"A truck enters. {table.scene.prompt}"
