"""Window, which blinds the radar, and the Wilde Sau, which needs none.

duel.sau.apart: a Wilde Sau is a marker and no squadron, so no other rule sees it.
"""

from dataclasses import dataclass
from typing import Final

from fogline.base.errors import Refusal
from fogline.base.words import counted
from fogline.engine.dice import Dice
from fogline.engine.state import Step
from fogline.games.duel.names import GERMAN, SEARCHLIGHT, mid_sentence
from fogline.games.duel.phases.asks import BritishAsk, GermanAsk, unless_allowed
from fogline.games.duel.pieces import Bomber
from fogline.games.duel.procedures import WildeSau, wilde_sau
from fogline.games.duel.rules.bomber_combat import facing, is_spoof, show_roles
from fogline.games.duel.rules.news import card_turned, gain_from, over_hex, points_for
from fogline.games.duel.rules.squadron_flights import NO_DICE
from fogline.games.duel.secrets import WINDOW_ANNOUNCED, WINDOW_TAKEN, most_windows
from fogline.games.duel.state import Duel, with_one_fewer, with_one_more

SORTIE_HEXES: Final = 2


@dataclass(frozen=True)
class TakeWindow(BritishAsk):
    def applies(self, state: Duel) -> bool:
        return state.setup.rules.window and most_windows(state) > 0

    def choices(self, state: Duel) -> list[int]:
        return [state.setup.moves.take_window.of(cards) for cards in range(most_windows(state) + 1)]

    def play(self, state: Duel, move: int, dice: Dice) -> None:
        state.windows = state.setup.moves.take_window.arg(move)
        state.settled += (WINDOW_TAKEN,)
        if log := dice.log:
            taken = f"In secret you take {counted(state.windows, 'Window card')}."
            log.tell("duel.window.choose", taken, only=self.seat(state))

    def why_not(self, state: Duel, move: int) -> Refusal | None:
        return unless_allowed(
            state, move, "duel.window.choose", f"First take from 0 to {most_windows(state)} Window cards."
        )

    def prompt(self, state: Duel) -> str:
        return (
            "Decide in secret whether to take Window. Each card blinds one hex, and is one of the route's "
            f"{state.setup.route_cards}."
        )

    def describe(self, state: Duel, move: int) -> str:
        cards = state.setup.moves.take_window.arg(move)
        return f"Take {counted(cards, 'Window card')}" if cards else "No Window"

    def phase(self, state: Duel) -> str:
        return "deciding on Window"


@dataclass(frozen=True)
class AnnounceWindow(Step):
    def run(self, state: Duel, dice: Dice) -> None:
        if state.setup.rules.window:
            state.settled += (WINDOW_ANNOUNCED,)
            if log := dice.log:
                log.tell("duel.window.choose", f"The British carry {counted(state.windows, 'Window card')}.")


def turn_window(state: Duel, bomber: Bomber, dice: Dice) -> None:
    if bomber.flown in bomber.plan.windows:
        state.windows -= bomber.plan.windows.count(bomber.flown)
        state.jammed = with_one_more(state.jammed, bomber.hex)
        if log := dice.log:
            lost = ", and the storm scatters it" if state.weather().sky[bomber.hex] == "storm" else ""
            cue = card_turned(
                "", "Window falls", bomber.hex, "Window", "Scattered" if lost else "Radar blind"
            )
            log.tell(
                "duel.window.plot", f"Window falls over {state.setup.name_of(bomber.hex)}{lost}.", cue=cue
            )


def saus_granted(state: Duel) -> int:
    campaign = state.setup.rules.campaign
    return campaign[state.night - 1][1] if campaign else min(1, state.windows)


@dataclass(frozen=True)
class DeployWildeSau(GermanAsk):
    def applies(self, state: Duel) -> bool:
        return len(state.saus) < saus_granted(state)

    def choices(self, state: Duel) -> list[int]:
        moves = state.setup.moves
        return [moves.wilde_sau.of(at) for at in state.setup.german_airfields] + [moves.pass_.of()]

    def play(self, state: Duel, move: int, dice: Dice) -> None:
        verb = state.setup.moves.wilde_sau
        if verb.has(move):
            state.saus = with_one_more(state.saus, verb.arg(move))
            if log := dice.log:
                log.tell("duel.sau.deploy", f"A Wilde Sau stands ready in hex {verb.arg(move)}.")
            state.then(self)

    def why_not(self, state: Duel, move: int) -> Refusal | None:
        return unless_allowed(state, move, "duel.sau.deploy", "A Wilde Sau starts on a German airfield.")

    def prompt(self, state: Duel) -> str:
        return "Choose an airfield for a Wilde Sau. It flies once, up to two hexes."

    def describe(self, state: Duel, move: int) -> str:
        verb = state.setup.moves.wilde_sau
        return f"Base a Wilde Sau in hex {verb.arg(move)}" if verb.has(move) else "Do without"

    def phase(self, state: Duel) -> str:
        return "placing the ground markers"


@dataclass(frozen=True)
class SendWildeSau(GermanAsk):
    def applies(self, state: Duel) -> bool:
        return bool(state.saus) and state.raid_goes_on()

    def choices(self, state: Duel) -> list[int]:
        moves, grid = state.setup.moves, state.setup.grid
        return [moves.pass_.of()] + [
            moves.sortie.of(number, at)
            for number, base in enumerate(state.saus)
            for at in grid.hexes
            if grid.distance(base, at) <= SORTIE_HEXES
        ]

    def play(self, state: Duel, move: int, dice: Dice) -> None:
        verb = state.setup.moves.sortie
        if verb.has(move):
            if log := dice.log:
                base = f"hex {state.saus[verb.arg(move)]}"
                cue = over_hex(verb.arg(move, 1), "A Wilde Sau takes off", "Wilde Sau", base)
                log.tell("duel.sau.sortie", f"{self.describe(state, move)}.", cue=cue)
            state.saus = with_one_fewer(state.saus, state.saus[verb.arg(move)])
            state.sorties = with_one_more(state.sorties, verb.arg(move, 1))
            state.then(self)

    def why_not(self, state: Duel, move: int) -> Refusal | None:
        return unless_allowed(
            state, move, "duel.sau.sortie", "A Wilde Sau flies up to two hexes from its airfield."
        )

    def prompt(self, state: Duel) -> str:
        return "Send a Wilde Sau to the hex that a bomber enters now, or keep it back. It flies only once."

    def describe(self, state: Duel, move: int) -> str:
        verb = state.setup.moves.sortie
        if not verb.has(move):
            return "Keep it back"
        place = state.setup.name_of(verb.arg(move, 1))
        return f"The Wilde Sau from hex {state.saus[verb.arg(move)]} flies to {place}"

    def phase(self, state: Duel) -> str:
        return "moving the squadrons"


def wilde_sau_in(state: Duel, at: int, over_target: bool, dice: Dice, spoof: bool = False) -> WildeSau:
    weather = state.weather()
    return wilde_sau(
        dice,
        markers=max(1, state.sorties.count(at)),
        over_target=over_target,
        sky=weather.sky[at],
        moon=weather.moon,
        summer=weather.summer,
        searchlights=facing(state, SEARCHLIGHT, at, spoof),
    )


def wilde_sau_against(state: Duel, bomber: Bomber, dice: Dice) -> WildeSau:
    return wilde_sau_in(state, bomber.hex, bomber.is_striking(), dice, is_spoof(state, bomber))


def wilde_sau_attacks(state: Duel, number: int, dice: Dice) -> None:
    """duel.sau.sortie: of two bombers it attacks the one against which it scores more."""
    bomber, last = state.bombers[number], state.bombers[-1]
    at = bomber.hex
    if at not in state.sorties:
        return
    if wilde_sau_in(state, at, bomber.is_striking(), NO_DICE).allowed:
        show_roles(state, dice)
    attack = wilde_sau_against(state, bomber, dice)
    if not attack.allowed or (
        last.moved and last.hex == at and wilde_sau_against(state, last, NO_DICE).german_vp > attack.german_vp
    ):
        return
    state.score(GERMAN, attack.german_vp)
    state.sorties = tuple([other for other in state.sorties if other != at])
    if log := dice.log:
        title = mid_sentence(state.bomber_title(number))
        points = points_for(GERMAN, attack.german_vp)
        gain = gain_from(state, log, attack, GERMAN, attack.german_vp, "Wilde Sau")
        cue = over_hex(at, f"The Wilde Sau attacks {title}", points)
        log.report(attack, f"The Wilde Sau falls on {title}: {points}.", cue=cue, gains=[gain])
