"""What each roll needs, and what it did."""

from typing import Any

from fogline.engine.companion.briefing import Briefing, Inputs
from fogline.games.bulge.names import SIDES
from fogline.games.bulge.phases.air import aircraft_in_words
from fogline.games.bulge.procedures import AircraftLosses, Dogfight, GroundLosses, Initiative
from fogline.games.bulge.rules.volleys import destroyed_in, driven_back_in

DEFENDERS = ("infantry", "tanks", "artillery")


def _hits_on(inputs: Inputs) -> str:
    return f"{inputs['hit_on']} or less hits, and every hit is counted along the combat strip for you"


def losses_in_a_sentence(losses: GroundLosses, inputs: Inputs, who: str, whom: str) -> str:
    lost, driven = destroyed_in(losses), driven_back_in(losses)
    sentences = [f"{whom} lost {lost.in_words()}."] * bool(lost.pieces())
    sentences += [f"{driven.in_words()} must retreat."] * bool(driven.pieces())
    is_cleared = losses.cleared and any(inputs[kind] for kind in DEFENDERS) and whom != "The attackers"
    return " ".join(sentences + ["The hex is cleared."] * is_cleared) or "Nothing was hit."


def _assigned(hits: Any, inputs: Inputs, who: str, whom: str) -> str:
    ground = losses_in_a_sentence(GroundLosses._make(hits[: len(GroundLosses._fields)]), inputs, who, whom)
    aircraft = AircraftLosses(hits.fighters_destroyed, hits.bombers_destroyed)
    return _flak(aircraft, inputs, who, whom) if any(aircraft) else ground


def _flak(losses: AircraftLosses, inputs: Inputs, who: str, whom: str) -> str:
    return f"The fire shot down {aircraft_in_words(*losses)}." if any(losses) else "No aircraft was hit."


def _dogfight(fight: Dogfight, inputs: Inputs, who: str, whom: str) -> str:
    if fight.winner == "none":
        return "No aircraft is left in the sky."
    left = aircraft_in_words(fight[0] + fight[2], fight[1] + fight[3])
    return f"The {SIDES[fight.winner == 'allies']} held the sky, with {left}."


def _initiative(rolled: Initiative, inputs: Inputs, who: str, whom: str) -> str:
    if rolled.winner == "none":
        return "No aircraft fly yet."
    return f"The {SIDES[rolled.winner == 'allies']} will go first."


PARTIES = "The attackers", "The defenders"
BRIEFINGS = {
    "ground-attack": Briefing(losses_in_a_sentence, _hits_on, PARTIES),
    "air-strike": Briefing(losses_in_a_sentence, _hits_on, PARTIES),
    "assign-hits": Briefing(
        _assigned, parties=PARTIES, in_sight=(*DEFENDERS, *(f"face_{face}" for face in range(1, 7)))
    ),
    "anti-aircraft": Briefing(_flak, _hits_on),
    "dogfight": Briefing(
        _dogfight,
        lambda inputs: f"The Axis rolls first, a die for each aircraft, and {inputs['hit_on']} or less hits",
        is_for_both_sides=True,
    ),
    "initiative": Briefing(
        _initiative, lambda inputs: "The first is the Axis die, and the higher wins", is_for_both_sides=True
    ),
}
