"""A short tip for each mechanism, when it first comes up."""

from fogline.base.words import counted
from fogline.drawing.scene import Tip
from fogline.games.flames.phases.altitude import ChangeAltitude, MayFollow
from fogline.games.flames.phases.attack import ReturnFire
from fogline.games.flames.phases.briefing import ChooseAltitudes, Pick
from fogline.games.flames.phases.card_play import PlayCards
from fogline.games.flames.phases.discard_and_draw import Discard
from fogline.games.flames.phases.exchange import Answer
from fogline.games.flames.phases.strike import Strike
from fogline.games.flames.phases.wingman import WingmanCards
from fogline.games.flames.rules.critical_hits import critical_readings
from fogline.games.flames.state import Flames

FOR_QUESTION: dict[type, Tip] = {
    ChooseAltitudes: Tip(
        "flames.setup.hands",
        "Only aircraft at one altitude can fight. Start high and each dive will earn you a card.",
    ),
    ChangeAltitude: Tip(
        "flames.altitude.change",
        "Before it attacks, an element may move one level. A dive draws a card, and a climb costs one.",
    ),
    WingmanCards: Tip(
        "flames.wingman.cards",
        "A wingman's guns need no bursts, and its cards are thrown away afterwards: play all that you can.",
    ),
    Answer: Tip(
        "flames.play.exchange",
        "An answer cancels the last card, unless it is answered in turn. Save some for worse.",
    ),
    ReturnFire: Tip(
        "flames.gunner.attack",
        "A gunner or turret shoots before the attacker does, and cannot reply if the shot is answered.",
    ),
    MayFollow: Tip("flames.altitude.follow", "Follow, or lose your position."),
    Strike: Tip(
        "flames.strike.step", "The flak fires first. An aircraft that is crippled loses its rockets."
    ),
    Discard: Tip("flames.turn.discard", "The draw stops when the hand is full, so drop what you cannot use."),
}
STRIKE_ROUND = Tip(
    "flames.strike.target",
    "This is a strike round. An aircraft at low or very low may attack the target, "
    "but not if it attacks an aircraft in the same turn.",
)
CRIPPLED = Tip(
    "flames.damage.flip",
    "A crippled aircraft is weaker, and gives the enemy points. Disengaging costs no more.",
)
FIRE = Tip(
    "flames.critical.fire",
    "A burning aircraft must dive each turn and turn up a card: blue saves it, white destroys it, and on red "
    "it burns on. With no room left to dive, it crashes.",
)


def _critical(state: Flames) -> Tip:
    return Tip(
        "flames.critical.trigger",
        f"After a hit for {state.setup.critical_damage} or more a card is turned up. "
        f"{critical_readings(state).capitalize()} means critical hits.",
    )


def _for_question(state: Flames) -> Tip | None:
    ask, setup = state.asking(), state.setup
    if isinstance(ask, Pick):
        cost = f", and cost {counted(setup.load_penalty, 'card')} a turn while they are carried"
        return Tip(
            "flames.store.loaded",
            f"Bombs and rockets are used once{cost if setup.load_penalty else ''}. "
            "Anti-tank guns and gun pods cost no cards, and add to every strafing run.",
        )
    if isinstance(ask, PlayCards):
        return Tip(
            "flames.play.guns",
            f"Maneuver first: advantaged {setup.position_bonuses}. Then spend the bursts on gun cards. "
            "Over each card is the chance that the enemy holds an answer.",
        )
    return FOR_QUESTION.get(type(ask))


def tips_for(state: Flames, seat: int | None) -> list[Tip]:
    mine = [plane for plane in state.planes if plane.side == seat and plane.flying]
    found = [
        (state.round in state.setup.strike_rounds and seat == state.setup.mission_side, STRIKE_ROUND),
        (any(plane.fire != "none" for plane in state.planes), FIRE),
        (any(purpose == "check" for purpose, _ in state.deck.turned), _critical(state)),
        (any(state.crippled(plane) for plane in mine), CRIPPLED),
    ]
    asked = _for_question(state) if seat == state.to_act else None
    return ([asked] if asked else []) + [tip for applies, tip in found if applies]
