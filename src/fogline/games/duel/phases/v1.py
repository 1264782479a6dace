"""Baby Blitz: each V1 launches, is steered, and dives on a city. Then the German strikes are scored."""

from dataclasses import dataclass
from typing import Final

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.state import Step
from fogline.games.duel.names import GERMAN, LOW, V1_TITLES
from fogline.games.duel.phases.he177 import RaiderAsk, land_he177
from fogline.games.duel.pieces import V1
from fogline.games.duel.procedures import Strike, strike
from fogline.games.duel.rules.news import gain_from, over_hex, points_for
from fogline.games.duel.state import Duel

LAST_LAUNCH_TURN: Final = 5
HEXES_A_MOVE: Final = 2
MOST_MOVES: Final = 4
STRIKES_A_CITY: Final = 2

LAUNCH_FIRST: Final = Refusal(
    "duel.blitz.v1-move", f"A V1 first launches, by turn {LAST_LAUNCH_TURN} at the latest."
)
TOO_FAR: Final = Refusal("duel.blitz.v1-move", "A V1 flies one hex at a time, and two at most.")
NO_CITY: Final = Refusal("duel.blitz.v1-strike", "A V1 can strike only a British city in its own hex.")
CITY_TAKEN: Final = Refusal(
    "duel.blitz.strike-limit", "Two raiders are already striking this city this turn."
)


def why_not_dive(state: Duel, at: int) -> Refusal | None:
    """duel.blitz.strike-limit, unless duel.optional.unrestricted lifts it."""
    if at not in state.setup.british_cities:
        return NO_CITY
    strikes = int(state.he177.is_striking() and state.he177.hex == at)
    strikes += sum(v1.diving and v1.hex == at for v1 in state.v1s)
    return None if strikes < STRIKES_A_CITY or state.setup.rules.unrestricted_bombing else CITY_TAKEN


def why_not_hold_back(state: Duel) -> Refusal | None:
    return None if state.turn < LAST_LAUNCH_TURN else LAUNCH_FIRST


def ways_onward(state: Duel, v1: V1) -> list[int]:
    return state.setup.onward_moves[v1.hex] if len(v1.path) <= HEXES_A_MOVE else []


@dataclass(frozen=True)
class FlyV1(RaiderAsk):
    number: int

    def applies(self, state: Duel) -> bool:
        return not state.v1s[self.number].finished

    def choices(self, state: Duel) -> list[int]:
        moves, v1 = state.setup.moves, state.v1s[self.number]
        if not v1.launched:
            return [moves.launch.of()] + ([moves.pass_.of()] if why_not_hold_back(state) is None else [])
        dives = [moves.dive.of()] if why_not_dive(state, v1.hex) is None else []
        return [moves.hold.of(), *dives, *ways_onward(state, v1)]

    def play(self, state: Duel, move: int, dice: Dice) -> None:
        moves, v1, title = state.setup.moves, state.v1s[self.number], V1_TITLES[self.number]
        if moves.onward.has(move):
            v1.hex = moves.onward.arg(move)
            v1.path += (v1.hex,)
            if log := dice.log:
                log.tell("duel.blitz.v1-move", f"{title} flies to {state.setup.name_of(v1.hex)}.")
            state.then(self)
        elif moves.launch.has(move):
            v1.launched = True
            if log := dice.log:
                words = f"{title} is launched in {state.setup.name_of(v1.hex)}."
                log.tell("duel.blitz.v1-move", words, cue=over_hex(v1.hex, "A V1 is launched", "Launched"))
        elif v1.launched:
            v1.moves += 1
            v1.diving = moves.dive.has(move)

    def discloses(self, state: Duel, move: int) -> bool:
        """Only the last V1's move can end the turn."""
        last = all(v1.finished for v1 in state.v1s[self.number + 1 :])
        return last and not state.setup.moves.onward.has(move)

    def why_not(self, state: Duel, move: int) -> Refusal | None:
        moves, v1 = state.setup.moves, state.v1s[self.number]
        if not v1.launched:
            if moves.pass_.has(move):
                return why_not_hold_back(state)
            return None if moves.launch.has(move) else LAUNCH_FIRST
        if moves.dive.has(move):
            return why_not_dive(state, v1.hex)
        return None if moves.hold.has(move) or move in ways_onward(state, v1) else TOO_FAR

    def prompt(self, state: Duel) -> str:
        v1, title = state.v1s[self.number], V1_TITLES[self.number]
        if v1.launched:
            return f"Steer {title} to a British city. This is move {v1.moves + 1} of its {MOST_MOVES}."
        if why_not_hold_back(state) is None:
            return f"Launch {title}, or hold it back. It must go by turn {LAST_LAUNCH_TURN}."
        return f"{title} must be launched now."

    def describe(self, state: Duel, move: int) -> str:
        setup, moves = state.setup, state.setup.moves
        if moves.onward.has(move):
            return f"Fly to {setup.name_of(moves.onward.arg(move))}"
        if moves.dive.has(move):
            return f"Strike {setup.city_names[state.v1s[self.number].hex]}"
        return (
            "Launch" if moves.launch.has(move) else "End the move" if moves.hold.has(move) else "Hold it back"
        )


def he177_strike_on(state: Duel, at: int, low: bool, dice: Dice) -> Strike:
    weather, setup = state.weather(), state.setup
    value, richer = setup.british_cities[at].he177, setup.rules.richer_he177
    return strike(
        dice,
        raid="he177",
        value=value,
        low=low,
        sky=weather.sky[at],
        fog=weather.fog[at],
        richer=richer,
        **setup.rules.strike_numbers,
    )


def v1_strike_on(state: Duel, at: int, dice: Dice) -> Strike:
    return strike(
        dice, raid="v1", value=state.setup.british_cities[at].v1, **state.setup.rules.strike_numbers
    )


def score_strike(state: Duel, name: str, title: str, at: int, raid: Strike, dice: Dice) -> None:
    state.score(GERMAN, raid.german_vp)
    if log := dice.log:
        words = f"{title} strikes {state.setup.city_names[at]}: German +{raid.german_vp}."
        source = "He177's strike" if name == "he177" else "V1 strikes"
        gain = gain_from(state, log, raid, GERMAN, raid.german_vp, source)
        cue = over_hex(at, f"{title} strikes", points_for(GERMAN, raid.german_vp), name)
        log.report(raid, words, rule="duel.blitz.german-strike", cue=cue, gains=[gain])


@dataclass(frozen=True)
class RaidersStrike(Step):
    def run(self, state: Duel, dice: Dice) -> None:
        he177 = state.he177
        if he177.is_striking():
            raid = he177_strike_on(state, he177.hex, he177.altitude == LOW, dice)
            score_strike(state, "he177", "The He177", he177.hex, raid, dice)
        for number, v1 in enumerate(state.v1s):
            if v1.diving:
                raid = v1_strike_on(state, v1.hex, dice)
                score_strike(state, f"v1-{number}", V1_TITLES[number], v1.hex, raid, dice)
            elif v1.moves == MOST_MOVES and not v1.finished and (log := dice.log):
                words = f"{V1_TITLES[number]} runs out of fuel and falls."
                log.tell("duel.blitz.v1-strike", words, cue=over_hex(v1.hex, "A V1 falls short", "Lost"))
            v1.finished = v1.finished or v1.diving or v1.moves == MOST_MOVES
            v1.diving = False
        land_he177(state, dice)
