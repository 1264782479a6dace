"""The controls of the set-up, and of the short questions that interrupt a turn."""

from msgspec.structs import replace

from fogline.base.words import counted
from fogline.drawing.scene import Action, Preview
from fogline.engine.odds.calculation import percent
from fogline.games.flames.names import COUNTER, LEVELS, NEUTRAL, UNCHOSEN, Aim
from fogline.games.flames.phases.altitude import MayFollow, Pay
from fogline.games.flames.phases.attack import ReturnFire
from fogline.games.flames.phases.briefing import ChooseAltitudes, Pick
from fogline.games.flames.phases.discard_and_draw import Discard, cards_earned, room_in_hand
from fogline.games.flames.phases.engine_fire import RollOut
from fogline.games.flames.phases.exchange import Answer, gun_damage
from fogline.games.flames.phases.sequence import NameElement
from fogline.games.flames.phases.strike import FireRockets
from fogline.games.flames.phases.wingman import WingmanCards
from fogline.games.flames.pieces import Plane
from fogline.games.flames.procedures import QUIET
from fogline.games.flames.rules.cards import Card
from fogline.games.flames.rules.position import GAINS
from fogline.games.flames.scene import forecasts, info
from fogline.games.flames.scene.builder import DISCARD, Picked, SkyBuilder, Stage, key_of
from fogline.games.flames.state import Flames
from fogline.scenes.gesture import rehearse

# The set-up


def pick(builder: SkyBuilder, stage: Stage, ask: Pick) -> None:
    for move in stage.state.legal():
        leader = rehearse(stage.state, move)[0].leader(ask.element)
        action, previews = stage.action(move), []
        if leader.store != "none":
            notes = [info.store_note(stage.state, leader), *info.load_notes(stage.state, leader)]
            previews.append(Preview(action.label, " ".join(note.text for note in notes), notes[0].rule))
        builder.picks.append((leader, replace(action, previews=tuple(previews))))
        builder.scene.previews += previews
        builder.offer(action)


def choose_altitudes(builder: SkyBuilder, stage: Stage, ask: ChooseAltitudes) -> None:
    state, scene, moves = stage.state, builder.scene, stage.state.setup.moves
    scene.helper = "Set up for me"
    placed = {each.element: each for each in ask.leaders(state) if each.altitude != UNCHOSEN}
    leader = builder.actor = placed.get(builder.focus.element) or ask.unplaced(state)
    if leader is None:
        for element in placed:
            for plane in state.members(element):
                builder.grip(plane, builder.pick(f"Move {state.element_name(element)}", Picked(element)))
        scene.prompt = "Take off, or pick an element to start it at another altitude."
        builder.button(moves.ready, primary=True)
        return
    scene.prompt = f"Choose, in secret, the starting altitude of {state.element_name(leader.element)}."
    verb = moves.start if leader.altitude == UNCHOSEN else moves.restart
    for level in state.setup.starting_levels(leader.model):
        builder.levels[level] = "Start here", stage.action(verb.of(leader.element, level))
        builder.button(verb.of(leader.element, level), label=LEVELS[level].capitalize())


def name_element(builder: SkyBuilder, stage: Stage, ask: NameElement) -> None:
    state, go = stage.state, stage.state.setup.moves.go
    for plane in state.planes:
        if plane.role != "formation" and plane.side == ask.side:
            builder.grip(plane, stage.action(go.of(plane.element)))
    for move in state.legal():
        builder.button(move, label=state.element_name(go.arg(move)))


# Cards


def playable(state: Flames, plane: Plane) -> list[Card]:
    return state.held(plane) + [state.setup.counter] * (plane.throttles > 0)


def move_of(state: Flames, card: Card) -> int:
    moves = state.setup.moves
    return moves.throttle if card.number == COUNTER else moves.play.of(card.row)


def light_card(
    builder: SkyBuilder, state: Flames, card: Card, action: Action, rival: Plane | None, damage: int = 0
) -> None:
    """Offers a card or counter, with the chance that `rival` can answer it."""
    if not action.refusal:
        preview = forecasts.card_forecast(state, card, rival, damage)
        action = replace(action, previews=(preview, *action.previews))
        risk = percent(forecasts.chance_of_answer(state, card, rival))
        builder.ribbons[key_of(card)] = (f"{risk} answer", risk)
    builder.cards[key_of(card)] = action


def offer_openings(builder: SkyBuilder, stage: Stage, plane: Plane, target: Plane, aim: Aim) -> None:
    for card in playable(stage.state, plane):
        damage = gun_damage(card, plane, target, aim) if card.is_gun else 0
        action = stage.action(move_of(stage.state, card), warning=spoiling(stage.state, plane, card, target))
        light_card(builder, stage.state, card, action, target, damage)


def spoiling(state: Flames, plane: Plane, card: Card, target: Plane) -> str:
    """flames.position.third-party: a warning, if the card would only cost a friend its position."""
    if (
        card.type not in GAINS
        or target.position >= NEUTRAL
        or state.planes[target.opponent].element == plane.element
    ):
        return ""
    friend = state.callsign(state.planes[target.opponent])
    return f"If it works, it only ends the position that your {friend} has on {state.callsign(target)}."


def offer_lone_card(builder: SkyBuilder) -> None:
    """A choice among several cards is the player's own, so only a lone one gets the main button."""
    lit = [action for action in builder.cards.values() if not action.refusal]
    if len(lit) == 1 and lit[0].moves:
        builder.offer(replace(lit[0], primary=True, previews=()))


def _card_or_pass(builder: SkyBuilder, stage: Stage, words: str = "", warning: str = "") -> None:
    """Passing is the main button only where no card can be played, and then needs no warning."""
    offer_lone_card(builder)
    choice = bool(builder.ribbons)
    builder.button(stage.state.setup.moves.pass_, label=words, warning=warning * choice, primary=not choice)


def wingman_cards(builder: SkyBuilder, stage: Stage, ask: WingmanCards) -> None:
    state = stage.state
    wingman, target = ask.plane(state), state.planes[state.attack.target]
    offer_openings(builder, stage, wingman, target, "attack")
    if builder.ribbons:
        builder.scene.prompt = (
            f"{state.callsign(wingman)} attacks {state.callsign(target)}. "
            "Play a lit card: a wingman needs no bursts."
        )
    _card_or_pass(builder, stage, warning=f"{state.callsign(wingman)} throws away a card that it could play.")


def return_fire(builder: SkyBuilder, stage: Stage, ask: ReturnFire) -> None:
    state = stage.state
    plane, attacker = ask.plane(state), state.planes[state.attack.attacker]
    offer_openings(builder, stage, plane, attacker, "gunner")
    if builder.ribbons:
        builder.scene.prompt = (
            f"{state.callsign(attacker)} attacks {state.callsign(plane)}, whose {ask.guns(state)} may fire "
            f"first, with {counted(ask.bursts_left(state), 'burst')}."
        )
    _card_or_pass(builder, stage, warning=f"{state.callsign(plane)} gives up a free shot at its attacker.")


def answer(builder: SkyBuilder, stage: Stage, ask: Answer) -> None:
    state, exchange, plane = stage.state, stage.state.exchange, ask.plane(stage.state)
    opener, other = state.planes[exchange.opener], state.planes[exchange.other]
    opening, rival = state.setup.card(exchange.cards[0]), opener if exchange.opener_leads else other
    for card in playable(state, plane):
        action = stage.action(move_of(state, card))
        light_card(builder, state, card, action, None if exchange.aim == "gunner" else rival)
    stake, words, warning = f"Unanswered, it cancels your {opening}.", "Pass", ""
    if opening.is_gun:
        damage = gun_damage(opening, opener, other, exchange.aim)
        builder.scene.previews.append(forecasts.threat_forecast(state, opening, other, damage))
        if exchange.opener_leads:
            stake, words = forecasts.hit_in_words(state, plane, damage), f"Take {damage} damage"
            warning = forecasts.cost_of_hit(state, plane, damage)
    elif exchange.opener_leads:
        stake = forecasts.maneuver_in_words(state, opening)
    deed = f"plays {opening} at" if len(exchange.cards) == 1 else f"answers with {ask.last(state)}, against"
    choice = "Answer with a lit card?" if builder.ribbons else "You have no answer."
    builder.scene.prompt = f"{state.callsign(rival)} {deed} {state.callsign(plane)}. {stake} {choice}"
    _card_or_pass(builder, stage, words, warning)


def discard(builder: SkyBuilder, stage: Stage, ask: Discard | Pay) -> None:
    state, moves, leader = stage.state, stage.state.setup.moves, ask.plane(stage.state)
    for card in state.held(leader):
        builder.cards[card.row] = stage.action(moves.discard.of(card.row))
        builder.ribbons[card.row] = (DISCARD,)
    if isinstance(ask, Pay):
        cards = counted(ask.cards, "card")
        builder.scene.prompt = f"{state.callsign(leader)} pays for that move: pick {cards} to discard."
    else:
        earned, room = cards_earned(state, leader, QUIET), room_in_hand(state, leader)
        if room >= 0:
            builder.scene.prompt = (
                f"{state.callsign(leader)} can draw {earned}, and has room for {room}. "
                "Pick cards to discard, or end the turn."
            )
        builder.button(moves.pass_, label="End the turn", primary=True)


# Other questions


def may_follow(builder: SkyBuilder, stage: Stage, ask: MayFollow) -> None:
    state, moves = stage.state, stage.state.setup.moves
    words = f"{'▲' if ask.upward(state) else '▼'} Follow"
    builder.levels[state.planes[ask.plane(state).opponent].altitude] = words, stage.action(moves.follow)
    builder.scene.prompt = f"{ask.prompt(state)} If not, it loses its position."
    builder.button(moves.follow, primary=True)
    builder.button(moves.pass_)


def roll_out(builder: SkyBuilder, stage: Stage, ask: RollOut) -> None:
    state = stage.state
    forecast = forecasts.fire_forecast(state, ask.plane(state))
    for card in state.held(ask.plane(state)):
        move = state.setup.moves.roll_down.of(card.row)
        builder.cards[card.row] = stage.action(move, previews=(forecast,))
        if stage.allows(move):
            builder.ribbons[card.row] = ("test again", "test")
    builder.scene.previews.append(forecast)
    _card_or_pass(builder, stage)


def fire_rockets(builder: SkyBuilder, stage: Stage, ask: FireRockets) -> None:
    state, moves, plane = stage.state, stage.state.setup.moves, ask.plane(stage.state)
    last_chance = state.round == max(state.setup.strike_rounds)
    for move, rockets in ((moves.rockets, True), (moves.pass_, False)):
        builder.scene.previews.append(
            forecasts.strafing_forecast(state, plane, rockets, ask.describe(state, move))
        )
        warning = "This is its last chance to fire the rockets." * (last_chance and not rockets)
        builder.button(move, warning=warning, primary=rockets)
