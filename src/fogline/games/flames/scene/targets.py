"""Aiming an attack: a target and then a card, or a card and then its target."""

from msgspec.structs import replace

from fogline.base.errors import Refusal
from fogline.base.words import counted
from fogline.drawing.scene import Action
from fogline.games.flames.names import GROUND_STORES, NEUTRAL, NONE
from fogline.games.flames.phases.attack import return_fire_bursts
from fogline.games.flames.phases.card_play import bursts_left, why_not_open
from fogline.games.flames.phases.exchange import gun_damage
from fogline.games.flames.phases.strike import may_strike
from fogline.games.flames.pieces import Plane
from fogline.games.flames.rules.cards import Card
from fogline.games.flames.rules.position import position_against, standing
from fogline.games.flames.scene import forecasts
from fogline.games.flames.scene.builder import ROLL, Picked, SkyBuilder, Stage, key_of
from fogline.games.flames.scene.controls import (
    light_card,
    move_of,
    playable,
    spoiling,
)
from fogline.games.flames.state import Flames


def refused(words: str, refusal: Refusal) -> Action:
    return Action(words, refusal=refusal.text, rule=refusal.rule)


def armed_for_ground(state: Flames, plane: Plane) -> bool:
    """Whether it carries something for the target, and the target still has points to give."""
    ours = plane.side == state.setup.mission_side and state.target_points < state.setup.cap
    return ours and plane.store in GROUND_STORES


def _attack(stage: Stage, attacker: Plane, target: Plane, card: Card | None = None) -> Action:
    """Names the target, and then opens with the `card` unless the target may shoot first."""
    state, move = stage.state, stage.state.setup.moves.target.of(target.number)
    if not stage.allows(move):
        return stage.action(move)
    warning, cards = (spoiling(state, attacker, card, target), [move_of(state, card)]) if card else ("", [])
    if attacker.role == "leader" and not any(
        _opens(state, attacker, each, target) for each in playable(state, attacker)
    ):
        warning = f"{state.callsign(attacker)} holds no card that it can play at {state.callsign(target)}."
    if may_strike(state, attacker) and armed_for_ground(state, attacker):
        warning = f"{state.callsign(attacker)} then cannot strike {state.setup.mission.target} in this turn."
    preview = forecasts.target_forecast(state, target)
    if card and return_fire_bursts(state, target) > 0:
        preview = replace(preview, headline=f"{preview.headline} Your card waits in your hand until then.")
    return stage.action(move, *cards, previews=(preview,), warning=warning)


def light_targets(builder: SkyBuilder, stage: Stage, attacker: Plane) -> list[Plane]:
    """Every enemy can be picked, and those out of reach say why. Returns those within reach."""
    enemies = [plane for plane in stage.state.planes if plane.flying and plane.side != attacker.side]
    for enemy in enemies:
        builder.grip(enemy, _attack(stage, attacker, enemy))
    return [enemy for enemy in enemies if stage.allows(stage.state.setup.moves.target.of(enemy.number))]


def lone_target_button(builder: SkyBuilder, targets: list[Plane], primary: bool) -> None:
    if len(targets) == 1:
        state, target = builder.state, targets[0]
        action = builder.grips[state.spot(target)]
        builder.offer(replace(action, label=f"Attack {state.callsign(target)}", previews=(), primary=primary))


def _opens(state: Flames, leader: Plane, card: Card, target: Plane) -> bool:
    return why_not_open(state, leader, card, position_against(state, leader, target)) is None


def opens_any(builder: SkyBuilder) -> bool:
    """Whether a card is lit that is played at an enemy."""
    return any(ribbon != ROLL for ribbon in builder.ribbons.values())


def attack_prompt(state: Flames, leader: Plane, targets: list[Plane], any_card: bool, any_roll: bool) -> str:
    name, roll = state.callsign(leader), " It can still play Vertical Roll." * any_roll
    if not targets:
        return f"{name} has nobody left to attack in this turn.{roll}"
    if state.attack.target == NONE:
        if any_card:
            return f"{name} may attack: pick a lit target, or a lit card."
        return f"{name} has no card that it can play at an enemy now.{roll}"
    position = position_against(state, leader, targets[0])
    guns = f", with {counted(bursts_left(state, leader, position), 'burst')} left" * (position >= NEUTRAL)
    deed = "Play a lit card, or stop." if any_card else roll.strip() or "It has nothing more to play."
    opened = state.exchange.cards and state.exchange.opener == leader.number
    if any_card and not opened and return_fire_bursts(state, targets[0]) > 0:
        return (
            f"{state.callsign(targets[0])} has had its chance to shoot first. Now play {name}'s card{guns}."
        )
    return f"{name} is {standing(position)} {state.callsign(targets[0])}{guns}. {deed}"


def choose_card_first(builder: SkyBuilder, stage: Stage, leader: Plane, targets: list[Plane]) -> bool:
    """A card may be picked before its target. Returns whether one now waits for it."""
    state, waiting = stage.state, False
    for card in playable(state, leader):
        key, move = key_of(card), move_of(state, card)
        open_to = [target for target in targets if _opens(state, leader, card, target)]
        if not open_to:
            refusal = targets and why_not_open(
                state, leader, card, position_against(state, leader, targets[0])
            )
            builder.cards[key] = refused(str(card), refusal) if refusal else stage.action(move)
        elif len(targets) == 1:
            action = replace(_attack(stage, leader, targets[0], card), label=f"Play {card}", previews=())
            light_card(builder, state, card, action, targets[0], _damage(leader, card, targets[0]))
        elif key == builder.focus.card:
            waiting = True
            builder.cards[key] = builder.pick(f"Put back {card}", Picked(), pressed=True)
            builder.ribbons[key] = ("at whom?", "?")
            builder.scene.prompt = f"Pick the target of {card}."
            builder.cancel_button()
            for target in open_to:
                action = _attack(stage, leader, target, card)
                previews = (
                    forecasts.card_forecast(state, card, target, _damage(leader, card, target)),
                    *action.previews,
                )
                builder.grip(
                    target, replace(action, label=f"{card} at {state.callsign(target)}", previews=previews)
                )
        else:
            builder.cards[key], builder.ribbons[key] = (
                builder.pick(f"Aim {card}", Picked(card=key)),
                ("play",),
            )
    return waiting


def _damage(leader: Plane, card: Card, target: Plane) -> int:
    return gun_damage(card, leader, target, "gunner" if leader.position < NEUTRAL else "attack") * card.is_gun


def aim_roll(builder: SkyBuilder, stage: Stage, leader: Plane, rolls: list[int]) -> None:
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
    builder.cancel_button()


def shot_left(state: Flames, leader: Plane, targets: list[Plane]) -> str:
    """A warning for a leader that would end its turn with a gun card that it could fire."""
    for target in targets:
        for card in state.held(leader):
            if card.is_gun and _opens(state, leader, card, target):
                return f"{state.callsign(leader)} can still fire {card} at {state.callsign(target)}."
    return ""


def has_only_idle_maneuvers(state: Flames, leader: Plane) -> bool:
    """flames.position.passing: position on anything but a leader is worth nothing without a gun card."""
    passing = state.attack.target != NONE and state.planes[state.attack.target].role != "leader"
    return passing and not any(card.is_gun for card in state.held(leader))
