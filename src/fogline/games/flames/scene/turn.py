"""The controls of an element's own turn. One click passes over the steps that lie before its move."""

from msgspec.structs import replace

from fogline.base.errors import Refusal
from fogline.base.words import counted
from fogline.drawing.scene import Action
from fogline.games.flames.names import GROUND_TARGET, LEVELS, LOW, NEUTRAL, NONE, SIDES, VERY_LOW, spaced
from fogline.games.flames.phases.altitude import ChangeAltitude
from fogline.games.flames.phases.attack import why_out_of_reach
from fogline.games.flames.phases.card_play import PlayCards
from fogline.games.flames.phases.discard_and_draw import Discard
from fogline.games.flames.phases.leaving import Leave
from fogline.games.flames.phases.strike import Strike, may_strike, why_not_strike
from fogline.games.flames.phases.wingman import (
    FIRST_TURN,
    LADEN,
    WingmanTarget,
    offensive_cards,
    why_not_attack,
)
from fogline.games.flames.pieces import Plane
from fogline.games.flames.procedures import QUIET
from fogline.games.flames.rules.position import standing
from fogline.games.flames.scene import forecasts
from fogline.games.flames.scene.builder import ROLL, Picked, SkyBuilder, Stage, after_passing
from fogline.games.flames.scene.controls import (
    discard,
    offer_lone_card,
    offer_openings,
)
from fogline.games.flames.scene.targets import (
    aim_roll,
    armed_for_ground,
    attack_prompt,
    choose_card_first,
    has_only_idle_maneuvers,
    light_targets,
    lone_target_button,
    opens_any,
    refused,
    shot_left,
)
from fogline.games.flames.state import Flames

END_TURN = "End the turn"
STRIKES_LATER = Refusal(
    "flames.turn.steps", "A strike comes after the wingman's attack and the leader's cards."
)
STRUCK = Refusal("flames.strike.step", "This element's chance to strike is over for this turn.")


def offer(builder: SkyBuilder) -> None:
    _offer_step(builder, builder.now)
    ask = builder.state.asking()
    early = isinstance(ask, Leave | ChangeAltitude) or (isinstance(ask, PlayCards) and ask.first)
    if early and builder.scene.prompt and builder.focus == Picked():
        builder.scene.prompt += _idle_wingman(builder, builder.state)


def _offer_step(builder: SkyBuilder, stage: Stage) -> None:
    state, ask = stage.state, stage.state.asking()
    leader = builder.actor = state.leader(state.element)
    if state.setup.mission_side != NONE:
        refusal = why_not_strike(state, leader) or (STRUCK if isinstance(ask, Discard) else STRIKES_LATER)
        builder.grips[GROUND_TARGET] = refused("Strike", refusal)
    for enemy in state.planes:
        if enemy.flying and enemy.side != leader.side and (far := why_out_of_reach(leader, enemy)):
            builder.grip(enemy, refused("Attack", far))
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


# Step 1


def _leave(builder: SkyBuilder, stage: Stage, ask: Leave) -> None:
    state, scene, moves = stage.state, builder.scene, stage.state.setup.moves
    if builder.focus.menu == "leave":
        _leaving_menu(builder, stage)
        return
    fire = _fire_ahead(builder, state)
    if ahead := after_passing(stage):
        _offer_step(builder, ahead)
    else:
        scene.prompt = fire or scene.prompt
        builder.button(moves.pass_, primary=True)
    if builder.focus == Picked():
        verbs = {moves.table.verb_of(move).word for move in state.legal()[1:]}
        builder.switch(f"{' or '.join(sorted(verbs, reverse=True)).capitalize()}…", Picked(menu="leave"))


def _fire_ahead(builder: SkyBuilder, state: Flames) -> str:
    """Shows the odds of any fire in the element, and returns what it is about to force."""
    burning = [plane for plane in state.members(state.element) if plane.fire != "none"]
    if not burning:
        return ""
    leader, name = state.leader(state.element), state.callsign(burning[0])
    if (forecast := forecasts.fire_forecast(state, leader)) not in builder.scene.previews:
        builder.scene.previews.append(forecast)
    if leader.altitude == VERY_LOW:
        odds = "may" if state.setup.last_chance else "will"
        return f"{name} is on fire with no room to dive, and {odds} crash."
    loss = f", which costs {state.callsign(leader)} its position" * (leader.position > NEUTRAL)
    return f"{name} is on fire, and forces a dive{loss}."


def _leaving_menu(builder: SkyBuilder, stage: Stage) -> None:
    state, moves = stage.state, stage.state.setup.moves
    members = state.members(state.element)
    gain = state.setup.load_penalty
    drop = f"Drop a store, to draw {counted(gain, 'card')} more." if gain else "A store may be dropped."
    sentences = [drop] * any(plane.loaded for plane in members)
    if stage.allows(moves.disengage.of(members[0].number)):
        sentences.append("An aircraft that disengages scores as crippled.")
        sentences += ["If both go, the wingman goes first."] * (len(members) > 1)
    builder.scene.prompt = " ".join(sentences)
    builder.cancel_button()
    for plane in members:
        if plane.loaded:
            words = f"{state.callsign(plane)} drops {spaced(plane.store).removeprefix('drop ')}"
            builder.button(
                moves.jettison.of(plane.number), label=words, warning=_cost_of_jettison(state, plane)
            )
    for plane in members:
        points = state.model(plane).cripple_points - state.points_for(plane)
        warning = f"{state.callsign(plane)} leaves for good"
        warning += f", and the {SIDES[1 - plane.side]} score {counted(points, 'point')}." if points else "."
        builder.button(
            moves.disengage.of(plane.number),
            label=f"{state.callsign(plane)} disengages",
            previews=(forecasts.parting_forecast(state, plane),),
            warning=warning,
        )


def _cost_of_jettison(state: Flames, plane: Plane) -> str:
    setup, home = state.setup, state.round + state.setup.fuel_rounds
    if plane.store == "drop-tanks" and setup.fuel_limits[plane.element] and home <= setup.rounds:
        return f"Without its tanks, {state.callsign(plane)} must go home at the start of round {home}."
    if armed_for_ground(state, plane) and any(number >= state.round for number in setup.strike_rounds):
        return f"Its {plane.store} could still score against {setup.mission.target}."
    return ""


# Step 2


def _wingman_target(builder: SkyBuilder, stage: Stage, ask: WingmanTarget) -> None:
    state = stage.state
    wingman = builder.actor = ask.plane(state)
    cards = counted(offensive_cards(state, wingman, QUIET), "fresh card")
    builder.scene.prompt = (
        f"Wingman {state.callsign(wingman)} attacks first, with {cards}. Pick a lit target."
    )
    could_strike = may_strike(state, wingman)
    saves_itself = could_strike and armed_for_ground(state, wingman)
    if could_strike:
        builder.scene.prompt = (
            f"Wingman {state.callsign(wingman)} may attack a lit target now, "
            f"or wait and strike {state.setup.mission.target}."
        )
    lone_target_button(builder, light_targets(builder, stage, wingman), primary=not saves_itself)
    words = "Wait to strike" if could_strike else "Skip the wingman"
    if fire := _fire_ahead(builder, state):
        builder.scene.prompt = f"{fire} First {state.callsign(wingman)} may attack a lit target."
        words = "Skip, and face the fire"
    builder.offer(stage.action(state.setup.moves.pass_, label=words, primary=saves_itself))


def _idle_wingman(builder: SkyBuilder, state: Flames) -> str:
    """Says why the wingman was not asked to attack, and returns a word on it for the prompt."""
    wingman = state.number_two(state.element)
    if not state.has_wingman(state.element) or wingman.attacked:
        return ""
    if (refusal := why_not_attack(state, wingman)) is None:
        return ""
    builder.grip(wingman, refused("Wingman attack", refusal))
    if not state.enemies_level_with(wingman):
        return ""
    builder.offer(refused("Wingman attack", refusal))
    if refusal is FIRST_TURN:
        return " No wingman attacks in the game's first turn."
    laden = refusal is LADEN and offensive_cards(state, wingman, QUIET) + state.burden(wingman) > 0
    return f" {state.callsign(wingman)} is too laden to attack." * laden


# Step 3


def _change_altitude(builder: SkyBuilder, stage: Stage, leader: Plane) -> None:
    state, scene, moves = stage.state, builder.scene, stage.state.setup.moves
    if ahead := after_passing(stage):
        _offer_step(builder, ahead)
        if builder.levels or any(action.pressed for action in builder.cards.values()):
            return  # a card waits to be aimed
    else:
        builder.offer(stage.action(moves.pass_, label=END_TURN))
    armed = state.round in state.setup.strike_rounds and any(
        armed_for_ground(state, plane) and not plane.attacked for plane in state.members(state.element)
    )
    must_dive = armed and leader.altitude == LOW + 1
    missed = f"This is a strike round, and {state.setup.mission.target} is struck only from low or very low."
    ways = [(moves.climb, "▲ Climb", leader.altitude + 1), (moves.dive, "▼ Dive", leader.altitude - 1)]
    buttons = []
    for move, words, level in ways[: 1 + (leader.altitude > VERY_LOW)]:
        warning = missed * (armed and level > max(LOW, leader.altitude))
        if leader.position > NEUTRAL:
            quarry = state.callsign(state.planes[leader.opponent])
            warning = f"{state.callsign(leader)} gives up its position on {quarry}."
        action = stage.action(move, warning=warning)
        buttons.append(replace(action, label=words, primary=must_dive and level == LOW))
        if stage.allows(move):
            builder.levels[level] = (
                words,
                replace(action, previews=(forecasts.level_forecast(state, leader, level),)),
            )
    _point_the_way(builder, leader)
    _put_among_buttons(scene.buttons, buttons, missed * must_dive)
    scene.prompt = _altitude_prompt(builder, state, leader)
    if must_dive:
        scene.prompt = (
            f"A strike round: {state.callsign(leader)} must dive to reach {state.setup.mission.target}."
        )


def _altitude_prompt(builder: SkyBuilder, state: Flames, leader: Plane) -> str:
    name, lit = state.callsign(leader), [name for name, action in builder.grips.items() if action.moves]
    changes = " or ".join("climb" if level > leader.altitude else "dive" for level in builder.levels)
    deeds = ["attack a lit target"] * (lit not in ([], [GROUND_TARGET])) + ["strike"] * (GROUND_TARGET in lit)
    if GROUND_TARGET not in lit and lit and not opens_any(builder):
        return f"{name} has no card that it can play at an enemy now. It may {changes}, or end the turn."
    if not deeds:
        return f"{name} has nobody to attack at {LEVELS[leader.altitude]}. It may {changes} first."
    if leader.opponent != NONE:
        name += f" is {standing(leader.position)} {state.callsign(state.planes[leader.opponent])}. It"
        deeds[0] = deeds[0].replace("attack a lit target", "attack")
    return f"{name} may {' or '.join(deeds)}, or {changes} first."


def _point_the_way(builder: SkyBuilder, leader: Plane) -> None:
    """An enemy that one climb or dive would reach says so."""
    for enemy in builder.state.planes:
        action = builder.grips.get(builder.state.spot(enemy))
        if action and enemy.side != leader.side and enemy.altitude in builder.levels:
            way = "Climb" if enemy.altitude > leader.altitude else "Dive"
            builder.grip(enemy, replace(action, refusal=f"{action.refusal} {way} first."))


def _put_among_buttons(buttons: list[Action], ways: list[Action], undone: str) -> None:
    """The ways up and down come before the buttons that do nothing, and none of those is the main one."""
    for place, button in enumerate(buttons):
        if button.label.startswith(END_TURN):
            buttons[place] = replace(button, primary=False, warning=undone or button.warning)
        elif undone:
            buttons[place] = replace(button, primary=False)
    first = next((n for n, each in enumerate(buttons) if each.moves[-1:] == ("pass",)), 0)
    buttons[first:first] = ways


# Step 4


def _play_cards(builder: SkyBuilder, stage: Stage, ask: PlayCards) -> None:
    state, moves, leader = stage.state, stage.state.setup.moves, ask.plane(stage.state)
    rolls = [move for move in state.legal() if moves.roll_up.has(move) or moves.roll_down.has(move)]
    if builder.focus.menu == "roll" and rolls:
        aim_roll(builder, stage, leader, rolls)
        return
    if state.attack.target == NONE:
        targets = light_targets(builder, stage, leader)
        if choose_card_first(builder, stage, leader, targets):
            return
    else:
        targets = [state.planes[state.attack.target]]
        offer_openings(
            builder, stage, leader, targets[0], "gunner" if ask.position(state) < NEUTRAL else "attack"
        )
    builder.scene.prompt = attack_prompt(state, leader, targets, bool(builder.ribbons), bool(rolls))
    useful = bool(builder.ribbons) and not has_only_idle_maneuvers(state, leader)
    if useful and state.attack.target != NONE and not rolls:
        offer_lone_card(builder)
    for move in rolls:
        row = moves.table.verb_of(move).arg(move)
        builder.cards[row] = builder.pick("Vertical Roll…", Picked(menu="roll"))
        builder.ribbons[row] = ROLL
    _end_turn(builder, stage, shot_left(state, leader, targets), useful)
    if stage.allows(moves.release):
        warning = f"{state.callsign(leader)} becomes neutral, and is free to pick another target."
        builder.offer(stage.action(moves.release, label="Break off", warning=warning))


def _end_turn(builder: SkyBuilder, stage: Stage, undone: str, useful: bool) -> None:
    """The buttons that leave this step: for a strike, for the discards, or for the end of the turn."""
    pass_, ahead = stage.state.setup.moves.pass_, after_passing(stage)
    ask = ahead.state.asking() if ahead else None
    if ahead and isinstance(ask, Strike):
        prompt, leader = builder.scene.prompt, builder.actor
        _strike(builder, ahead, ask, rivalled=useful, undone=undone)
        if useful:
            builder.actor, builder.scene.prompt = (
                leader,
                f"{prompt} {ahead.state.callsign(ask.plane(ahead.state))} may strike.",
            )
    elif ahead and ahead.allows(pass_):
        builder.offer(ahead.action(pass_, warning=undone, primary=not useful))
        builder.offer(stage.action(pass_, label="Discard first…", warning=undone))
    else:
        words = f"{END_TURN}…" if ahead else END_TURN  # it has too many cards to end just yet
        builder.offer(stage.action(pass_, label=words, warning=undone, primary=not useful))


# Step 5


def _strike(builder: SkyBuilder, stage: Stage, ask: Strike, rivalled: bool = False, undone: str = "") -> None:
    """`rivalled` is whether the leader could still play a card instead, and `undone` warns of that."""
    state, moves = stage.state, stage.state.setup.moves
    plane = builder.actor = ask.plane(state)
    name, target = state.callsign(plane), state.setup.mission.target
    builder.scene.prompt = f"{name} may strike {target}, through {counted(state.setup.flak, 'card')} of flak."
    flak, title = forecasts.flak_forecast(state, plane), "The run, if the flak changes nothing"
    runs = {moves.strafe: forecasts.strafing_forecast(state, plane, plane.store == "rockets", title)}
    if stage.allows(moves.bomb):
        runs = {moves.bomb: forecasts.bombing_forecast(state, plane, title), **runs}
    armed, warning = armed_for_ground(state, plane), forecasts.cost_of_strike(state, plane)
    wise = not warning and (armed or (state.rating(plane, "bursts") > 0 and not rivalled))
    wise = wise and not any(button.primary for button in builder.scene.buttons)
    for place, (move, run) in enumerate(runs.items()):
        words = f"{ask.describe(state, move)} with {name}"
        action = stage.action(move, label=words, previews=(flak, run), warning=warning)
        builder.offer(replace(action, primary=wise and not place))
        if not place:
            builder.grips[GROUND_TARGET] = action
            builder.scene.previews += action.previews
    if armed and not warning:
        undone = f"{name} could score against {target}, with its {spaced(plane.store)}."
    builder.offer(stage.action(moves.pass_, warning=undone))
