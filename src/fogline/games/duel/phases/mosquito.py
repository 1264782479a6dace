"""A turn's first step: each Mosquito flies, marks and bombs."""

from dataclasses import dataclass
from typing import Final

from fogline.base.errors import Refusal
from fogline.base.words import counted
from fogline.engine.dice import Dice
from fogline.games.duel.names import (
    AIMS,
    AIRFIELD,
    ALTITUDES,
    BALLOON,
    GERMAN,
    GROUND,
    LOW,
    QUAD_FLAK,
    SMOKE,
    TITLES,
    UNCHOSEN,
    mid_sentence,
)
from fogline.games.duel.phases.asks import BritishAsk, unless_allowed, worded
from fogline.games.duel.pieces import Mosquito
from fogline.games.duel.procedures import bomb_run
from fogline.games.duel.rules.mosquito_drops import (
    drops_for,
    pay,
    price_of_a_hit,
    why_not_aim,
    why_not_bomb,
    why_not_pay,
)
from fogline.games.duel.rules.news import gain_from, over_hex, points_for
from fogline.games.duel.rules.route_limits import is_reserved
from fogline.games.duel.rules.squadron_actions import waiting_squadrons
from fogline.games.duel.state import Duel, with_one_more

TOO_FAR: Final = Refusal("duel.mosquito.move", "A Mosquito flies one hex at a time, and two at most.")
CANNOT_LAND: Final = Refusal(
    "duel.mosquito.land",
    "From turn 2 a Mosquito may land on a British airfield in its hex that is not spoken for.",
)


@dataclass(frozen=True)
class MosquitoAsk(BritishAsk):
    number: int

    def title(self, state: Duel) -> str:
        return state.setup.mosquito_titles[self.number]

    def place(self, state: Duel) -> int:
        return state.setup.crews.mosquitos

    def discloses(self, state: Duel, move: int) -> bool:
        """With no squadron left to move, the He177's next card may follow at once."""
        return not waiting_squadrons(state)

    def phase(self, state: Duel) -> str:
        return "flying the Mosquito" if len(state.mosquitos) == 1 else "flying the Mosquitos"


def airfields_below(state: Duel, mosquito: Mosquito) -> list[int]:
    return state.setup.british_airfields_in(mosquito.hex) if state.turn > 1 else []


def why_not_touch_down(state: Duel, mosquito: Mosquito, field: int) -> Refusal | None:
    return (
        None if field in airfields_below(state, mosquito) and not is_reserved(state, field) else CANNOT_LAND
    )


def why_not_fly_on(mosquito: Mosquito) -> Refusal | None:
    return None if mosquito.may_fly_on else TOO_FAR


@dataclass(frozen=True)
class MosquitoOverHex(MosquitoAsk):
    """What it drops in the hex that it has entered, and how it goes on."""

    def go_on(self, state: Duel, dice: Dice) -> None:
        """Asks, unless both sides can see that there is nothing to choose."""
        mosquito = state.mosquitos[self.number]
        if (
            mosquito.may_fly_on
            or mosquito.markers
            or drops_for(state, mosquito)
            or airfields_below(state, mosquito)
        ):
            state.then(self)
        else:
            drop_bombs(state, self.number, dice)

    def choices(self, state: Duel) -> list[int]:
        moves, mosquito = state.setup.moves, state.mosquitos[self.number]
        choices = [moves.hold.of()]
        if why_not_fly_on(mosquito) is None:
            choices += state.setup.onward_moves[mosquito.hex]
        choices += drops_for(state, mosquito)
        for field in airfields_below(state, mosquito):
            if why_not_touch_down(state, mosquito, field) is None:
                choices.append(moves.touch_down.of(field))
        return choices

    def play(self, state: Duel, move: int, dice: Dice) -> None:
        moves, mosquito = state.setup.moves, state.mosquitos[self.number]
        if moves.mark.has(move) or moves.medal_mark.has(move):
            pay(state, mosquito, 1, moves.medal_mark.has(move))
            state.target_markers = with_one_more(state.target_markers, mosquito.hex)
            if log := dice.log:
                log.tell(
                    "duel.drop.target", f"A target marker burns over {state.setup.name_of(mosquito.hex)}."
                )
        elif moves.bomb.has(move) or moves.medal_bomb.has(move):
            verb = moves.bomb if moves.bomb.has(move) else moves.medal_bomb
            pay(state, mosquito, price_of_a_hit(state, mosquito.hex), verb is moves.medal_bomb)
            mosquito.aims += (AIMS[verb.arg(move)],)
        else:
            self._leave(state, move, dice)
            return
        self.go_on(state, dice)

    def _leave(self, state: Duel, move: int, dice: Dice) -> None:
        setup, moves, mosquito = state.setup, state.setup.moves, state.mosquitos[self.number]
        drop_bombs(state, self.number, dice)
        mosquito.may_fly_on = False
        if moves.onward.has(move):
            mosquito.hex = moves.onward.arg(move)
            if log := dice.log:
                log.tell(
                    "duel.mosquito.move", f"{self.title(state)} flies on to {setup.name_of(mosquito.hex)}."
                )
            self.go_on(state, dice)
        elif moves.touch_down.has(move):
            mosquito.altitude, mosquito.landed_on = GROUND, moves.touch_down.arg(move)
            if log := dice.log:
                name = setup.airfield_names[mosquito.landed_on]
                log.tell("duel.mosquito.land", f"{self.title(state)} lands on airfield {name}.")

    def why_not(self, state: Duel, move: int) -> Refusal | None:
        moves, mosquito = state.setup.moves, state.mosquitos[self.number]
        verb = moves.table.verb_of(move)
        if verb is moves.onward:
            return why_not_fly_on(mosquito) if move in state.setup.onward_moves[mosquito.hex] else TOO_FAR
        if verb is moves.touch_down:
            return why_not_touch_down(state, mosquito, verb.arg(move))
        if verb is moves.mark or verb is moves.medal_mark:
            return worded(why_not_pay(state, mosquito, 1, verb is moves.medal_mark), title=self.title(state))
        if verb is moves.bomb or verb is moves.medal_bomb:
            aim, price = AIMS[verb.arg(move)], price_of_a_hit(state, mosquito.hex)
            refusal = (
                why_not_bomb(mosquito)
                or why_not_aim(state, mosquito, aim)
                or why_not_pay(state, mosquito, price, verb is moves.medal_bomb)
            )
            return worded(refusal, title=self.title(state), aim=TITLES[aim], price=price)
        return None

    def prompt(self, state: Duel) -> str:
        mosquito = state.mosquitos[self.number]
        ways = "fly on or stay" if mosquito.may_fly_on else "end the move"
        drop = "Drop markers if you wish, then" if drops_for(state, mosquito) else "Now"
        return f"{self.title(state)} is over {state.setup.name_of(mosquito.hex)}. {drop} {ways}."

    def describe(self, state: Duel, move: int) -> str:
        setup, moves = state.setup, state.setup.moves
        verb = moves.table.verb_of(move)
        medal = " with a medal" if verb is moves.medal_bomb or verb is moves.medal_mark else ""
        if verb is moves.bomb or verb is moves.medal_bomb:
            return f"Bomb the {TITLES[AIMS[verb.arg(move)]]}{medal}"
        if verb is moves.onward:
            return f"Fly on to {setup.name_of(verb.arg(move))}"
        if verb is moves.touch_down:
            return f"Land on airfield {setup.airfield_names[verb.arg(move)]}"
        return "End the move" if verb is moves.hold else f"Mark the hex{medal}"


OVER_HEX: Final[list[MosquitoOverHex]] = [MosquitoOverHex(0), MosquitoOverHex(1)]


@dataclass(frozen=True)
class FlyMosquito(MosquitoAsk):
    """Its altitude for the move, and its first hex."""

    def applies(self, state: Duel) -> bool:
        return state.setup.mosquitos_fly and state.mosquitos[self.number].landed_on == UNCHOSEN

    def choices(self, state: Duel) -> list[int]:
        return state.setup.mosquito_moves[state.mosquitos[self.number].hex].copy()

    def play(self, state: Duel, move: int, dice: Dice) -> None:
        mosquito, verb = state.mosquitos[self.number], state.setup.moves.mosquito
        if log := dice.log:
            log.tell("duel.mosquito.move", f"{self.describe(state, move)}.")
        mosquito.may_fly_on = verb.arg(move) != mosquito.hex
        mosquito.hex, mosquito.altitude = verb.arg(move), verb.arg(move, 1)
        OVER_HEX[self.number].go_on(state, dice)

    def why_not(self, state: Duel, move: int) -> Refusal | None:
        if not state.setup.moves.mosquito.has(move):
            return None
        return unless_allowed(
            state,
            move,
            "duel.mosquito.move",
            "A Mosquito flies low or high, one hex at a time and two at most.",
        )

    def prompt(self, state: Duel) -> str:
        return f"Fly {mid_sentence(self.title(state))} up to two hexes, low or high."

    def describe(self, state: Duel, move: int) -> str:
        at, altitude = state.setup.moves.mosquito.args(move)
        if at == state.mosquitos[self.number].hex:
            return f"{self.title(state)} circles {ALTITUDES[altitude]} over {state.setup.name_of(at)}"
        return f"{self.title(state)} flies {ALTITUDES[altitude]} to {state.setup.name_of(at)}"


def drop_bombs(state: Duel, number: int, dice: Dice) -> None:
    """All of a hex's bombs fall together: quad flak fires before them, and balloons count after."""
    mosquito = state.mosquitos[number]
    at, aims = mosquito.hex, mosquito.aims
    if mosquito.altitude != LOW or not (aims or at in state.markers[QUAD_FLAK]):
        return
    run = bomb_run(
        dice,
        bombs=len(aims) * price_of_a_hit(state, at),
        smoke=state.count(SMOKE, at),
        balloons=state.count(BALLOON, at),
        balloons_aimed=aims.count(BALLOON),
        quad_flak=state.count(QUAD_FLAK, at),
    )
    state.score(GERMAN, run.german_vp)
    for aim in aims:
        if aim == AIRFIELD:
            state.airfield_hits = with_one_more(state.airfield_hits, at)
        else:
            state.destroy(aim, at)
    mosquito.aims = ()
    if log := dice.log:
        title, place = state.setup.mosquito_titles[number], state.setup.name_of(at)
        cost = f" The defences catch it: German +{run.german_vp}." if run.german_vp else ""
        gains = [gain_from(state, log, run, GERMAN, run.german_vp, "Balloons and quad flak")] if cost else []
        if aims:
            hits = ", ".join([f"{aims.count(aim)} × {TITLES[aim]}" for aim in dict.fromkeys(aims)])
            cue = over_hex(at, f"{title} bombs", counted(len(aims), "hit"), f"mosquito-{number}")
            log.report(run, f"{title} bombs {place} and hits: {hits}.{cost}", cue=cue, gains=gains)
        else:
            cue = over_hex(at, f"Quad flak fires at {mid_sentence(title)}", points_for(GERMAN, run.german_vp))
            words = f"{title} is low over {place}.{cost}"
            log.report(run, words, rule="duel.blitz.quad-flak", cue=cue, gains=gains)
