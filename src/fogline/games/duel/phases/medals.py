"""Medals: how they are earned, and the four occasions that exist only to spend them.

The other two uses are parts of a move: see `rules.squadron_actions` and `rules.mosquito_drops`.
"""

from dataclasses import dataclass
from typing import Final

from fogline.base.errors import Refusal
from fogline.base.words import counted
from fogline.engine.dice import Dice
from fogline.engine.state import Step
from fogline.games.duel.moves import MOST_MEDALS_OFFERED
from fogline.games.duel.names import (
    AIMS,
    AIRFIELD,
    BRITISH,
    FLAK,
    GERMAN,
    MARKERS,
    MIRROR,
    RADAR,
    RAIL_FLAK,
    SEARCHLIGHT,
    SIDES,
    TITLES,
    mid_sentence,
)
from fogline.games.duel.phases.asks import BritishAsk, GermanAsk, unless_allowed
from fogline.games.duel.rules.bomber_combat import intercept, interception_of
from fogline.games.duel.rules.news import over_hex
from fogline.games.duel.rules.rail_flak import heavy_rail_flak
from fogline.games.duel.rules.squadron_flights import NO_DICE
from fogline.games.duel.state import Duel, Hexes, with_one_more

SUPPRESSIBLE: Final = (FLAK, SEARCHLIGHT, RADAR)
MOST_STAKED: Final = 20

NOT_BOMBED: Final = Refusal("duel.medal.repair", "First repair what has been bombed, or pass.")
MIRROR_FIRST: Final = Refusal(
    "duel.blitz.mirror", "Repair the sound mirror there before flak or searchlights."
)
NOBODY_AIRBORNE: Final = Refusal(
    "duel.medal.stake", "A medal can be staked only where a squadron is airborne."
)
FULLY_STAKED: Final = Refusal("duel.medal.stake", f"A hex holds {MOST_STAKED} staked medals at most.")


def award(state: Duel, side: int, medals: int, rule: str, reason: str, dice: Dice) -> None:
    """duel.medal.keep: they can be spent from the next turn."""
    state.new_medals[side] += medals
    if medals and (log := dice.log):
        log.tell(rule, f"{reason}: {counted(medals, SIDES[side] + ' medal')}.")


@dataclass(frozen=True)
class EarnMedals(Step):
    """duel.blitz.two-bombers: the German earns once for each hex, the British once for the turn."""

    def run(self, state: Duel, dice: Dice) -> None:
        if not state.setup.rules.medals:
            return
        movers = [bomber for bomber in state.bombers if bomber.moved]
        for at in sorted({bomber.hex for bomber in movers}):
            medals = min(2, max(0, state.airborne_at(at) - 2))
            award(state, GERMAN, medals, "duel.medal.german", "A massed attack", dice)
        met = any(state.airborne_at(bomber.hex) for bomber in movers)
        if not met and any(bomber.flown > 1 and not bomber.is_on_last_card() for bomber in movers):
            medals = state.setup.rules.evasion_medals
            award(state, BRITISH, medals, "duel.medal.british", "No squadron finds the raid", dice)


def damage_to(state: Duel, aim: str) -> Hexes:
    return state.airfield_hits if aim == AIRFIELD else state.destroyed[aim]


def why_not_repair(state: Duel, aim: str, at: int) -> Refusal | None:
    if at not in damage_to(state, aim):
        return NOT_BOMBED
    if aim in (FLAK, SEARCHLIGHT) and at in state.destroyed[MIRROR]:
        return MIRROR_FIRST
    return None


def repairs_for(state: Duel) -> list[int]:
    verb, repairs = state.setup.moves.repair, []
    for number, aim in enumerate(AIMS):
        for at in sorted(set(damage_to(state, aim))):
            if why_not_repair(state, aim, at) is None:
                repairs.append(verb.of(number, at))
    return repairs


@dataclass(frozen=True)
class Repair(GermanAsk):
    def applies(self, state: Duel) -> bool:
        return state.medals[GERMAN] > 0 and bool(repairs_for(state))

    def choices(self, state: Duel) -> list[int]:
        return [state.setup.moves.pass_.of(), *repairs_for(state)]

    def play(self, state: Duel, move: int, dice: Dice) -> None:
        verb = state.setup.moves.repair
        if not verb.has(move):
            return
        aim, at = AIMS[verb.arg(move)], verb.arg(move, 1)
        if aim == AIRFIELD:
            state.airfield_hits = tuple([hit for hit in state.airfield_hits if hit != at])
        else:
            state.restore(aim, at)
        state.medals[GERMAN] -= 1
        if log := dice.log:
            words = f"A medal repairs the {TITLES[aim]} in {state.setup.name_of(at)}."
            log.tell("duel.medal.repair", words, cue=over_hex(at, "A German medal is spent", "Repaired"))
        state.then(self)

    def why_not(self, state: Duel, move: int) -> Refusal | None:
        moves = state.setup.moves
        if moves.repair.has(move):
            return why_not_repair(state, AIMS[moves.repair.arg(move)], moves.repair.arg(move, 1))
        return None if moves.pass_.has(move) else NOT_BOMBED

    def prompt(self, state: Duel) -> str:
        return f"Spend a medal to repair something, or go on. Medals: {state.medals[GERMAN]}."

    def describe(self, state: Duel, move: int) -> str:
        verb = state.setup.moves.repair
        if not verb.has(move):
            return "No repairs"
        return f"Repair the {TITLES[AIMS[verb.arg(move)]]} in {state.setup.name_of(verb.arg(move, 1))}"

    def phase(self, state: Duel) -> str:
        return "moving the squadrons"


def why_not_stake(state: Duel, at: int) -> Refusal | None:
    if not state.airborne_at(at):
        return NOBODY_AIRBORNE
    if state.stakes.count(at) >= MOST_STAKED:
        return FULLY_STAKED
    return None


def hexes_to_stake(state: Duel) -> list[int]:
    hexes = {squadron.hex for squadron in state.squadrons}
    return [at for at in sorted(hexes) if why_not_stake(state, at) is None]


@dataclass(frozen=True)
class StakeMedals(GermanAsk):
    def applies(self, state: Duel) -> bool:
        return state.medals[GERMAN] > 0 and state.raid_goes_on() and bool(hexes_to_stake(state))

    def choices(self, state: Duel) -> list[int]:
        moves = state.setup.moves
        return [moves.pass_.of()] + [moves.stake.of(at) for at in hexes_to_stake(state)]

    def play(self, state: Duel, move: int, dice: Dice) -> None:
        verb = state.setup.moves.stake
        if verb.has(move):
            state.stakes = with_one_more(state.stakes, verb.arg(move))
            state.medals[GERMAN] -= 1
            if log := dice.log:
                log.tell("duel.medal.stake", f"A medal is staked on {state.setup.name_of(verb.arg(move))}.")
            state.then(self)

    def why_not(self, state: Duel, move: int) -> Refusal | None:
        moves = state.setup.moves
        if moves.stake.has(move):
            return why_not_stake(state, moves.stake.arg(move))
        return None if moves.pass_.has(move) else NOBODY_AIRBORNE

    def prompt(self, state: Duel) -> str:
        return f"Stake medals where you expect the bomber, or go on. Medals: {state.medals[GERMAN]}."

    def describe(self, state: Duel, move: int) -> str:
        verb = state.setup.moves.stake
        return f"Stake a medal on {state.setup.name_of(verb.arg(move))}" if verb.has(move) else "Go on"

    def phase(self, state: Duel) -> str:
        return "moving the squadrons"


def suppressible_in(state: Duel, at: int) -> list[str]:
    kinds = [kind for kind in SUPPRESSIBLE if state.count(kind, at)]
    if heavy_rail_flak(state, at):
        kinds.append(RAIL_FLAK)
    return kinds


@dataclass(frozen=True)
class Suppress(BritishAsk):
    number: int

    def applies(self, state: Duel) -> bool:
        return state.medals[BRITISH] > 0 and bool(suppressible_in(state, state.bombers[self.number].hex))

    def choices(self, state: Duel) -> list[int]:
        moves, kinds = state.setup.moves, suppressible_in(state, state.bombers[self.number].hex)
        return [moves.pass_.of()] + [moves.suppress.of(MARKERS.index(kind)) for kind in kinds]

    def play(self, state: Duel, move: int, dice: Dice) -> None:
        verb, at = state.setup.moves.suppress, state.bombers[self.number].hex
        if verb.has(move):
            kind = MARKERS[verb.arg(move)]
            state.destroy(kind, at)
            state.medals[BRITISH] -= 1
            if log := dice.log:
                log.tell(
                    "duel.medal.suppress",
                    f"A medal knocks out a {TITLES[kind]} in {state.setup.name_of(at)}.",
                    cue=over_hex(at, "A British medal is spent", "Knocked out"),
                )
            state.then(self)

    def why_not(self, state: Duel, move: int) -> Refusal | None:
        return unless_allowed(
            state,
            move,
            "duel.medal.suppress",
            "A medal destroys a radar, flak or searchlight in the bomber's hex.",
        )

    def prompt(self, state: Duel) -> str:
        place = state.setup.name_of(state.bombers[self.number].hex)
        return f"Spend medals on the defences of {place}, or go on. Medals: {state.medals[BRITISH]}."

    def describe(self, state: Duel, move: int) -> str:
        verb = state.setup.moves.suppress
        return f"Destroy a {TITLES[MARKERS[verb.arg(move)]]}" if verb.has(move) else "Go on"

    def phase(self, state: Duel) -> str:
        return "spending medals"


def may_cancel(state: Duel, number: int) -> bool:
    if not state.medals[BRITISH] or state.bombers[number].hex in state.stakes:
        return False
    return interception_of(state, number, 0, NO_DICE).german_vp > 0


@dataclass(frozen=True)
class CancelInterception(BritishAsk):
    number: int

    def choices(self, state: Duel) -> list[int]:
        total = interception_of(state, self.number, 0, NO_DICE).german_vp
        most = min(total, state.medals[BRITISH], MOST_MEDALS_OFFERED)
        return [state.setup.moves.cancel.of(medals) for medals in range(most + 1)]

    def play(self, state: Duel, move: int, dice: Dice) -> None:
        intercept(state, self.number, state.setup.moves.cancel.arg(move), dice)

    def why_not(self, state: Duel, move: int) -> Refusal | None:
        return unless_allowed(
            state, move, "duel.medal.cancel", f"Spend from 0 to {len(self.choices(state)) - 1} medals."
        )

    def prompt(self, state: Duel) -> str:
        total = interception_of(state, self.number, 0, NO_DICE).german_vp
        title = mid_sentence(state.bomber_title(self.number))
        return f"Squadrons attack {title} for {total}. Each medal cancels 1. Medals: {state.medals[BRITISH]}."

    def describe(self, state: Duel, move: int) -> str:
        return f"Spend {counted(state.setup.moves.cancel.arg(move), 'medal')}"

    def phase(self, state: Duel) -> str:
        return "spending medals"
