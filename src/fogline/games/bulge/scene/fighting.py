"""What can be clicked in ground combat, and where units are driven or pushed out of a hex."""

from msgspec.structs import replace

from fogline.drawing.scene import Action, Preview
from fogline.engine.dice import Dice
from fogline.games.bulge.names import UNITS, WORDS
from fogline.games.bulge.phases import ground
from fogline.games.bulge.phases.retreat import Retreat
from fogline.games.bulge.phases.upkeep import Displace
from fogline.games.bulge.pieces import FULL_STACK, NOTHING, ONE, Force
from fogline.games.bulge.rules.wording import dice_in_words
from fogline.games.bulge.scene import palette as hue
from fogline.games.bulge.scene.board import arrow
from fogline.games.bulge.scene.calculations import forecast_combat
from fogline.games.bulge.scene.hand import SOME, Hand, lay_tray, piece_tile
from fogline.games.bulge.scene.table import Pick, Table
from fogline.games.bulge.state import Bulge
from fogline.games.bulge.tactics.choose import choose
from fogline.scenes.gesture import Gesture

CRUSHING, FEWEST_DICE = 3, 6  # an attack with so many times the enemy's dice is too good to pass unasked


def declare_attack(table: Table, ask: ground.DeclareAttack) -> None:
    state, moves, setup, picked = table.state, table.moves, table.setup, table.focus.hex
    attackers = [moves.attack.arg(move) for move in state.legal() if moves.attack.has(move)]
    for at in attackers:
        table.let_drag(at, None if at == picked else Pick(at))
        if at != picked:
            table.offer_to_pick(at, f"Attack from {setup.name_of(at)}", faint=picked in attackers)
    if picked in attackers and (declared := table.now.then(moves.attack.of(picked))):
        table.hold(picked)
        _aim(table, declared)
        return
    pairs = [
        (at, to) for at in attackers for to in setup.neighbours[at] if ground.is_target(state, ask.side, to)
    ]
    pairs.sort(key=lambda pair: setup.power(ground.ready(state, pair[0])))
    for target, strongest in {to: at for at, to in pairs}.items():
        table.offer(
            target, table.pick(f"Aim at {setup.name_of(target)}", Pick(strongest)), hue.DANGER, faint=True
        )
    table.refuse_the_rest(moves.attack.of)
    ends = ask.after_pass or state.setup.is_surprise(state.turn)
    warning = _chance_let_slip(table, pairs, ends)
    table.button(moves.decline.of(), label="End the fighting" if ends else "Pass", warning=warning)
    otherwise = "end the fighting" if ends else "pass"
    table.scene.prompt = f"Pick a gold hex to attack from, or {otherwise}. You see the odds first."
    table.tip(
        "bulge.ground.declare",
        "An attack costs one supply token from the hex or next to it. Attackers do not advance: you take "
        "the ground when you move, after all the fighting.",
    )


def _chance_let_slip(table: Table, pairs: list[tuple[int, int]], ends: bool) -> str:
    state = table.state
    for at, target in reversed(pairs):
        own, theirs = state.setup.power(ground.ready(state, at)), state.power_in(target)
        if (
            theirs
            and own >= FEWEST_DICE
            and (own >= CRUSHING * theirs or state.setup.is_surprise(state.turn))
        ):
            then = "This ends the fighting." if ends else "If the enemy passes too, the fighting ends."
            return f"{table.called(at)} could still attack {table.called(target)} with {own} dice. {then}"
    return ""


def _aim(table: Table, so_far: Gesture[Bulge]) -> None:
    """Lights each further target. A click pays, commits the units in hand and, if that is all, fires."""
    moves, ask = table.moves, so_far.state.asking()
    assert isinstance(ask, ground.FormGroups)
    hand = Hand(table, ask.uncommitted(so_far.state).at_most(FULL_STACK).counts())
    key = [("", "Who fires?"), (hue.DANGER, "% is the chance to clear it")]
    lay_tray(table, f"Attackers in {table.setup.name_of(ask.hex)}", key, hand.tiles())
    if not hand.taken:
        table.scene.prompt = "Pick the units that fire."
        return
    units, power, attacks = hand.force, table.setup.power(hand.force), {}
    commits = [moves.commit.of(kind) for kind in UNITS for _ in range(units.count(kind))]
    for target in ask.further_targets(so_far.state):
        gesture = paid = table.paid(so_far, moves.target.of(target)) or so_far
        for move in [moves.commit_all.of()] if len(hand.taken) == len(hand.row) else commits:
            gesture = gesture.then(move) or gesture
        fire = [] if any(map(moves.target.has, gesture.state.legal())) else [moves.fire.of(target)]
        label = f"Attack {table.setup.name_of(target)} with {units.in_words()}"
        previews = _mark_target(table, ask.hex, ground.Group(target, units))
        attacks[target] = gesture.action(*fire, label=label, previews=previews, confirm=True)
        table.offer(target, attacks[target], hue.DANGER)
    table.refuse_the_rest(moves.target.of, so_far)
    which = "Fire now, or pick a further" if ask.groups else "Pick a"
    table.scene.prompt = f"{which} target for {dice_in_words(power)}."
    table.show_payment(ask.hex, paid.state)
    if not ask.groups:
        _suggest(table, power, attacks)
    table.tip(
        "bulge.combat.assign",
        f"Each piece fired at has a numbered box, and a die of 1 to {table.setup.options.hit_on} hits the "
        "box that it counts to, going round again if there are fewer. To clear a hex you must hit every unit "
        "in it. Units that you hold back can take a second target.",
    )


def _suggest(table: Table, dice: int, attacks: dict[int, Action]) -> None:
    """A button for the likeliest attack, where a town counts for more than open ground.

    It is not the primary one if the enemy there has more dice.
    """
    best = max(attacks, key=lambda at: attacks[at].previews[0].bars[0].share * (1 + table.setup.vp[at]))
    wise = dice >= table.state.power_in(best)
    table.scene.buttons.append(replace(attacks[best], label=f"Attack {table.called(best)}", primary=wise))


def _mark_target(table: Table, at: int, group: ground.Group) -> list[Preview]:
    previews = forecast_combat(table.state, table.side, at, group.units, group.target)
    table.note(group.target, previews[0].bars[0].percent, hue.WHITE, hue.DANGER)
    shot = arrow(table.places[at], table.places[group.target], hue.DANGER, 7, 26, pointer_events="none")
    table.under.append(shot)
    return previews


def _offer_fire(table: Table, at: int, groups: tuple[ground.Group, ...]) -> None:
    table.hold(at, may_let_go=False)
    table.let_drag(at, None)
    ready = [group for group in groups if table.state.allows(table.moves.fire.of(group.target))]
    for group in ready:
        fire, previews = table.moves.fire.of(group.target), _mark_target(table, at, group)
        table.offer(group.target, table.action(fire, previews=previews), hue.DANGER)
        table.button(fire, label=f"Fire at {table.called(group.target)}", primary=group is ready[0])


def form_groups(table: Table, ask: ground.FormGroups) -> None:
    _offer_fire(table, ask.hex, ask.groups)
    legal, moves = table.state.legal(), table.moves
    if any(map(moves.target.has, legal)):
        _aim(table, table.now)
        return
    for move in legal:
        if not moves.fire.has(move):
            table.button(move)


def pick_combat(table: Table, ask: ground.PickCombat) -> None:
    _offer_fire(table, ask.hex, ask.groups)
    table.refuse_the_rest(table.moves.fire.of)


def _retreat_to(table: Table, ask: Retreat, units: Force, to: int) -> tuple[Gesture[Bulge], Force]:
    """The gesture that sends as many of the units there as can go, and which those are."""
    gesture, gone = table.now, NOTHING
    for kind in UNITS:
        for _ in range(units.count(kind)):
            now = None if gesture.state.over else gesture.state.asking()
            if not isinstance(now, Retreat) or now.hex != ask.hex:
                return gesture, gone
            if further := gesture.then(table.moves.retreat.of(kind, to)):
                gesture, gone = further, gone.plus(ONE[kind])
    return gesture, gone


def retreat(table: Table, ask: Retreat) -> None:
    state, verb, hand = table.state, table.moves.retreat, Hand(table, ask.units.counts())
    table.hold(ask.hex, may_let_go=False)
    table.let_drag(ask.hex, None)
    obvious, partly = verb.arg(choose(state, Dice(0)), 1), False
    for to in ask.exits:
        gesture, gone = _retreat_to(table, ask, hand.force, to)
        if not gone.units():
            continue
        crowded = (
            f"{table.called(to)} would be overstacked. The surplus is pushed out or lost as the turn ends."
        )
        label = f"Retreat {gone.in_words()} to {table.setup.name_of(to)}"
        action = gesture.action(label=label, warning="" if state.has_room(ask.side, to, gone) else crowded)
        partly |= gone != hand.force
        table.offer(to, action, hue.CHOICE if gone == hand.force else hue.PARTLY, dashed=gone != hand.force)
        if to == obvious:
            table.scene.buttons.append(replace(action, label=f"Retreat to {table.called(to)}", primary=True))
    kinds = [kind for kind in UNITS if hand.counts[kind]]
    if kinds:
        table.refuse_the_rest(lambda to: verb.of(kinds[0], to))
    if len(hand.row) > 1:
        lay_tray(table, "Units that must retreat", [("", "Who goes?"), *[SOME] * partly], hand.tiles())
    hit = f"{ask.units.in_words()} must fall back from {table.called(ask.hex)}"
    table.scene.prompt = f"{hit}. {'Pick a lit hex' if kinds else 'Pick who goes first'}."
    barred = table.setup.options.no_attack_after_retreat
    table.tip(
        "bulge.retreat.where",
        "A unit that is hit and survives falls back one hex, out of the enemy's reach. "
        f"It can still move this turn{', but it cannot attack' * barred}.",
    )


def displace(table: Table, ask: Displace) -> None:
    """One unit at a time: the tray picks its kind, and the map where it goes."""
    verb, legal = table.moves.retreat, table.state.legal()
    kinds = sorted({verb.arg(move, 0) for move in legal})
    kind = next((kind for kind in kinds if table.focus.taken == (kind,)), kinds[0])
    table.hold(ask.hex, may_let_go=False)
    table.let_drag(ask.hex, None, [kind])
    for move in legal:
        if verb.arg(move, 0) == kind:
            table.offer(verb.arg(move, 1), table.action(move), hue.CHOICE)
    table.refuse_the_rest(lambda to: verb.of(kind, to))
    tiles = [
        piece_tile(
            table, 1 - ask.side, each, table.pick(f"Push {WORDS[each]}", Pick(taken=(each,))), each == kind
        )
        for each in kinds
    ]
    lay_tray(table, "Units that can be pushed out", [("", "Which unit is pushed out?")], tiles)
