"""The controls of an element's own turn. One click passes over the steps that lie before its move."""

from msgspec.structs import replace

from fogline.base.errors import Refusal
from fogline.base.words import counted
from fogline.drawing.scene import Action
from fogline.games.flames.names import GROUND_TARGET, LEVELS, LOW, NEUTRAL, NONE, SIDES, spaced
from fogline.games.flames.phases.altitude import ChangeAltitude
from fogline.games.flames.phases.card_play import PlayCards, bursts_left, why_not_open
from fogline.games.flames.phases.discard_and_draw import Discard
from fogline.games.flames.phases.exchange import gun_damage
from fogline.games.flames.phases.leaving import Leave
from fogline.games.flames.phases.strike import Strike, may_strike, why_not_strike
from fogline.games.flames.phases.wingman import WingmanTarget, offensive_cards, why_not_attack
from fogline.games.flames.pieces import Plane
from fogline.games.flames.procedures import QUIET
from fogline.games.flames.rules.cards import Card
from fogline.games.flames.rules.position import position_against, standing
from fogline.games.flames.scene import forecasts
from fogline.games.flames.scene.builder import Picked, SkyBuilder, Stage, after_passing, key_of
from fogline.games.flames.scene.controls import discard, light_card, move_of, offer_openings, playable
from fogline.games.flames.state import ROUNDS_WITHOUT_TANKS, Flames

GROUND_STORES = ("rockets", "bombs", "torpedo", "anti-tank-guns")
STRIKES_LATER = Refusal(
    "flames.turn.steps", "A strike comes after the wingman's attack and the leader's cards."
)
STRUCK = Refusal("flames.strike.step", "This element's chance to strike is over for this turn.")


def offer(builder: SkyBuilder, stage: Stage) -> None:
    state, ask = stage.state, stage.state.asking()
    leader = builder.actor = state.leader(state.element)
    if state.setup.mission_side != NONE:
        refusal = why_not_strike(state, leader) or (STRUCK if isinstance(ask, Discard) else STRIKES_LATER)
        builder.grips[GROUND_TARGET] = _refused("Strike", refusal)
    if isinstance(ask, Leave):
        _leave(builder, stage, ask)
    elif isinstance(ask, WingmanTarget):
        _wingman_target(builder, stage, ask)
    elif isinstance(ask, ChangeAltitude):
        _change_altitude(builder, stage, leader)
    elif isinstance(ask, PlayCards):
        _play_cards(builder, stage, ask)
    elif isinstance(ask, Strike):
        _strike(builder, stage, ask)
    else:
        assert isinstance(ask, Discard)
        discard(builder, stage, ask)


def _refused(words: str, refusal: Refusal) -> Action:
    return Action(words, refusal=refusal.text, rule=refusal.rule)


def _armed_for_ground(state: Flames, plane: Plane) -> bool:
    """Whether it carries something for the target, and the target still has points to give."""
    ours = plane.side == state.setup.mission_side and state.target_points < state.setup.cap
    return ours and plane.store in GROUND_STORES


# Step 1


def _leave(builder: SkyBuilder, stage: Stage, ask: Leave) -> None:
    state, scene, moves = stage.state, builder.scene, stage.state.setup.moves
    if builder.focus.menu == "leave":
        _leaving_menu(builder, stage)
        return
    burning = [plane for plane in state.members(state.element) if plane.fire != "none"]
    if burning:
        scene.previews.append(forecasts.fire_forecast(state, ask.plane(state)))
    if ahead := after_passing(stage):
        offer(builder, ahead)
    else:
        if burning:
            scene.prompt = f"{state.callsign(burning[0])} is on fire. {scene.previews[0].headline}"
        builder.button(moves.pass_, primary=True)
    if builder.focus == Picked():
        verbs = {moves.table.verb_of(move).word for move in state.legal()[1:]}
        builder.switch(f"{' or '.join(sorted(verbs, reverse=True)).capitalize()}…", Picked(menu="leave"))


def _leaving_menu(builder: SkyBuilder, stage: Stage) -> None:
    state, moves = stage.state, stage.state.setup.moves
    builder.scene.prompt = "Drop a store to fly better, or take an aircraft out of the fight for good."
    if state.round > 1 and state.has_wingman(state.element):
        builder.scene.prompt += " If both are to leave, the wingman goes first."
    builder.cancel_button("Back")
    members = state.members(state.element)
    for plane in members:
        if plane.loaded:
            words = f"{state.callsign(plane)} drops {spaced(plane.store).removeprefix('drop ')}"
            builder.button(
                moves.jettison.of(plane.number), label=words, warning=_cost_of_jettison(state, plane)
            )
    for plane in members:
        points = state.model(plane).cripple_points - state.points_for(plane)
        warning = f"{state.callsign(plane)} leaves for good"
        warning += f", and the {SIDES[1 - plane.side]} score {points} points." if points else "."
        builder.button(
            moves.disengage.of(plane.number),
            label=f"{state.callsign(plane)} disengages",
            previews=(forecasts.parting_forecast(state, plane),),
            warning=warning,
        )


def _cost_of_jettison(state: Flames, plane: Plane) -> str:
    setup, home = state.setup, state.round + ROUNDS_WITHOUT_TANKS
    if plane.store == "drop-tanks" and setup.fuel_limits[plane.element] and home <= setup.rounds:
        return f"Without its tanks, {state.callsign(plane)} must go home at the start of round {home}."
    if _armed_for_ground(state, plane) and any(number >= state.round for number in setup.strike_rounds):
        return f"Its {plane.store} could still score against {setup.mission.target}."
    return ""


# Targets


def _attack(stage: Stage, attacker: Plane, target: Plane, *cards: int) -> Action:
    state, move = stage.state, stage.state.setup.moves.target.of(target.number)
    if not stage.allows(move):
        return stage.action(move)
    warning = ""
    if may_strike(state, attacker) and _armed_for_ground(state, attacker):
        warning = f"{state.callsign(attacker)} then cannot strike {state.setup.mission.target} in this turn."
    return stage.action(move, *cards, previews=(forecasts.target_forecast(state, target),), warning=warning)


def _light_targets(builder: SkyBuilder, stage: Stage, attacker: Plane) -> list[Plane]:
    """Every enemy can be picked, and those out of reach say why. Returns those within reach."""
    enemies = [plane for plane in stage.state.planes if plane.flying and plane.side != attacker.side]
    for enemy in enemies:
        builder.grip(enemy, _attack(stage, attacker, enemy))
    return [enemy for enemy in enemies if stage.allows(stage.state.setup.moves.target.of(enemy.number))]


def _lone_target_button(builder: SkyBuilder, targets: list[Plane], primary: bool) -> None:
    if len(targets) == 1:
        state, target = builder.state, targets[0]
        action = builder.grips[state.spot(target)]
        builder.offer(replace(action, label=f"Attack {state.callsign(target)}", previews=(), primary=primary))


# Step 2


def _wingman_target(builder: SkyBuilder, stage: Stage, ask: WingmanTarget) -> None:
    state = stage.state
    wingman = builder.actor = ask.plane(state)
    cards = counted(offensive_cards(state, wingman, QUIET), "fresh card")
    builder.scene.prompt = (
        f"Wingman {state.callsign(wingman)} attacks first, with {cards}. Pick a lit target."
    )
    saves_itself = may_strike(state, wingman) and _armed_for_ground(state, wingman)
    if saves_itself:
        builder.scene.prompt = (
            f"Wingman {state.callsign(wingman)} may attack a lit target now, "
            f"or wait and strike {state.setup.mission.target}."
        )
    _lone_target_button(builder, _light_targets(builder, stage, wingman), primary=not saves_itself)
    words = "Wait to strike" if saves_itself else "Skip the wingman"
    builder.offer(stage.action(state.setup.moves.pass_, label=words, primary=saves_itself))


def _idle_wingman(builder: SkyBuilder, state: Flames) -> str:
    """Says why the wingman was not asked to attack, and returns a word on it for the prompt."""
    wingman = state.number_two(state.element)
    if not state.has_wingman(state.element) or wingman.attacked:
        return ""
    if (refusal := why_not_attack(state, wingman)) is None:
        return ""
    builder.grip(wingman, _refused("Wingman attack", refusal))
    if not state.enemies_level_with(wingman):
        return ""
    builder.offer(_refused("Wingman attack", refusal))
    overloaded = wingman.loaded and offensive_cards(state, wingman, QUIET) == 0
    return f" {state.callsign(wingman)} is too laden to attack." * overloaded


# Step 3


def _change_altitude(builder: SkyBuilder, stage: Stage, leader: Plane) -> None:
    state, scene, moves = stage.state, builder.scene, stage.state.setup.moves
    if ahead := after_passing(stage):
        offer(builder, ahead)
        if builder.levels or any(action.pressed for action in builder.cards.values()):
            return
    else:
        builder.offer(stage.action(moves.pass_, label="End the turn"))
    armed = state.round in state.setup.strike_rounds and any(
        _armed_for_ground(state, plane) and not plane.attacked for plane in state.members(state.element)
    )
    must_dive = armed and leader.altitude == LOW + 1
    missed = f"This is a strike round, and {state.setup.mission.target} is struck only from low or very low."
    ways = {1: (moves.climb, "▲ Climb"), -1: (moves.dive, "▼ Dive")}
    buttons = []
    for step, (move, words) in ways.items():
        warning = missed * (armed and step > 0 and leader.altitude >= LOW)
        if leader.position > NEUTRAL:
            quarry = state.callsign(state.planes[leader.opponent])
            warning = f"{state.callsign(leader)} gives up its position on {quarry}."
        buttons.append(stage.action(move, label=words, warning=warning, primary=must_dive and step < 0))
        if stage.allows(move):
            preview = forecasts.level_forecast(state, leader, leader.altitude + step)
            builder.levels[leader.altitude + step] = (
                words,
                stage.action(move, previews=(preview,), warning=warning),
            )
    _put_among_buttons(scene.buttons, buttons, missed * must_dive)
    deeds = ["attack a lit target"] * any(
        a.moves for name, a in builder.grips.items() if name != GROUND_TARGET
    )
    deeds += ["strike"] * bool(GROUND_TARGET in builder.grips and builder.grips[GROUND_TARGET].moves)
    changes = " or ".join(words[2:].lower() for move, words in ways.values() if stage.allows(move))
    scene.prompt = (
        f"{state.callsign(leader)} has nobody to attack at {LEVELS[leader.altitude]}. It may {changes} first."
    )
    if deeds:
        scene.prompt = f"{state.callsign(leader)} may {' or '.join(deeds)}, or {changes} first."
    if must_dive:
        scene.prompt = (
            f"A strike round: {state.callsign(leader)} must dive to reach {state.setup.mission.target}."
        )
    scene.prompt += _idle_wingman(builder, state)


def _put_among_buttons(buttons: list[Action], ways: list[Action], undone: str) -> None:
    """The ways up and down follow the main button. While one is open, ending the turn is not the main one."""
    for place, button in enumerate(buttons):
        if button.label == "End the turn":
            buttons[place] = replace(button, primary=False, warning=undone or button.warning)
        elif undone:
            buttons[place] = replace(button, primary=False)
    first = int(bool(buttons) and buttons[0].primary)
    buttons[first:first] = ways


# Step 4


def _play_cards(builder: SkyBuilder, stage: Stage, ask: PlayCards) -> None:
    state, moves, leader = stage.state, stage.state.setup.moves, ask.plane(stage.state)
    rolls = [move for move in state.legal() if moves.roll_up.has(move) or moves.roll_down.has(move)]
    if builder.focus.menu == "roll" and rolls:
        _aim_roll(builder, stage, leader, rolls)
        return
    if state.attack.target == NONE:
        targets = _light_targets(builder, stage, leader)
        if _choose_card_first(builder, stage, leader, targets):
            return
    else:
        targets = [state.planes[state.attack.target]]
        offer_openings(
            builder, stage, leader, targets[0], "gunner" if ask.position(state) < NEUTRAL else "attack"
        )
    builder.scene.prompt = _attack_prompt(state, leader, targets, bool(builder.ribbons))
    shots = [
        (card, target)
        for card in state.held(leader)
        for target in targets
        if card.is_gun and _opens(state, leader, card, target)
    ]
    undone = (
        f"{state.callsign(leader)} can still fire {shots[0][0]} at {state.callsign(shots[0][1])}."
        if shots
        else ""
    )
    useful = bool(builder.ribbons)
    for move in rolls:
        row = moves.table.verb_of(move).arg(move)
        builder.cards[row] = builder.pick("Vertical Roll…", Picked(menu="roll"))
        builder.ribbons[row] = ("climb or dive", "roll")
    _end_turn(builder, stage, undone, useful)
    if stage.allows(moves.release):
        builder.offer(stage.action(moves.release))


def _opens(state: Flames, leader: Plane, card: Card, target: Plane) -> bool:
    return why_not_open(state, leader, card, position_against(state, leader, target)) is None


def _attack_prompt(state: Flames, leader: Plane, targets: list[Plane], any_card: bool) -> str:
    name = state.callsign(leader)
    if not targets:
        return f"{name} has nobody left to attack in this turn."
    if state.attack.target == NONE:
        return f"{name} may attack: pick a lit target{', or a lit card' * any_card}."
    position = position_against(state, leader, targets[0])
    guns = f", with {counted(bursts_left(state, leader, position), 'burst')} left" * (position >= NEUTRAL)
    deed = "Play a lit card, or stop." if any_card else "It has nothing more to play."
    return f"{name} is {standing(position)} {state.callsign(targets[0])}{guns}. {deed}"


def _choose_card_first(builder: SkyBuilder, stage: Stage, leader: Plane, targets: list[Plane]) -> bool:
    """A card may be picked before its target. Returns whether one now waits for it."""
    state, waiting = stage.state, False
    for card in playable(state, leader):
        key, move = key_of(card), move_of(state, card)
        open_to = [target for target in targets if _opens(state, leader, card, target)]
        if not open_to:
            refusal = targets and why_not_open(
                state, leader, card, position_against(state, leader, targets[0])
            )
            builder.cards[key] = _refused(str(card), refusal) if refusal else stage.action(move)
        elif len(targets) == 1:
            action = replace(_attack(stage, leader, targets[0], move), label=f"Play {card}", previews=())
            light_card(builder, state, card, action, targets[0], _damage(leader, card, targets[0]))
        elif key == builder.focus.card:
            waiting = True
            builder.cards[key] = builder.pick(f"Put back {card}", Picked(), pressed=True)
            builder.ribbons[key] = ("at whom?", "?")
            builder.scene.prompt = f"Pick the target of {card}."
            builder.cancel_button("Back")
            for target in open_to:
                action = _attack(stage, leader, target, move)
                previews = (
                    forecasts.card_forecast(state, card, target, _damage(leader, card, target)),
                    *action.previews,
                )
                builder.grip(target, replace(action, previews=previews))
        else:
            builder.cards[key], builder.ribbons[key] = (
                builder.pick(f"Aim {card}", Picked(card=key)),
                ("play",),
            )
    return waiting


def _damage(leader: Plane, card: Card, target: Plane) -> int:
    return gun_damage(card, leader, target, "gunner" if leader.position < NEUTRAL else "attack") * card.is_gun


def _aim_roll(builder: SkyBuilder, stage: Stage, leader: Plane, rolls: list[int]) -> None:
    state, moves = stage.state, stage.state.setup.moves
    rival = None if leader.opponent == NONE else state.planes[leader.opponent]
    builder.scene.prompt = "Vertical Roll: climb for free, or dive and draw a card."
    card = state.setup.rows[moves.table.verb_of(rolls[0]).arg(rolls[0])]
    previews = (forecasts.card_forecast(state, card, rival),) if rival else ()
    for verb, step, words in ((moves.roll_up, 1, "▲ Roll up"), (moves.roll_down, -1, "▼ Roll down")):
        move = verb.of(card.row)
        builder.offer(stage.action(move, label=words, previews=previews))
        if stage.allows(move):
            builder.levels[leader.altitude + step] = words, stage.action(move, previews=previews)
    builder.cancel_button("Back")


def _end_turn(builder: SkyBuilder, stage: Stage, undone: str, useful: bool) -> None:
    """The buttons that leave this step: for a strike, for the discards, or for the end of the turn."""
    pass_, ahead = stage.state.setup.moves.pass_, after_passing(stage)
    ask = ahead.state.asking() if ahead else None
    if ahead and isinstance(ask, Strike):
        prompt, leader = builder.scene.prompt, builder.actor
        _strike(builder, ahead, ask, rivalled=useful)
        if useful:
            builder.actor, builder.scene.prompt = (
                leader,
                f"{prompt} {ahead.state.callsign(ask.plane(ahead.state))} may strike.",
            )
    elif ahead and ahead.allows(pass_):
        builder.offer(ahead.action(pass_, warning=undone, primary=not useful))
        builder.offer(stage.action(pass_, label="Discard first…", warning=undone))
    else:
        builder.offer(stage.action(pass_, label="End the turn", warning=undone, primary=not useful))


# Step 5


def _strike(builder: SkyBuilder, stage: Stage, ask: Strike, rivalled: bool = False) -> None:
    """`rivalled` is whether the leader could still play a card instead."""
    state, moves = stage.state, stage.state.setup.moves
    plane = builder.actor = ask.plane(state)
    name, target = state.callsign(plane), state.setup.mission.target
    builder.scene.prompt = f"{name} may strike {target}, through {counted(state.setup.flak, 'card')} of flak."
    flak, title = forecasts.flak_forecast(state, plane), "The run, if the flak changes nothing"
    runs = {moves.strafe: forecasts.strafing_forecast(state, plane, plane.store == "rockets", title)}
    if stage.allows(moves.bomb):
        runs = {moves.bomb: forecasts.bombing_forecast(state, plane, title), **runs}
    armed, warning = _armed_for_ground(state, plane), forecasts.cost_of_strike(state, plane)
    wise = not warning and (armed or (state.rating(plane, "bursts") > 0 and not rivalled))
    for place, (move, run) in enumerate(runs.items()):
        words = f"{ask.describe(state, move)} with {name}"
        action = stage.action(move, label=words, previews=(flak, run), warning=warning)
        builder.offer(replace(action, primary=wise and not place))
        if not place:
            builder.grips[GROUND_TARGET] = action
            builder.scene.previews += action.previews
    undone = f"{name} could score against {target}, with its {spaced(plane.store)}." * (armed and not warning)
    builder.offer(stage.action(moves.pass_, warning=undone))
