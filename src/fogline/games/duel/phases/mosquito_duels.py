"""Once the squadrons have moved, each Mosquito attacks those in its hex."""

from dataclasses import dataclass

from fogline.engine.dice import Dice
from fogline.engine.events import Gain, Log
from fogline.engine.state import Step
from fogline.games.duel.names import (
    BRITISH,
    BRITISH_SEARCHLIGHT,
    GERMAN,
    GROUND,
    LOW,
)
from fogline.games.duel.pieces import Mosquito
from fogline.games.duel.procedures import MosquitoDuel, is_dawn_for_mosquitos, mosquito_duel
from fogline.games.duel.rules.news import fight_over, gain_from, points_for
from fogline.games.duel.rules.reckoning import uhu_attack
from fogline.games.duel.state import Duel


def can_fight(state: Duel, mosquito: Mosquito, at: int, altitude: int) -> bool:
    """duel.mosquito.who. By duel.blitz.duel-altitude, in Baby Blitz they must be level."""
    if altitude == GROUND or not mosquito.is_over(at):
        return False
    return altitude == mosquito.altitude or not state.setup.rules.baby_blitz


def opponents(state: Duel, mosquito: Mosquito) -> list[int]:
    """One that was caught taking off has paid already, but the Uhu still makes its own attack."""
    return [
        number
        for number, each in enumerate(state.squadrons)
        if can_fight(state, mosquito, each.hex, each.altitude)
        and (not each.caught or number == state.setup.uhu)
    ]


def has_prey(state: Duel, mosquito: Mosquito) -> bool:
    return any(not state.squadrons[number].caught for number in opponents(state, mosquito))


def wing_of(state: Duel, mosquito: Mosquito) -> list[Mosquito]:
    """It, and any other Mosquito beside it."""
    return [
        each for each in state.mosquitos if each.hex == mosquito.hex and each.altitude == mosquito.altitude
    ]


def duel_with(state: Duel, mosquito: Mosquito, squadrons: list[int], dice: Dice) -> MosquitoDuel:
    weather, at, uhu = state.weather(), mosquito.hex, state.setup.uhu in squadrons
    lights = state.count(BRITISH_SEARCHLIGHT, at)
    for other in state.mosquitos if lights else []:  # duel.blitz.british-searchlight
        lights -= int(other.hex == at and other.altitude > mosquito.altitude and has_prey(state, other))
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
        uhu_caught=uhu and state.squadrons[state.setup.uhu].caught,
        mosquito_value=state.setup.rules.mosquito_value,
    )


def uhu_gain(state: Duel, mosquito: Mosquito) -> Gain:
    """The duel notes only the reasons for the British points, so the Uhu's are reckoned again."""
    weather, dice = state.weather(), Dice(0)
    log = dice.log = Log()
    dawn = is_dawn_for_mosquitos(weather.summer, state.turn)
    points = uhu_attack(dice, len(wing_of(state, mosquito)), weather.sky[mosquito.hex], weather.moon, dawn)
    return Gain(state.seat_of(GERMAN), points, "The Uhu", "duel.blitz.uhu-attack", tuple(log.modifiers))


def report_duel(state: Duel, number: int, duel: MosquitoDuel, log: Log) -> None:
    mosquito, title = state.mosquitos[number], state.setup.mosquito_titles[number]
    place = state.setup.name_of(mosquito.hex)
    if duel.targets:
        who = "Both Mosquitos pounce" if wing_of(state, mosquito)[1:] else f"{title} pounces"
        words = f"{who} over {place}: British +{duel.british_vp}."
        words += f" The Uhu strikes back: German +{duel.german_vp}." if duel.german_vp else ""
        gains = [gain_from(state, log, duel, BRITISH, duel.british_vp, "Mosquito duels")]
    else:
        who, gains = "The Uhu attacks", []
        words = f"{who} over {place}: German +{duel.german_vp}."
    gains += [uhu_gain(state, mosquito)] if duel.german_vp else []
    effect = ", ".join([points_for(state.side_of(gain.seat), gain.points) for gain in gains])
    log.report(duel, words, cue=fight_over(mosquito.hex, who, effect, f"mosquito-{number}"), gains=gains)


@dataclass(frozen=True)
class MosquitosAttack(Step):
    def run(self, state: Duel, dice: Dice) -> None:
        for number, mosquito in enumerate(state.mosquitos):
            if not (squadrons := opponents(state, mosquito)):
                continue
            wing = wing_of(state, mosquito)
            if wing[0] is not mosquito:
                continue
            duel = duel_with(state, mosquito, squadrons, dice)
            for each in wing:
                each.attacks = duel.targets
            state.score(BRITISH, duel.british_vp)
            state.score(GERMAN, duel.german_vp)  # duel.blitz.uhu-attack
            if log := dice.log:
                report_duel(state, number, duel, log)
