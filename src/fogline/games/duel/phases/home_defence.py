"""Baby Blitz: once the raiders have moved, Mosquitos and AA pick their targets and attack.

A raider is a V1's number, or AIRCRAFT: for a Mosquito the He177, and for AA the squadrons as well.
"""

from dataclasses import dataclass
from typing import Final

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.state import Step
from fogline.games.duel.names import (
    AA,
    AIRCRAFT,
    BRITISH,
    BRITISH_RADAR,
    BRITISH_SEARCHLIGHT,
    GROUND,
    HIGH,
    LOW,
    V1_TITLES,
    mid_sentence,
)
from fogline.games.duel.phases.asks import BritishAsk, unless_allowed
from fogline.games.duel.pieces import V1, Mosquito
from fogline.games.duel.procedures import HomeDefence, home_defence
from fogline.games.duel.rules import tolls
from fogline.games.duel.rules.news import gain_from, over_hex, points_for
from fogline.games.duel.state import Duel

WIDE_ALLOWANCE: Final = 3


def he177_is_in(state: Duel, at: int) -> bool:
    return state.he177.moved and state.he177.hex == at


def raiders_beside(state: Duel, mosquito: Mosquito) -> list[int]:
    """duel.blitz.mosquito-raider: only a low Mosquito can attack a V1."""
    v1s = state.v1s if mosquito.altitude == LOW else []
    found = [n for n, v1 in enumerate(v1s) if v1.launched and not v1.finished and v1.hex == mosquito.hex]
    return found + ([AIRCRAFT] if mosquito.altitude != GROUND and he177_is_in(state, mosquito.hex) else [])


def allowance(state: Duel, mosquito: Mosquito) -> int:
    """duel.optional.wide: the squadrons that it has duelled use up its allowance first."""
    return WIDE_ALLOWANCE - mosquito.attacks if state.setup.rules.wide_engagement else 1


def prey_of(state: Duel, mosquito: Mosquito) -> list[int]:
    return list(mosquito.prey) or raiders_beside(state, mosquito)[: allowance(state, mosquito)]


def is_exposed_in(v1: V1, at: int) -> bool:
    """Whether AA may fire at it. By duel.blitz.weymouth its site counts in the turn after its launch."""
    first = 0 if v1.moves == 1 or len(v1.path) == 1 else 1
    return any(v1.path[place] == at for place in range(first, len(v1.path)))


def raiders_in_range(state: Duel, at: int) -> list[int]:
    found = [number for number, v1 in enumerate(state.v1s) if is_exposed_in(v1, at)]
    if he177_is_in(state, at) or state.airborne_at(at):
        found.append(AIRCRAFT)
    return found


def guns_on(state: Duel, raider: int, at: int) -> int:
    if not (guns := state.count(AA, at)):
        return 0
    picked = [target for place, target in state.gun_targets if place == at]
    return guns if raider in (picked or raiders_in_range(state, at)) else 0


def raider_title(raider: int) -> str:
    return "The He177" if raider == AIRCRAFT else V1_TITLES[raider]


@dataclass(frozen=True)
class DefenceAsk(BritishAsk):
    def why_not(self, state: Duel, move: int) -> Refusal | None:
        return unless_allowed(state, move, "duel.blitz.turn", self.prompt(state))

    def phase(self, state: Duel) -> str:
        return "defending Britain"


@dataclass(frozen=True)
class AimMosquito(DefenceAsk):
    number: int

    def place(self, state: Duel) -> int:
        return state.setup.crews.mosquitos

    def applies(self, state: Duel) -> bool:
        mosquito = state.mosquitos[self.number]
        return len(mosquito.prey) < allowance(state, mosquito) < len(raiders_beside(state, mosquito))

    def choices(self, state: Duel) -> list[int]:
        mosquito, engage = state.mosquitos[self.number], state.setup.moves.engage
        return [
            engage.of(raider) for raider in raiders_beside(state, mosquito) if raider not in mosquito.prey
        ]

    def play(self, state: Duel, move: int, dice: Dice) -> None:
        state.mosquitos[self.number].prey += (state.setup.moves.engage.arg(move),)
        state.then(self)

    def prompt(self, state: Duel) -> str:
        return f"Choose a raider for {state.setup.mosquito_titles[self.number]} to attack."

    def describe(self, state: Duel, move: int) -> str:
        return f"Attack {mid_sentence(raider_title(state.setup.moves.engage.arg(move)))}"


def guns_to_aim(state: Duel) -> list[int]:
    aimed = [at for at, _ in state.gun_targets]
    return [at for at in state.markers[AA] if len(raiders_in_range(state, at)) > 1 and at not in aimed]


@dataclass(frozen=True)
class AimGuns(DefenceAsk):
    def applies(self, state: Duel) -> bool:
        flying = any(v1.path for v1 in state.v1s)  # all aircraft together are only one target
        return flying and not state.setup.rules.wide_engagement and bool(guns_to_aim(state))

    def choices(self, state: Duel) -> list[int]:
        return [
            state.setup.moves.engage.of(raider) for raider in raiders_in_range(state, guns_to_aim(state)[0])
        ]

    def play(self, state: Duel, move: int, dice: Dice) -> None:
        state.gun_targets += ((guns_to_aim(state)[0], state.setup.moves.engage.arg(move)),)
        state.then(self)

    def prompt(self, state: Duel) -> str:
        return f"Choose what the AA in {state.setup.name_of(guns_to_aim(state)[0])} fires at."

    def describe(self, state: Duel, move: int) -> str:
        raider = state.setup.moves.engage.arg(move)
        return f"Fire at {'every German aircraft there' if raider == AIRCRAFT else raider_title(raider)}"


def defence_against(
    state: Duel, raider: int, at: int, altitudes: list[int], aa: int, dice: Dice
) -> HomeDefence:
    """`altitudes` are those of the attacking Mosquitos."""
    weather = state.weather()
    return home_defence(
        dice,
        raider="he177" if raider == AIRCRAFT else "v1",
        raider_low=raider != AIRCRAFT or state.he177.altitude == LOW,
        mosquitos_high=altitudes.count(HIGH),
        mosquitos_low=altitudes.count(LOW),
        aa=aa,
        searchlights=state.count(BRITISH_SEARCHLIGHT, at),
        radar=state.count(BRITISH_RADAR, at),
        sky=weather.sky[at],
        moon=weather.moon,
    )


def score_defence(
    state: Duel, title: str, at: int, attack: HomeDefence, by_mosquito: bool, dice: Dice
) -> None:
    state.score(BRITISH, attack.british_vp)
    if log := dice.log:
        words = f"{title} is attacked over {state.setup.name_of(at)}: British +{attack.british_vp}."
        who = (
            "AA fires at"
            if not by_mosquito
            else "Mosquito and AA attack"
            if attack.aa_vp
            else "A Mosquito attacks"
        )
        cue = over_hex(at, f"{who} {mid_sentence(title)}", points_for(BRITISH, attack.british_vp))
        gain = gain_from(state, log, attack, BRITISH, attack.british_vp, "Home defence")
        log.report(attack, words, rule=None if by_mosquito else "duel.blitz.aa", cue=cue, gains=[gain])


def attack_raider(state: Duel, raider: int, at: int, dice: Dice) -> bool:
    altitudes = [
        each.altitude for each in state.mosquitos if each.hex == at and raider in prey_of(state, each)
    ]
    aa = guns_on(state, raider, at)
    if not altitudes and not aa:
        return False
    attack = defence_against(state, raider, at, altitudes, aa, dice)
    score_defence(state, raider_title(raider), at, attack, bool(altitudes), dice)
    return attack.intercepted


@dataclass(frozen=True)
class DefendBritain(Step):
    def run(self, state: Duel, dice: Dice) -> None:
        he177 = state.he177
        evades = he177.moved and not attack_raider(state, AIRCRAFT, he177.hex, dice)
        if evades and he177.flown > 1 and not he177.is_on_last_card():
            state.pay(dice, tolls.HE177_UNCHALLENGED, "The He177", he177.hex)
        for title, squadron in zip(state.setup.squadron_titles, state.squadrons, strict=True):
            if squadron.altitude != GROUND and (aa := guns_on(state, AIRCRAFT, squadron.hex)):
                fire = home_defence(dice, raider="squadron", aa=aa)
                score_defence(state, title, squadron.hex, fire, False, dice)
        for number, v1 in enumerate(state.v1s):
            for at in dict.fromkeys([*v1.path, v1.hex]) if v1.launched and not v1.finished else []:
                attack_raider(state, number, at, dice)
