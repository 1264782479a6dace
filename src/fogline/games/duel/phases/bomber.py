"""A turn's third step: each British bomber follows its next card, in the order of duel.bomber.step."""

from dataclasses import dataclass

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.state import Step
from fogline.games.duel.names import ALTITUDES, GROUND, HIGH, LOW, mid_sentence
from fogline.games.duel.phases.asks import BritishAsk, unless_allowed
from fogline.games.duel.phases.bomber_over_hex import EARN_MEDALS, END_MOVES, RESOLUTION
from fogline.games.duel.phases.window import turn_window
from fogline.games.duel.pieces import Bomber
from fogline.games.duel.rules import tolls
from fogline.games.duel.rules.bomber_combat import show_roles
from fogline.games.duel.rules.news import card_turned, flight_of, over_hex
from fogline.games.duel.state import Duel


def has_crossed(state: Duel, bomber: Bomber) -> bool:
    """Whether it has entered the continent on its own."""
    return any(at in state.setup.continent for at in bomber.plan.route[state.shared : bomber.flown])


def spoof_raid(state: Duel) -> Bomber:
    return state.bombers[int(state.bombers[1].plan.spoof)]


@dataclass(frozen=True)
class MayAbort(BritishAsk):
    """duel.secret.no-tells: while the roles are secret, either bomber's crossing brings the question."""

    def applies(self, state: Duel) -> bool:
        if not state.setup.rules.abort_mission or state.is_joint():
            return False
        suspects = [spoof_raid(state)] if state.roles_shown else state.bombers
        return any(not bomber.finished and has_crossed(state, bomber) for bomber in suspects)

    def choices(self, state: Duel) -> list[int]:
        moves = state.setup.moves
        return [moves.pass_.of()] + ([moves.abort.of()] if has_crossed(state, spoof_raid(state)) else [])

    def play(self, state: Duel, move: int, dice: Dice) -> None:
        if state.setup.moves.abort.has(move):
            show_roles(state, dice)
            spoof = spoof_raid(state)
            spoof.finished = spoof.aborted = True
            if log := dice.log:
                log.tell(
                    "duel.optional.abort",
                    "The Spoof Raid is called off, and leaves play.",
                    cue=over_hex(spoof.hex, "Mission aborted", "Gone"),
                )

    def why_not(self, state: Duel, move: int) -> Refusal | None:
        return unless_allowed(
            state,
            move,
            "duel.optional.abort",
            "The Spoof Raid can be aborted once it has entered the continent.",
        )

    def prompt(self, state: Duel) -> str:
        if has_crossed(state, spoof_raid(state)):
            return "Press on, or abort the Spoof Raid and give up its strike."
        return "Press on. The Spoof Raid cannot be aborted yet, but the German must not learn that."

    def describe(self, state: Duel, move: int) -> str:
        return "Abort the Spoof Raid" if state.setup.moves.abort.has(move) else "Press on"

    def phase(self, state: Duel) -> str:
        return "flying the bombers"


@dataclass(frozen=True)
class ChooseAltitude(BritishAsk):
    def applies(self, state: Duel) -> bool:
        return state.bombers[0].altitude == GROUND

    def choices(self, state: Duel) -> list[int]:
        return [state.setup.moves.bomber.of(LOW), state.setup.moves.bomber.of(HIGH)]

    def play(self, state: Duel, move: int, dice: Dice) -> None:
        altitude = state.setup.moves.bomber.arg(move)
        for bomber in state.bombers:
            bomber.altitude = altitude
        if log := dice.log:
            log.tell("duel.bomber.altitude", f"The British will bomb from {ALTITUDES[altitude]} altitude.")

    def why_not(self, state: Duel, move: int) -> Refusal | None:
        return unless_allowed(state, move, "duel.bomber.altitude", "First send the bomber low or high.")

    def prompt(self, state: Duel) -> str:
        whose = "bomber's" if len(state.bombers) == 1 else "bombers'"
        rules = state.setup.rules
        return (
            f"Choose the {whose} altitude for the night. Low adds {rules.low_strike_bonus} to the strike, "
            f"and {rules.low_flak_bonus} to each flak."
        )

    def describe(self, state: Duel, move: int) -> str:
        return f"Fly {ALTITUDES[state.setup.moves.bomber.arg(move)]} all night"

    def phase(self, state: Duel) -> str:
        return "choosing the bomber's altitude"


@dataclass(frozen=True)
class MoveBombers(Step):
    """duel.blitz.two-bombers: both move, then A is resolved, then B."""

    def run(self, state: Duel, dice: Dice) -> None:
        if state.is_joint() and state.bombers[0].flown == state.shared:
            state.split = True
            if log := dice.log:
                cue = card_turned("", "The stream splits", state.bombers[0].hex, "Split", "")
                log.tell(
                    "duel.blitz.split", "The Split card: the stream becomes Bomber A and Bomber B.", cue=cue
                )
        for number, bomber in enumerate(state.bombers):
            if number and state.is_joint():
                bomber.hex, bomber.flown = state.bombers[0].hex, state.bombers[0].flown
            elif not bomber.finished:
                turn_card(state, number, dice)
        state.then(EARN_MEDALS, END_MOVES)
        for number in range(len(state.bombers) - 1, -1, -1):
            if state.bombers[number].moved:
                state.then(*RESOLUTION[number])


def turn_card(state: Duel, number: int, dice: Dice) -> None:
    bomber, title, weather = state.bombers[number], state.bomber_title(number), state.weather()
    if bomber.waited < bomber.plan.delay:
        bomber.waited += 1
        if log := dice.log:
            log.tell("duel.blitz.raids", f"A Delay card: {title} waits.")
        return
    if not bomber.flown and weather.fog[bomber.hex]:
        state.pay(dice, tolls.FOGGY_TAKE_OFF, title, bomber.hex)
    bomber.hex, bomber.moved = bomber.plan.route[bomber.flown], True
    bomber.flown += 1
    if log := dice.log:
        place = state.setup.name_of(bomber.hex)
        cue = flight_of(state, bomber, f"bomber-{number}", title)
        log.tell("duel.route.cards", f"Card {bomber.flown}: {mid_sentence(title)} enters {place}.", cue=cue)
    turn_window(state, bomber, dice)
    if bomber.is_striking() or bomber.is_on_last_card() or 0 < bomber.plan.outbound < bomber.flown:
        show_roles(state, dice)
    if weather.sky[bomber.hex] == "storm":
        state.pay(dice, tolls.STORMY_FLIGHT, title, bomber.hex)
