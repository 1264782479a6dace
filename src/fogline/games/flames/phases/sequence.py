"""The sequence of play, with the file of each part.

Set-up: the picks, the deal and the starting altitudes      briefing.py
Each round, a turn for every element, in the order made     here
    1. Jettison and disengage                               leaving.py
    2. The wingman attacks (not in the game's first turn)   wingman.py
    3. Climb or dive                                        altitude.py, or engine_fire.py if one burns
    4. The leader plays cards                               card_play.py
    5. Strike the target                                    strike.py
    6. Discard, and 7. draw                                 discard_and_draw.py
Then the formation step                                     formation.py
The end of the round, and of the game                       here

Steps 2 and 4 both name a target (attack.py) and then play card on card (exchange.py).
"""

from dataclasses import dataclass
from typing import Final

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.state import Ask, Step
from fogline.games.flames.names import ALLIES, AXIS, NONE
from fogline.games.flames.phases import (
    altitude,
    attack,
    briefing,
    card_play,
    discard_and_draw,
    engine_fire,
    exchange,
    leaving,
    strike,
    wingman,
)
from fogline.games.flames.phases.formation import FormationStep, settle_fire_and_leak
from fogline.games.flames.rules.cards import deck_of
from fogline.games.flames.setup import Setup
from fogline.games.flames.state import Flames

NOT_WAITING: Final = Refusal(
    "flames.round.order", "First name an element of yours that has not yet had a turn."
)


def begin(setup: Setup) -> Flames:
    state = Flames(
        setup=setup, planes=briefing.muster(setup), deck=deck_of([card.copies for card in setup.cards])
    )
    leaders = [plane for plane in state.planes if plane.role == "leader"]
    picks = [
        briefing.Pick(plane.element) for side in (ALLIES, AXIS) for plane in leaders if plane.side == side
    ]
    altitudes = [briefing.ChooseAltitudes(ALLIES), briefing.ChooseAltitudes(AXIS)]
    state.then(*picks, briefing.Deal(), *altitudes, briefing.ShowAltitudes(), Round())
    return state


@dataclass(frozen=True)
class Round(Step):
    """flames.round.order: the order of turns is made in round 1, and then holds."""

    def run(self, state: Flames, dice: Dice) -> None:
        state.round += 1
        state.then(FormationStep(), EndRound())
        if state.round == 1:
            state.then(NextInOrder(state.setup.first_side))
        else:
            state.then(*[Turn(element) for element in state.order])


def why_not_go(state: Flames, side: int, element: int) -> Refusal | None:
    leader = state.leader(element)
    return None if leader.side == side and leader.flying and element not in state.order else NOT_WAITING


def yet_to_go(state: Flames, side: int) -> list[int]:
    return [element for element in range(len(state.setup.elements)) if not why_not_go(state, side, element)]


def _put_in_order(state: Flames, element: int) -> None:
    state.order = (*state.order, element)
    state.then(Turn(element), NextInOrder(1 - state.leader(element).side))


@dataclass(frozen=True)
class NextInOrder(Step):
    side: int

    def run(self, state: Flames, dice: Dice) -> None:
        state.element = NONE
        side = self.side if yet_to_go(state, self.side) else 1 - self.side
        waiting = yet_to_go(state, side)
        if len(waiting) > 1:
            state.then(NameElement(side))
        elif waiting:
            _put_in_order(state, waiting[0])


@dataclass(frozen=True)
class NameElement(Ask):
    side: int

    def seat(self, state: Flames) -> int:
        return self.side

    def choices(self, state: Flames) -> list[int]:
        return [state.setup.moves.go.of(element) for element in yet_to_go(state, self.side)]

    def why_not(self, state: Flames, move: int) -> Refusal | None:
        go = state.setup.moves.go
        return why_not_go(state, self.side, go.arg(move)) if go.has(move) else NOT_WAITING

    def play(self, state: Flames, move: int, dice: Dice) -> None:
        _put_in_order(state, state.setup.moves.go.arg(move))

    def prompt(self, state: Flames) -> str:
        if not (state.order or state.setup.first_turn_wingman):
            return "Choose the element that opens every round. In round 1 its wingman cannot attack."
        return "Choose which of your elements goes next. The order will hold for the whole game."

    def describe(self, state: Flames, move: int) -> str:
        return f"{state.element_name(state.setup.moves.go.arg(move))} goes next"

    def phase(self, state: Flames) -> str:
        return "choosing which element goes next"


@dataclass(frozen=True)
class Turn(Step):
    """flames.turn.outline, flames.turn.steps: one element's seven steps."""

    element: int

    def run(self, state: Flames, dice: Dice) -> None:
        members = state.members(self.element)
        if not members:
            return
        state.element = self.element
        if (log := dice.log) and wingman.lacks_wingman_step(state):
            log.tell(wingman.FIRST_TURN.rule, wingman.FIRST_TURN.text)
        for plane in members:
            leaving.leave_if_short_of_fuel(state, plane, dice)
        state.then(
            leaving.LEAVE,
            wingman.WINGMAN_TARGET,
            engine_fire.ALTITUDE_STEP,
            card_play.CARD_STEP,
            strike.STRIKE_STEP,
            discard_and_draw.DISCARD,
            discard_and_draw.DRAW,
        )


@dataclass(frozen=True)
class EndRound(Step):
    """flames.game.end: play stops after the last round, or when a side that is needed is gone."""

    def run(self, state: Flames, dice: Dice) -> None:
        setup = state.setup
        needed = [ALLIES, AXIS] if setup.mission_side == NONE else [setup.mission_side]
        in_play = {plane.side for plane in state.planes if plane.flying}
        if state.round < setup.rounds and all(side in in_play for side in needed):
            state.then(Round())
            return
        state.over = True  # so nobody takes the lead from an aircraft that is lost now
        troubled = [plane for plane in state.planes if plane.fire != "none" or plane.leaking]
        for plane in sorted(troubled, key=lambda plane: plane.role != "wingman"):
            settle_fire_and_leak(state, plane, dice)
        allies, axis = state.scores()
        state.finish(None if allies == axis else ALLIES if allies > axis else AXIS)
        if log := dice.log:
            log.tell("flames.game.end", state.verdict())


# Records store these names, and observations depend on their order.
STEPS: Final[dict[str, type[Step]]] = {
    "pick": briefing.Pick,
    "deal": briefing.Deal,
    "choose-altitudes": briefing.ChooseAltitudes,
    "show-altitudes": briefing.ShowAltitudes,
    "round": Round,
    "next-in-order": NextInOrder,
    "name-element": NameElement,
    "turn": Turn,
    "leave": leaving.Leave,
    "wingman-target": wingman.WingmanTarget,
    "wingman-cards": wingman.WingmanCards,
    "return-fire": attack.ReturnFire,
    "end-attack": attack.EndAttack,
    "answer": exchange.Answer,
    "settle": exchange.Settle,
    "altitude-step": engine_fire.AltitudeStep,
    "fire-tests": engine_fire.FireTests,
    "roll-out": engine_fire.RollOut,
    "change-altitude": altitude.ChangeAltitude,
    "pay": altitude.Pay,
    "may-follow": altitude.MayFollow,
    "part-company": altitude.PartCompany,
    "card-step": card_play.CardStep,
    "play-cards": card_play.PlayCards,
    "play-on": card_play.PlayOn,
    "strike-step": strike.StrikeStep,
    "strike": strike.Strike,
    "fire-rockets": strike.FireRockets,
    "discard": discard_and_draw.Discard,
    "draw": discard_and_draw.Draw,
    "formation-step": FormationStep,
    "end-round": EndRound,
}
