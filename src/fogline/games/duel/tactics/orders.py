"""Decisions that a player may leave to the table."""

from collections.abc import Callable
from typing import Final

from fogline.engine.dice import Dice
from fogline.engine.game import StandingOrder
from fogline.games.duel.phases.bomber import MayAbort
from fogline.games.duel.phases.ground_markers import MoveRailFlak
from fogline.games.duel.phases.home_defence import AimGuns, AimMosquito
from fogline.games.duel.phases.medals import CancelInterception, Repair, StakeMedals, Suppress
from fogline.games.duel.phases.v1 import FlyV1
from fogline.games.duel.setup import Setup
from fogline.games.duel.state import Duel
from fogline.games.duel.tactics.choose import choose

FLY_HOME: Final = "fly-home"


def answering(*questions: type) -> Callable[[Duel, Dice], int | None]:
    return lambda state, dice: choose(state, dice) if type(state.asking()) in questions else None


def after_the_raids(state: Duel, dice: Dice) -> int | None:
    return None if state.raid_goes_on() or state.raiders_go_on() else choose(state, dice)


def press_on(state: Duel, dice: Dice) -> int | None:
    return state.setup.moves.pass_.of() if isinstance(state.asking(), MayAbort) else None


def _is_blitz(setup: Setup) -> bool:
    return setup.options.baby_blitz


STANDING_ORDERS: Final = (
    StandingOrder(
        FLY_HOME,
        "Fly home for me once the raids are over",
        after_the_raids,
        warning="Duels, landings and ditching can still score.",
    ),
    StandingOrder(
        "medals",
        "Spend my medals for me",
        answering(Repair, StakeMedals, Suppress, CancelInterception),
        applies=lambda setup: setup.options.medals,
    ),
    StandingOrder("rail-flak", "Move my railroad flak for me", answering(MoveRailFlak), applies=_is_blitz),
    StandingOrder("v1s", "Fly my V1s for me", answering(FlyV1), applies=_is_blitz),
    StandingOrder(
        "home-defence", "Pick my home defence's targets", answering(AimMosquito, AimGuns), applies=_is_blitz
    ),
    StandingOrder(
        "press-on", "Never abort the Spoof Raid", press_on, applies=lambda setup: setup.options.abort_mission
    ),
)
