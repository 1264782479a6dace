"""Phase 1: air combat."""

from dataclasses import dataclass
from typing import Final

from fogline.base.errors import Refusal
from fogline.base.words import listed
from fogline.engine.dice import Dice
from fogline.engine.state import Step
from fogline.games.bulge.names import (
    ADJECTIVES,
    AIR,
    ALLIES,
    AXIS,
    BOMBER,
    FIGHTER,
    SIDES,
    WORDS,
    counted,
)
from fogline.games.bulge.phases.retreat import suffer
from fogline.games.bulge.procedures import (
    air_strike,
    anti_aircraft,
    dogfight,
    flak_power,
)
from fogline.games.bulge.rules.cues import dogfight_cue, effect_of, initiative_cue, volley_cue
from fogline.games.bulge.rules.routes import exits_from, way_out
from fogline.games.bulge.rules.strip import aircraft_by_kind
from fogline.games.bulge.rules.volleys import (
    WatchedDice,
    flak_inputs,
    losses_in_words,
    roll_initiative,
    strike_inputs,
)
from fogline.games.bulge.rules.wording import worded
from fogline.games.bulge.state import Bulge, Decision, Volley
from fogline.geometry.hexes import OFF_MAP

STILL_TO_PLACE: Final = Refusal("bulge.air.place", "Still to place: {aircraft}.")
EMPTY_SKY: Final = Refusal("bulge.air.order", "Pick a hex that still has aircraft over it.")


def aircraft_in_words(fighters: int, bombers: int) -> str:
    parts = [counted(count, kind) for count, kind in ((fighters, FIGHTER), (bombers, BOMBER)) if count]
    return listed(parts) or "no aircraft"


def aircraft_over(state: Bulge, side: int, at: int) -> tuple[int, int]:
    return state.fighters[side].count(at), state.bombers[side].count(at)


def unplaced(state: Bulge, side: int) -> tuple[int, int]:
    """bulge.air.forces: every turn brings a side's full strength of fighters and bombers."""
    army = state.setup.armies[side]
    return army.fighters - len(state.fighters[side]), army.bombers - len(state.bombers[side])


def hexes_under_aircraft(state: Bulge) -> list[int]:
    return sorted({at for hexes in state.fighters + state.bombers for at in hexes})


@dataclass(frozen=True)
class AirCombat(Step):
    def run(self, state: Bulge, dice: Dice) -> None:
        state.phase = AIR
        if not state.setup.is_clear(state.turn):
            return
        rolled = roll_initiative(state, "air", dice)
        side = AXIS if rolled.winner == "axis" else ALLIES
        if log := dice.log:
            log.report(
                rolled,
                f"Clear skies. Initiative: the {SIDES[side]}.",
                rule="bulge.air.initiative",
                roller=AXIS,
                cue=initiative_cue("Who has the initiative in the air?"),
            )
        state.then(ChooseOrder(side))


@dataclass(frozen=True)
class ChooseOrder(Decision):
    def choices(self, state: Bulge) -> list[int]:
        return [state.setup.moves.place_first.of(side) for side in (AXIS, ALLIES)]

    def play(self, state: Bulge, move: int, dice: Dice) -> None:
        first = state.setup.moves.place_first.arg(move)
        if log := dice.log:
            log.tell("bulge.air.initiative", f"{ADJECTIVES[first]} aircraft are placed first.")
        state.then(PlaceAircraft(first), PlaceAircraft(1 - first), PickAirHex(first))

    def prompt(self, state: Bulge) -> str:
        return "You have the initiative in the air. Choose who places aircraft first."

    def describe(self, state: Bulge, move: int) -> str:
        return "Place first" if state.setup.moves.place_first.arg(move) == self.side else "Place second"


@dataclass(frozen=True)
class PlaceAircraft(Decision):
    def applies(self, state: Bulge) -> bool:
        return unplaced(state, self.side) != (0, 0)

    def why_not_fly(self, state: Bulge, bomber: int) -> Refusal | None:
        fighters, bombers = unplaced(state, self.side)
        return None if (bombers if bomber else fighters) else STILL_TO_PLACE

    def choices(self, state: Bulge) -> list[int]:
        fly = state.setup.moves.fly
        moves: list[int] = []
        for bomber in range(2):
            if self.why_not_fly(state, bomber) is None:
                moves += range(fly.of(bomber, 0), fly.of(bomber, state.setup.size - 1) + 1)
        return moves

    def play(self, state: Bulge, move: int, dice: Dice) -> None:
        bomber, at = state.setup.moves.fly.args(move)
        placed = state.bombers if bomber else state.fighters
        placed[self.side] = tuple(sorted([*placed[self.side], at]))
        if log := dice.log:
            aircraft = f"An {ADJECTIVES[self.side]} {WORDS[FIGHTER + bomber]}"
            log.tell("bulge.air.place", f"{aircraft} flies to {state.setup.name_of(at)}.")
        state.then(self)

    def prompt(self, state: Bulge) -> str:
        return f"Place {aircraft_in_words(*unplaced(state, self.side))} over any hexes."

    def describe(self, state: Bulge, move: int) -> str:
        bomber, at = state.setup.moves.fly.args(move)
        return f"Fly a {WORDS[FIGHTER + bomber]} to {state.setup.name_of(at)}"

    def why_not(self, state: Bulge, move: int) -> Refusal | None:
        fly = state.setup.moves.fly
        refusal = self.why_not_fly(state, fly.arg(move)) if fly.has(move) else STILL_TO_PLACE
        return worded(refusal, aircraft=aircraft_in_words(*unplaced(state, self.side)))


@dataclass(frozen=True)
class PickAirHex(Decision):
    """bulge.air.order: the sides take turns to pick a hex under aircraft, and settle it completely."""

    def applies(self, state: Bulge) -> bool:
        return any(state.fighters) or any(state.bombers)

    def choices(self, state: Bulge) -> list[int]:
        return [state.setup.moves.resolve.of(at) for at in hexes_under_aircraft(state)]

    def play(self, state: Bulge, move: int, dice: Dice) -> None:
        at = state.setup.moves.resolve.arg(move)
        state.then(PickAirHex(1 - self.side))
        state.volleys, state.trail = (), []
        side, fighters, bombers = _fight_for_the_sky(state, at, dice)
        for placed in (state.fighters, state.bombers):
            placed[:] = [tuple([over for over in hexes if over != at]) for hexes in placed]
        if not fighters + bombers:
            return
        if state.owner[at] == 1 - side and state.forces[at].pieces():
            fighters, bombers = _face_flak(state, side, at, fighters, bombers, dice)
            if fighters + bombers:
                _strike(state, side, at, fighters, bombers, dice)
        elif log := dice.log:
            log.tell("bulge.air.no-reply", f"The aircraft over {state.setup.name_of(at)} find no target.")

    def prompt(self, state: Bulge) -> str:
        return "Pick the next hex under aircraft to be resolved."

    def describe(self, state: Bulge, move: int) -> str:
        return f"Resolve the air combat over {state.setup.name_of(state.setup.moves.resolve.arg(move))}"

    def why_not(self, state: Bulge, move: int) -> Refusal | None:
        resolve = state.setup.moves.resolve
        return None if resolve.has(move) and resolve.arg(move) in hexes_under_aircraft(state) else EMPTY_SKY


def _fight_for_the_sky(state: Bulge, at: int, dice: Dice) -> tuple[int, int, int]:
    """The side whose aircraft are left over a hex, and its fighters and bombers."""
    axis, allies = aircraft_over(state, AXIS, at), aircraft_over(state, ALLIES, at)
    if axis != (0, 0) and allies != (0, 0):
        watched = WatchedDice(dice)
        fight = dogfight(
            watched,
            axis_fighters=axis[0],
            axis_bombers=axis[1],
            allied_fighters=allies[0],
            allied_bombers=allies[1],
            hit_on=state.setup.options.hit_on,
        )
        axis = fight.axis_fighters_left, fight.axis_bombers_left
        allies = fight.allied_fighters_left, fight.allied_bombers_left
        if log := dice.log:
            left = f"the Axis has {aircraft_in_words(*axis)} left, the Allies {aircraft_in_words(*allies)}"
            log.report(
                fight,
                f"Dogfight over {state.setup.name_of(at)}: {left}.",
                roller=AXIS,
                cue=dogfight_cue(at, state.setup.options.hit_on, watched.again, sum(axis), sum(allies)),
            )
    return (ALLIES, allies[0], allies[1]) if axis == (0, 0) else (AXIS, axis[0], axis[1])


def _face_flak(state: Bulge, side: int, at: int, fighters: int, bombers: int, dice: Dice) -> tuple[int, int]:
    power, watched = flak_power(state.forces[at], state.setup.options.flak_dice), WatchedDice(dice)
    downed = anti_aircraft(watched, **flak_inputs(state, at, fighters, bombers))
    targets = tuple(aircraft_by_kind(fighters, bombers))
    state.volleys += (Volley(1 - side, at, targets, "none", power, tuple(watched.faces)),)
    if log := dice.log:
        result = f"{aircraft_in_words(*downed)}{state.volleys[-1].remark()}"
        count, title = (
            downed.fighters_destroyed + downed.bombers_destroyed,
            f"{ADJECTIVES[1 - side]} anti-aircraft fire",
        )
        cue = volley_cue(state, state.volleys[-1], OFF_MAP, title, f"{count or 'None'} shot down")
        log.report(
            downed,
            f"Anti-aircraft fire in {state.setup.name_of(at)} downs {result}.",
            cue=cue,
            roller=1 - side,
        )
    return fighters - downed.fighters_destroyed, bombers - downed.bombers_destroyed


def _strike(state: Bulge, side: int, at: int, fighters: int, bombers: int, dice: Dice) -> None:
    ground, exits, watched = state.forces[at], exits_from(state, 1 - side, at), WatchedDice(dice)
    retreat = way_out(state, at, exits)
    losses = air_strike(watched, **strike_inputs(state, at, retreat, fighters, bombers))
    power = state.setup.strike_power(fighters, bombers)
    state.volleys += (Volley(side, at, tuple(ground.counts()), retreat, power, tuple(watched.faces)),)
    if log := dice.log:
        strike = f"air strike on {state.setup.name_of(at)} by {aircraft_in_words(fighters, bombers)}"
        result = f"{losses_in_words(losses)}{state.volleys[-1].remark()}"
        cue = volley_cue(
            state, state.volleys[-1], OFF_MAP, f"{ADJECTIVES[side]} air strike", effect_of(losses)
        )
        log.report(losses, f"{ADJECTIVES[side]} {strike}: {result}.", cue=cue, roller=side)
    suffer(state, at, exits, losses)
