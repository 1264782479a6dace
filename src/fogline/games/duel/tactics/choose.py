"""The scripted bot: one tactic for each kind of question."""

from collections.abc import Callable
from typing import Final

from fogline.engine.dice import Dice
from fogline.games.duel.basing import BaseSquadrons
from fogline.games.duel.bomber import ChooseAltitude
from fogline.games.duel.defences import PlaceMarkers
from fogline.games.duel.mosquito import FlyMosquito, MosquitoOverHex
from fogline.games.duel.planning import PlanRaid
from fogline.games.duel.squadrons import MoveSquadrons
from fogline.games.duel.state import Duel
from fogline.games.duel.tactics import escort, fighters, ground, raids

TACTICS: Final[dict[type, Callable[[Duel, Dice], int]]] = {
    BaseSquadrons: ground.base_squadron,
    PlanRaid: raids.plan_raid,
    PlaceMarkers: ground.place_marker,
    FlyMosquito: escort.fly_mosquito,
    MosquitoOverHex: escort.over_hex,
    MoveSquadrons: fighters.move_squadron,
    ChooseAltitude: raids.choose_altitude,
}


def choose(state: Duel, dice: Dice) -> int:
    return TACTICS[type(state.asking())](state, dice)
