"""What can be clicked while moving, driving trucks and reinforcing."""

from collections.abc import Callable
from dataclasses import replace

from fogline.drawing.scene import Action
from fogline.games.bulge.names import (
    ARTILLERY,
    CARGO,
    INFANTRY,
    SUPPLY,
    TANK,
    TRUCK,
    TRUCK_CAPACITY,
    UNITS,
)
from fogline.games.bulge.phases.movement import MovePieces
from fogline.games.bulge.phases.recall import RecallTrucks
from fogline.games.bulge.phases.reinforcement import Reinforce
from fogline.games.bulge.phases.trucks import Drive
from fogline.games.bulge.pieces import NOTHING, ONE, Force, several, total
from fogline.games.bulge.rules.formations import due_formations
from fogline.games.bulge.scene import palette as hue
from fogline.games.bulge.scene import trays
from fogline.games.bulge.scene.table import Gesture, Pick, Table
from fogline.games.bulge.tactics.marching import share_of_tokens
from fogline.games.bulge.tactics.outlook import Outlook

CONVOY = "truck"  # the pick of a truck that is off the map
HAND = "click a piece to take it or leave it"


def recall_trucks(table: Table, ask: RecallTrucks) -> None:
    recall, everyone = table.moves.recall, []
    for move in filter(recall.has, table.state.legal()):
        table.offer(recall.arg(move), table.action([move]))
        everyone += [move] * table.state.forces[recall.arg(move)].trucks
    table.refuse_the_rest(recall.of)
    table.button(everyone, "Recall all trucks" if len(everyone) > 1 else "Recall the truck", primary=True)
    table.button([table.moves.done.of()])
    table.tip(
        "bulge.truck.recall",
        "New supplies enter only on trucks that start off the map. A recalled truck comes back loaded this "
        "same turn, so recall it unless you need it where it is.",
    )


def _reach(gesture: Gesture, start: int) -> Gesture | None:
    """The gesture at the point where a unit is asked for its destination, if it can start at all."""
    trial = gesture.fork()
    return trial if trial.play(start) else None


def _destinations(table: Table, gesture: Gesture, start: int) -> set[int]:
    trial = _reach(gesture, start)
    return {table.moves.to.arg(move) for move in trial.state.legal()} if trial else set()


def _offer_march(table: Table, paid: Gesture, units: Force, start: Callable[[int], int], blitz: int) -> None:
    """Lights every hex that some of the units can reach. One click pays, and sends all that can go."""
    kinds = [kind for kind in UNITS if units.count(kind)]
    reach = {kind: _destinations(table, paid, start(kind)) for kind in kinds}
    blitzing = paid.fork()
    further = set()
    if units.tanks and blitzing.play(blitz):
        further = _destinations(table, blitzing, start(TANK)).difference(*reach.values())
    for to in sorted(further.union(*reach.values())):
        gesture, gone = (blitzing if to in further else paid).fork(), NOTHING
        for kind in [TANK] if to in further else [kind for kind in kinds if to in reach[kind]]:
            gone = gone.plus(ONE[kind], _send(gesture, start(kind), to, units.count(kind)))
        label = f"{'Blitz' if to in further else 'Move'} {gone.in_words()} to {table.setup.name_of(to)}"
        colour = hue.BLITZ if to in further else hue.CHOICE if gone == units else hue.PARTLY
        table.offer(to, table.action(gesture.moves, label + ", for one more token" * (to in further)), colour)
    if asked := _reach(paid, start(TANK if units.tanks else kinds[0])):
        table.refuse_the_rest(table.moves.to.of, asked.state)
    if any(hexes != reach[kinds[0]] for hexes in reach.values()):
        table.tip(
            "bulge.move.road",
            "The whole group can reach the gold hexes. Only part of it can reach the green, dotted ones.",
        )
    if further:
        table.tip(
            "bulge.move.blitz",
            "For a second token, tanks blitz one hex further: to the purple, dashed hexes.",
        )


def _send(gesture: Gesture, start: int, to: int, count: int) -> int:
    """Sends units of one kind until the hex is full, and says how many went."""
    arrive = gesture.table.moves.to.of(to)
    for sent in range(count):
        trial = gesture.fork()
        if not (trial.play(start) and trial.play(arrive)):
            return sent
        gesture.state, gesture.moves = trial.state, trial.moves
    return count


def _offer_drives(table: Table, loaded: Gesture) -> None:
    """One click drives and unloads, unless the player means to load more on the way."""
    moves, state = table.moves, loaded.state
    cargo = state.driving.minus(ONE[TRUCK]).in_words()
    outlook, deliveries = Outlook(state, table.side), {}
    for drive in filter(moves.drive.has, state.legal()):
        arrived = loaded.fork()
        arrived.play(drive)
        stops = not table.pick.stop and arrived.state.allows(moves.unload.of())
        to = moves.drive.arg(drive)
        label = f"Drive {cargo} to {table.setup.name_of(to)}"
        action = table.action([*arrived.moves, *[moves.unload.of()] * stops], label)
        table.offer(to, action, hue.CHOICE if stops else hue.PARTLY)
        if stops:
            deliveries[to] = [*arrived.moves, moves.unload.of()]
    if deliveries and state.driving.pieces() > 1:
        wanted = max(deliveries, key=lambda to: outlook.delivery(to, state.driving))
        table.button(deliveries[wanted], f"Deliver to {table.setup.name_of(wanted)}", primary=True)
        table.look_at(wanted)
    table.refuse_the_rest(moves.drive.of, state)
    table.switch("Load more on the way", replace(table.pick, stop=not table.pick.stop), table.pick.stop)
    table.scene.prompt = f"Pick where the truck takes {cargo}."
    table.tip(
        "bulge.truck.load",
        "A truck carries 6 tokens, infantry or artillery along the roads for free. Leave tokens in or next "
        "to the stacks that must fight and move next turn, and keep the truck away from the enemy.",
    )


def move_pieces(table: Table, ask: MovePieces) -> None:
    state, moves, setup = table.state, table.moves, table.setup
    legal = [(moves.table.verb_of(move), move) for move in state.legal()[:-1]]
    marchers = {verb.args(move)[-1] for verb, move in legal if verb in (moves.activate, moves.move)}
    drivers = {verb.arg(move) for verb, move in legal if verb is moves.truck}
    if table.picked_hex is not None and table.picked_hex in marchers | drivers:
        _move_from(table, table.picked_hex, table.picked_hex in marchers)
        return
    for at in sorted(marchers | drivers):
        table.offer_to_pick(at, f"Move from {setup.name_of(at)}")
    for at in marchers & drivers:
        _grip(table, at, TRUCK, _supply_run(table, at))
    table.refuse_the_rest(moves.activate.of)
    table.button([moves.done.of()], primary=not marchers)
    table.scene.prompt = (
        "Pick a lit stack or truck to move." if marchers | drivers else "Nothing more can move."
    )
    table.tip(
        "bulge.move.activate",
        "One supply token lets every unit in a hex move. Infantry and artillery go one hex. Tanks follow the "
        "roads until they come next to the enemy. A town is yours if you hold it when the turn ends. A "
        "crossed-out can marks a stack with no token in reach.",
    )


def _supply_run(table: Table, at: int) -> Force:
    return Force(trucks=1, supplies=min(table.state.unmoved(at).supplies, TRUCK_CAPACITY))


def _grip(table: Table, at: int, kind: int, taken: Force) -> None:
    pick = Pick(table.setup.names[at], tuple(taken.counts()), table.pick.payer)
    table.grips[at, kind] = Action(f"Take {taken.in_words()} from {table.setup.name_of(at)}", focus=str(pick))


def _move_from(table: Table, at: int, may_march: bool) -> None:
    state, moves = table.state, table.moves
    there = state.unmoved(at)
    units = there.combat_units() if may_march else NOTHING
    available = (
        units.plus(Force(trucks=1, supplies=there.supplies)) if state.allows(moves.truck.of(at)) else units
    )
    usual = units if may_march else _supply_run(table, at)
    taken = Force(*table.pick.taken(available.counts(), usual.counts()))
    table.hold(at)
    gesture = Gesture(table)
    if taken.trucks or taken.supplies:
        taken = _drive_from(table, gesture, at, taken)
    else:
        taken = taken if taken.units() else usual
        gesture.play(moves.activate.of(at))
        _offer_march(table, gesture, taken, lambda kind: moves.move.of(kind, at), moves.blitz.of(at))
        part = ", or click a counter to move it alone" if units.units() > 1 else ""
        table.scene.prompt = f"Pick where to move {taken.in_words()}{part}."
    if moves.activate.of(at) in gesture.moves:
        table.offer_payment(at)
        if state.depot[table.side].trucks or any(
            state.unmoved(other).trucks for other in range(table.setup.size)
        ):
            _offer_activation(table, at, there)
    for kind in UNITS:
        if units.count(kind):
            alone = taken == several(taken.count(kind), kind)
            _grip(table, at, kind, several(taken.count(kind) % units.count(kind) + 1 if alone else 1, kind))
    if available.trucks:
        _grip(table, at, TRUCK, _supply_run(table, at))
    table.scene.tray = trays.hand(
        table, f"{table.setup.name_of(at)}: {HAND}", available.counts(), taken.counts()
    )


def _offer_activation(table: Table, at: int, there: Force) -> None:
    if table.setup.roads[at] and there.infantry + there.artillery:
        paid = Gesture(table)
        paid.play(table.moves.activate.of(at))
        table.button(paid.moves, "Activate for a passing truck")


def _drive_from(table: Table, gesture: Gesture, at: int, wanted: Force) -> Force:
    """Offers the truck's drives, and gives it with what it could load."""
    moves = table.moves
    if wanted.infantry or wanted.artillery:
        gesture.play(moves.activate.of(at))
    gesture.play(moves.truck.of(at))
    for kind in reversed(CARGO):
        gesture.play(moves.load.of(kind), wanted.count(kind))
    _offer_drives(table, gesture)
    return gesture.state.driving


def drive(table: Table, ask: Drive) -> None:
    moves, legal = table.moves, table.state.legal()
    for move in legal:
        if moves.load.has(move) or moves.board.has(move):
            table.button([move])
            if move == moves.load.of(SUPPLY) and (loads := Gesture(table).play(move, TRUCK_CAPACITY)) > 1:
                table.button([move] * loads, f"Load {loads} supplies")
    if moves.unload.of() in legal:
        table.button([moves.unload.of()], primary=ask.halted or not ask.may_drive)
    if any(map(moves.drive.has, legal)):
        _offer_drives(table, Gesture(table))
    else:
        table.refuse_the_rest(moves.drive.of)


def reinforce(table: Table, ask: Reinforce) -> None:
    """Something is always in hand, so a card enters with one click."""
    state, moves, formations = table.state, table.moves, table.setup.formations
    ready = dict.fromkeys(moves.enter.arg(move, 1) for move in state.legal() if moves.enter.has(move))
    cards: dict[str, int | None] = {formations[number].name: number for number in ready}
    if state.allows(moves.enter_truck.of()):
        cards[CONVOY] = None
    useful = bool(ready) or (CONVOY in cards and state.depot[ask.side].supplies > 0)
    if cards:
        name = table.pick.source if table.pick.source in cards else next(iter(cards))
        table.pick = replace(table.pick, source=name)
        for other, number in cards.items() if len(cards) > 1 else ():
            label = (
                "Truck" if number is None else f"{formations[number].card}, turn {formations[number].turn}"
            )
            table.switch(label, Pick(other), other == name)
        chosen = cards[name]
        if chosen is None:
            _send_truck(table, ask.side)
        else:
            _send_formation(table, chosen)
    table.button(
        [moves.done.of()], primary=not useful and not any(each.primary for each in table.scene.buttons)
    )


def _send_formation(table: Table, number: int) -> None:
    moves, waiting = table.moves, table.state.waiting[number]
    units = Force(*table.pick.taken(waiting.counts(), waiting.counts()))
    units = units if units.units() else waiting
    _offer_march(
        table, Gesture(table), units, lambda kind: moves.enter.of(kind, number), moves.enter_blitz.of(number)
    )
    card = table.setup.formations[number].card
    table.scene.tray = trays.hand(table, f"{card}: {HAND}", waiting.counts(), units.counts())
    table.scene.prompt = f"Reinforcements: pick where to bring {units.in_words()}."
    table.tip(
        "bulge.reinforce.entry",
        "Reinforcements enter free at their own edge, and tanks drive on by road. Infantry and artillery "
        "reach the front much sooner if you put them on a truck.",
    )


def _send_truck(table: Table, side: int) -> None:
    state, moves, due = table.state, table.moves, due_formations(table.state, side)
    waiting, depot = total([state.waiting[number] for number in due]), state.depot[side]
    available = Force(waiting.infantry, 0, waiting.artillery, 1, depot.supplies).at_most(Force(6, 0, 3, 1, 6))
    usual = available.at_most(Force(6, 0, 3, 1, share_of_tokens(state, side, 0, depot.trucks - 1)))
    wanted = Force(*table.pick.taken(available.counts(), usual.counts()))
    gesture = Gesture(table)
    gesture.play(moves.enter_truck.of())
    gesture.play(moves.load.of(SUPPLY), wanted.supplies)
    for kind in (ARTILLERY, INFANTRY):
        for number in due:
            gesture.play(moves.board.of(kind, number), wanted.count(kind) - gesture.state.driving.count(kind))
    _offer_drives(table, gesture)
    title = f"A truck, with room for {TRUCK_CAPACITY}: {HAND}"
    table.scene.tray = trays.hand(table, title, available.counts(), gesture.state.driving.counts())
