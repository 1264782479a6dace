"""A short tip for each mechanism, when it first comes up."""

from fogline.drawing.scene import Tip
from fogline.games.flames.phases.altitude import ChangeAltitude, MayFollow
from fogline.games.flames.phases.attack import ReturnFire
from fogline.games.flames.phases.briefing import ChooseAltitudes, Pick
from fogline.games.flames.phases.card_play import PlayCards
from fogline.games.flames.phases.discard_and_draw import Discard
from fogline.games.flames.phases.exchange import Answer
from fogline.games.flames.phases.strike import Strike
from fogline.games.flames.phases.wingman import WingmanCards
from fogline.games.flames.state import Flames

FOR_QUESTION: dict[type, Tip] = {
    Pick: Tip(
        "flames.store.loaded",
        "Bombs and rockets are used once, and cost a card a turn while they are carried. "
        "Anti-tank guns and gun pods cost none, and add to every strafing run.",
    ),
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
    PlayCards: Tip(
        "flames.play.guns",
        "Maneuver first: advantaged adds 1 burst, and tailing 3. Then spend the bursts on gun cards. "
        "Over each card is the chance that the enemy holds an answer.",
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
CRITICAL = Tip(
    "flames.critical.trigger",
    "After a hit for 2 or more a card is turned up. Direct or vital means critical hits.",
)
FIRE = Tip(
    "flames.critical.fire",
    "A burning aircraft must dive and turn up a card: blue saves it, white destroys it.",
)


def tips_for(state: Flames, seat: int | None) -> list[Tip]:
    mine = [plane for plane in state.planes if plane.side == seat and plane.flying]
    found = [
        (state.round in state.setup.strike_rounds and seat == state.setup.mission_side, STRIKE_ROUND),
        (any(plane.fire != "none" for plane in state.planes), FIRE),
        (any(purpose == "check" for purpose, _ in state.deck.turned), CRITICAL),
        (any(state.crippled(plane) for plane in mine), CRIPPLED),
    ]
    asked = FOR_QUESTION.get(type(state.asking())) if seat == state.to_act else None
    return ([asked] if asked else []) + [tip for applies, tip in found if applies]
