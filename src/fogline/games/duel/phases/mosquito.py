"""A turn's first step: each Mosquito flies, marks and bombs. And the duels, once the squadrons have moved."""

from dataclasses import dataclass
from typing import Final

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.state import Step
from fogline.games.duel.names import (
    AIMS,
    AIRFIELD,
    ALTITUDES,
    BALLOON,
    BRITISH,
    BRITISH_SEARCHLIGHT,
    GERMAN,
    GROUND,
    LOW,
    QUAD_FLAK,
    SMOKE,
    TITLES,
    UNCHOSEN,
    mid_sentence,
)
from fogline.games.duel.phases.asks import BritishAsk
from fogline.games.duel.phases.squadrons import waiting_squadrons
from fogline.games.duel.pieces import Mosquito
from fogline.games.duel.procedures import MosquitoDuel, bomb_run, bombs_for_a_hit, mosquito_duel
from fogline.games.duel.rules.routes import is_reserved
from fogline.games.duel.state import Duel, with_one_more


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


@dataclass(frozen=True)
class FlyMosquito(MosquitoAsk):
    """Its altitude for the move, and its first hex."""

    def applies(self, state: Duel) -> bool:
        return state.mosquitos[self.number].landed_on == UNCHOSEN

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
        return Refusal(
            "duel.mosquito.move", "A Mosquito flies low or high, one hex at a time and two at most."
        )

    def prompt(self, state: Duel) -> str:
        return f"Fly {mid_sentence(self.title(state))} up to two hexes, low or high."

    def describe(self, state: Duel, move: int) -> str:
        at, altitude = state.setup.moves.mosquito.args(move)
        if at == state.mosquitos[self.number].hex:
            return f"{self.title(state)} circles {ALTITUDES[altitude]} over {state.setup.name_of(at)}"
        return f"{self.title(state)} flies {ALTITUDES[altitude]} to {state.setup.name_of(at)}"


def price_of_a_hit(state: Duel, at: int) -> int:
    return bombs_for_a_hit(state.count(SMOKE, at))


def medals_towards(state: Duel, mosquito: Mosquito, price: int) -> int:
    """duel.medal.drop: the most medals that can go into a drop, with markers for the rest of it."""
    medals = min(state.medals[BRITISH], price, (mosquito.medal_room + price) // 2)
    return medals if price - medals <= mosquito.markers else 0


def pay(state: Duel, mosquito: Mosquito, price: int, with_medals: bool) -> None:
    medals = medals_towards(state, mosquito, price) if with_medals else 0
    state.medals[BRITISH] -= medals
    mosquito.markers -= price - medals
    mosquito.medal_room += price - 2 * medals


def is_there_to_hit(state: Duel, mosquito: Mosquito, aim: str) -> bool:
    if aim == AIRFIELD:
        return state.setup.has_german_airfield[mosquito.hex]
    return mosquito.hex in state.markers[aim] and state.count(aim, mosquito.hex) > mosquito.aims.count(aim)


def drops_for(state: Duel, mosquito: Mosquito) -> list[int]:
    moves, drops = state.setup.moves, []
    if not mosquito.markers and not mosquito.medal_room:
        return []
    if mosquito.markers:
        drops.append(moves.mark.of())
    if medals_towards(state, mosquito, 1):
        drops.append(moves.medal_mark.of())
    if mosquito.altitude == LOW:
        price = price_of_a_hit(state, mosquito.hex)
        aims = [number for number, aim in enumerate(AIMS) if is_there_to_hit(state, mosquito, aim)]
        if mosquito.markers >= price:
            drops += [moves.bomb.of(aim) for aim in aims]
        if medals_towards(state, mosquito, price):
            drops += [moves.medal_bomb.of(aim) for aim in aims]
    return drops


def airfields_below(state: Duel, mosquito: Mosquito) -> list[int]:
    return state.setup.british_airfields_in(mosquito.hex) if state.turn > 1 else []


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
        if mosquito.may_fly_on:
            choices += state.setup.onward_moves[mosquito.hex]
        choices += drops_for(state, mosquito)
        for field in airfields_below(state, mosquito):
            if not is_reserved(state, field):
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
        if moves.onward.has(move):
            return Refusal("duel.mosquito.move", "A Mosquito flies one hex at a time, and two at most.")
        if moves.touch_down.has(move):
            return Refusal(
                "duel.mosquito.land",
                "From turn 2 a Mosquito may land on a British airfield in its hex that is not spoken for.",
            )
        verb = moves.table.verb_of(move)
        if verb is moves.bomb or verb is moves.medal_bomb:
            aim = AIMS[verb.arg(move)]
            if mosquito.altitude != LOW:
                return Refusal("duel.drop.bomb", "A Mosquito must be low to bomb.")
            if not is_there_to_hit(state, mosquito, aim):
                return Refusal("duel.drop.bomb", f"No {TITLES[aim]} is left to hit in this hex.")
        if verb is moves.medal_mark or verb is moves.medal_bomb:
            if not state.medals[BRITISH]:
                return Refusal("duel.medal.keep", "You have no medal ready to spend.")
            return Refusal("duel.medal.drop", "Each medal dropped must follow a marker of the same move.")
        if verb is not moves.mark and verb is not moves.bomb:
            return None
        if not mosquito.markers:
            return Refusal("duel.drop.stock", f"{self.title(state)} has nothing left to drop.")
        price = price_of_a_hit(state, mosquito.hex)
        return Refusal("duel.grm.smoke", f"Through the smoke a hit takes {price} bombs.")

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
        if aims:
            log.report(
                run, f"{title} bombs {place} and hits: {', '.join([TITLES[aim] for aim in aims])}.{cost}"
            )
        else:
            log.report(run, f"{title} is low over {place}.{cost}", rule="duel.blitz.quad-flak")


def can_fight(state: Duel, mosquito: Mosquito, at: int, altitude: int) -> bool:
    """duel.mosquito.who. By duel.blitz.duel-altitude, in Baby Blitz they must be level."""
    if altitude == GROUND or not mosquito.is_over(at):
        return False
    return altitude == mosquito.altitude or not state.setup.rules.baby_blitz


def opponents(state: Duel, mosquito: Mosquito) -> list[int]:
    return [
        n for n, each in enumerate(state.squadrons) if can_fight(state, mosquito, each.hex, each.altitude)
    ]


def wing_of(state: Duel, mosquito: Mosquito) -> list[Mosquito]:
    """It, and any other Mosquito beside it."""
    return [
        each for each in state.mosquitos if each.hex == mosquito.hex and each.altitude == mosquito.altitude
    ]


def duel_with(state: Duel, mosquito: Mosquito, squadrons: list[int], dice: Dice) -> MosquitoDuel:
    weather, at, uhu = state.weather(), mosquito.hex, state.setup.uhu in squadrons
    lights = state.count(BRITISH_SEARCHLIGHT, at)
    for other in state.mosquitos if lights else []:  # duel.blitz.british-searchlight
        lights -= int(
            other.hex == at and other.altitude > mosquito.altitude and bool(opponents(state, other))
        )
    return mosquito_duel(
        dice,
        mosquitos=len(wing_of(state, mosquito)),
        squadrons=len(squadrons) - uhu,
        uhu=uhu,
        low=mosquito.altitude == LOW,
        sky=weather.sky[at],
        moon=weather.moon,
        summer=weather.summer,
        turn=state.turn,
        searchlights=lights,
        max_targets=3 if state.setup.rules.wide_engagement else 2,
    )


@dataclass(frozen=True)
class MosquitosAttack(Step):
    def run(self, state: Duel, dice: Dice) -> None:
        for number, mosquito in enumerate(state.mosquitos):
            if mosquito.attacks or not (squadrons := opponents(state, mosquito)):
                continue
            duel, wing = duel_with(state, mosquito, squadrons, dice), wing_of(state, mosquito)
            for each in wing:
                each.attacks = duel.targets
            state.score(BRITISH, duel.british_vp)
            state.score(GERMAN, duel.german_vp)  # duel.blitz.uhu-attack
            if log := dice.log:
                who = (
                    "Both Mosquitos pounce" if wing[1:] else f"{state.setup.mosquito_titles[number]} pounces"
                )
                uhu = f" The Uhu strikes back: German +{duel.german_vp}." if duel.german_vp else ""
                place = state.setup.name_of(mosquito.hex)
                log.report(duel, f"{who} over {place}: British +{duel.british_vp}.{uhu}")
