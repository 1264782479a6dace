"""Turns each question into things to click. One click passes over the steps that lie before its move."""

from collections.abc import Callable
from typing import Any

from fogline.drawing.scene import Action
from fogline.engine.odds.calculation import percent
from fogline.engine.rehearse import rehearse
from fogline.games.flames.names import COUNTER, NEUTRAL, NONE, UNCHOSEN, Aim
from fogline.games.flames.phases.altitude import ChangeAltitude, MayFollow, Pay
from fogline.games.flames.phases.attack import ReturnFire
from fogline.games.flames.phases.briefing import ChooseAltitudes, Pick
from fogline.games.flames.phases.card_play import PlayCards
from fogline.games.flames.phases.choice import Choice
from fogline.games.flames.phases.discard_and_draw import Discard
from fogline.games.flames.phases.engine_fire import RollOut
from fogline.games.flames.phases.exchange import Answer, gun_damage
from fogline.games.flames.phases.leaving import Leave
from fogline.games.flames.phases.sequence import NameElement
from fogline.games.flames.phases.strike import FireRockets, Strike
from fogline.games.flames.phases.wingman import WingmanCards, WingmanTarget
from fogline.games.flames.pieces import Plane
from fogline.games.flames.rules.cards import Card
from fogline.games.flames.scene import forecasts
from fogline.games.flames.scene.offers import Offers, Stage

BACK = Action("Back", focus="")


def offer(offers: Offers, stage: Stage) -> None:
    if isinstance(stage.ask, Choice):
        offers.actor = stage.ask.plane(stage.state).number
    CONTROLS[type(stage.ask)](offers, stage, stage.ask)


def _pass_button(offers: Offers, stage: Stage) -> None:
    offers.scene.buttons.append(stage.action(stage.state.setup.moves.pass_, primary=True))


# The set-up


def _pick(offers: Offers, stage: Stage, ask: Pick) -> None:
    for move in stage.state.legal():
        picked, _ = rehearse(stage.state, move)
        offers.picks.append((picked.leader(ask.element), stage.action(move)))
        offers.scene.buttons.append(stage.action(move))


def _choose_altitudes(offers: Offers, stage: Stage, ask: ChooseAltitudes) -> None:
    state, moves = stage.state, stage.state.setup.moves
    offers.scene.helper = "Set up for me"
    placed = {
        state.setup.elements[each.element]: each for each in ask.leaders(state) if each.altitude != UNCHOSEN
    }
    leader = placed.get(offers.focus) or ask.unplaced(state)
    for name, each in placed.items():
        for plane in state.members(each.element):
            offers.planes[plane.number] = Action(f"Move {state.element_name(each.element)}", focus=name)
    if leader is None:
        offers.scene.prompt = "Take off, or pick an element to start it at another altitude."
        offers.scene.buttons.append(stage.action(moves.ready, primary=True))
        return
    offers.scene.prompt = f"Choose, in secret, the starting altitude of {state.element_name(leader.element)}."
    verb = moves.start if leader.altitude == UNCHOSEN else moves.restart
    for level in state.setup.starting_levels(leader.model):
        offers.levels[level] = stage.action(verb.of(leader.element, level))


def _name_element(offers: Offers, stage: Stage, ask: NameElement) -> None:
    state = stage.state
    for plane in state.planes:
        if plane.role != "formation":
            offers.planes[plane.number] = stage.action(state.setup.moves.go.of(plane.element))


# A turn


def _leave(offers: Offers, stage: Stage, ask: Leave) -> None:
    state, scene, moves = stage.state, offers.scene, stage.state.setup.moves
    if offers.focus == "leave":
        scene.prompt = "Drop a store to fly better, or take an aircraft out of the fight for good."
        if state.round > 1 and state.has_wingman(state.element):
            scene.prompt += " If both are to leave, the wingman goes first."
        for move in state.legal()[1:]:
            leaver = state.planes[moves.disengage.arg(move)] if moves.disengage.has(move) else None
            previews = (forecasts.parting_forecast(state, leaver),) if leaver else ()
            scene.buttons.append(stage.action(move, previews=previews, confirm=bool(previews)))
        scene.buttons.append(BACK)
        return
    if state.on_fire(state.element):
        scene.previews.append(forecasts.fire_forecast(state, ask.plane(state)))
    if ahead := stage.after_passing():
        scene.prompt = ahead.ask.prompt(ahead.state)
        offer(offers, ahead)
    else:
        _pass_button(offers, stage)
    if not offers.focus:
        verbs = {moves.table.verb_of(move).word for move in state.legal()[1:]}
        scene.buttons.append(
            Action(f"{' or '.join(sorted(verbs, reverse=True)).capitalize()}…", focus="leave")
        )


def _targets(offers: Offers, stage: Stage, attacker: Plane) -> None:
    state = stage.state
    for plane in state.planes:
        if plane.flying and plane.side != attacker.side:
            move = state.setup.moves.target.of(plane.number)
            previews = (forecasts.target_forecast(state, plane),) if state.allows(move) else ()
            offers.planes[plane.number] = stage.action(move, previews=previews)


def _wingman_target(offers: Offers, stage: Stage, ask: WingmanTarget) -> None:
    _targets(offers, stage, ask.plane(stage.state))
    _pass_button(offers, stage)


def _change_altitude(offers: Offers, stage: Stage, ask: ChangeAltitude) -> None:
    state, moves, leader = stage.state, stage.state.setup.moves, ask.plane(stage.state)
    ways = {leader.altitude + 1: (moves.climb, "climb"), leader.altitude - 1: (moves.dive, "dive")}
    ways = {level: way for level, way in ways.items() if state.allows(way[0])}
    offers.levels = {level: stage.action(move) for level, (move, _) in ways.items()}
    if not (ahead := stage.after_passing()):
        _pass_button(offers, stage)
        return
    offer(offers, ahead)
    if offers.focus != "roll":
        deeds = [word for _, word in ways.values()]
        deeds += ["attack a lit target"] * any(action.moves for action in offers.planes.values())
        deeds += [f"strike {state.setup.mission.target}"] * bool(offers.target)
        offers.scene.prompt = f"{state.name(leader)} may {', '.join(deeds)}, or end its turn."


def _card(offers: Offers, stage: Stage, card: Card, rival: Plane | None, damage: int = 0) -> None:
    """Offers a card or counter, with the chance that `rival` can answer it."""
    state, moves = stage.state, stage.state.setup.moves
    key, move = (COUNTER, moves.throttle) if card.number == COUNTER else (card.row, moves.play.of(card.row))
    if not state.allows(move):
        offers.cards[key] = stage.action(move)
        return
    offers.cards[key] = stage.action(move, previews=(forecasts.card_forecast(state, card, rival, damage),))
    risk = forecasts.chance_of_answer(state, card, rival)
    offers.ribbons[key] = f"{percent(risk)} answer" if risk else "no answer"


def _playable(stage: Stage, plane: Plane) -> list[Card]:
    return stage.state.held(plane) + [stage.state.setup.counter] * (plane.throttles > 0)


def _openings(offers: Offers, stage: Stage, plane: Plane, target: Plane, aim: Aim) -> None:
    for card in _playable(stage, plane):
        _card(offers, stage, card, target, gun_damage(card, plane, target, aim) if card.is_gun else 0)


def _wingman_cards(offers: Offers, stage: Stage, ask: WingmanCards) -> None:
    state = stage.state
    _openings(offers, stage, ask.plane(state), state.planes[state.attack.target], "attack")
    _pass_button(offers, stage)


def _return_fire(offers: Offers, stage: Stage, ask: ReturnFire) -> None:
    state = stage.state
    _openings(offers, stage, ask.plane(state), state.planes[state.attack.attacker], "gunner")
    _pass_button(offers, stage)


def _answer(offers: Offers, stage: Stage, ask: Answer) -> None:
    state, exchange, plane = stage.state, stage.state.exchange, ask.plane(stage.state)
    opener, opening = state.planes[exchange.opener], state.setup.card(exchange.cards[0])
    rival = opener if exchange.opener_leads else state.planes[exchange.other]
    for card in _playable(stage, plane):
        _card(offers, stage, card, None if exchange.aim == "gunner" else rival)
    if opening.is_gun:
        target = state.planes[exchange.other]
        damage = gun_damage(opening, opener, target, exchange.aim)
        offers.scene.previews.append(forecasts.threat_forecast(state, opening, target, damage))
    _pass_button(offers, stage)


def _play_cards(offers: Offers, stage: Stage, ask: PlayCards) -> None:
    state, moves, leader = stage.state, stage.state.setup.moves, ask.plane(stage.state)
    rolls = [move for move in state.legal() if moves.roll_up.has(move) or moves.roll_down.has(move)]
    if offers.focus == "roll" and rolls:
        _aim_roll(offers, stage, leader, rolls)
        return
    attacking = stage
    if state.attack.target == NONE:
        _targets(offers, stage, leader)
        if leader.opponent != NONE:  # its target goes without saying
            attacking = stage.after(moves.target.of(leader.opponent)) or stage
    if (target := attacking.state.attack.target) == NONE:
        for card in _playable(stage, leader):
            _card(offers, stage, card, None)
    else:
        aim: Aim = "gunner" if leader.position < NEUTRAL else "attack"
        _openings(offers, attacking, leader, state.planes[target], aim)
    for move in rolls:
        row = moves.table.verb_of(move).arg(move)
        offers.cards[row], offers.ribbons[row] = Action("Vertical Roll…", focus="roll"), "climb or dive"
    _end_turn(offers, stage)
    if state.allows(moves.release):
        offers.scene.buttons.append(stage.action(moves.release))


def _aim_roll(offers: Offers, stage: Stage, leader: Plane, rolls: list[int]) -> None:
    state, moves = stage.state, stage.state.setup.moves
    rival = None if leader.opponent == NONE else state.planes[leader.opponent]
    offers.scene.prompt = "Vertical Roll: climb for free, or dive and draw a card."
    offers.levels = {}
    for move in rolls:
        card = state.setup.rows[moves.table.verb_of(move).arg(move)]
        action = stage.action(move, previews=(forecasts.card_forecast(state, card, rival),))
        offers.levels[leader.altitude + (1 if moves.roll_up.has(move) else -1)] = action
    offers.scene.buttons.append(BACK)


def _end_turn(offers: Offers, stage: Stage) -> None:
    """The buttons that leave this step: for a strike, for the discards, or for the end of the turn."""
    scene, pass_ = offers.scene, stage.state.setup.moves.pass_
    ahead = stage.after_passing()
    if ahead and isinstance(ahead.ask, Strike):
        _strike(offers, ahead, ahead.ask)
    elif ahead and ahead.state.allows(pass_):
        scene.buttons += [ahead.action(pass_, primary=True), stage.action(pass_, "Discard first…")]
    else:
        scene.buttons.append(stage.action(pass_, "End the turn", primary=True))


def _strike(offers: Offers, stage: Stage, ask: Strike) -> None:
    state, moves, plane = stage.state, stage.state.setup.moves, ask.plane(stage.state)
    flak, title = forecasts.flak_forecast(state, plane), "The run, if the flak changes nothing"
    runs = {moves.strafe: forecasts.strafing_forecast(state, plane, plane.store == "rockets", title)}
    if state.allows(moves.bomb):
        runs = {moves.bomb: forecasts.bombing_forecast(state, plane, title), **runs}
    for move, run in runs.items():
        words = f"{ask.describe(state, move)} with {state.callsign(plane)}"
        action = stage.action(
            move, words, previews=(flak, run), primary=offers.target is None and plane.store != "none"
        )
        offers.scene.buttons.append(action)
        offers.target = offers.target or action
    offers.scene.previews += offers.scene.buttons[-len(runs)].previews
    offers.scene.buttons.append(stage.action(moves.pass_, primary=plane.store == "none"))


def _fire_rockets(offers: Offers, stage: Stage, ask: FireRockets) -> None:
    state, moves = stage.state, stage.state.setup.moves
    for move, rockets in ((moves.rockets, True), (moves.pass_, False)):
        preview = forecasts.strafing_forecast(state, ask.plane(state), rockets, ask.describe(state, move))
        offers.scene.buttons.append(stage.action(move, previews=(preview,), primary=rockets))
    offers.target = offers.scene.buttons[0]
    offers.scene.previews += offers.target.previews


def _discard(offers: Offers, stage: Stage, ask: Discard | Pay) -> None:
    state, moves = stage.state, stage.state.setup.moves
    for card in state.held(ask.plane(state)):
        offers.cards[card.row], offers.ribbons[card.row] = stage.action(moves.discard.of(card.row)), "discard"
    if state.allows(moves.pass_):
        _pass_button(offers, stage)


def _may_follow(offers: Offers, stage: Stage, ask: MayFollow) -> None:
    state, moves = stage.state, stage.state.setup.moves
    follow = stage.action(moves.follow, primary=True)
    offers.levels[state.planes[ask.plane(state).opponent].altitude] = follow
    offers.scene.buttons += [follow, stage.action(moves.pass_)]


def _roll_out(offers: Offers, stage: Stage, ask: RollOut) -> None:
    state = stage.state
    forecast = forecasts.fire_forecast(state, ask.plane(state))
    for card in state.held(ask.plane(state)):
        offers.cards[card.row] = stage.action(state.setup.moves.roll_down.of(card.row), previews=(forecast,))
        offers.ribbons[card.row] = "test again"
    offers.scene.previews.append(forecast)
    _pass_button(offers, stage)


CONTROLS: dict[type, Callable[[Offers, Stage, Any], None]] = {
    Pick: _pick,
    ChooseAltitudes: _choose_altitudes,
    NameElement: _name_element,
    Leave: _leave,
    WingmanTarget: _wingman_target,
    WingmanCards: _wingman_cards,
    ReturnFire: _return_fire,
    Answer: _answer,
    ChangeAltitude: _change_altitude,
    Pay: _discard,
    MayFollow: _may_follow,
    RollOut: _roll_out,
    PlayCards: _play_cards,
    Strike: _strike,
    FireRockets: _fire_rockets,
    Discard: _discard,
}
