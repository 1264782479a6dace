"""The scripted bot: one tactic for each kind of question."""

from collections.abc import Callable
from typing import Final

from fogline.engine.dice import Dice
from fogline.games.duel.basing import BaseSquadrons
from fogline.games.duel.bomber import ChooseAltitude, MayAbort
from fogline.games.duel.defences import MoveRailFlak, PlaceMarkers
from fogline.games.duel.he177 import ChooseHe177Altitude, PlanHe177, SiteRaiders
from fogline.games.duel.home_defence import AimGuns, AimMosquito
from fogline.games.duel.medals import CancelInterception, Repair, StakeMedals, Suppress
from fogline.games.duel.mosquito import FlyMosquito, MosquitoOverHex
from fogline.games.duel.planning import PlanRaids, Replot, StationBritish
from fogline.games.duel.squadrons import MoveSquadrons
from fogline.games.duel.state import Duel
from fogline.games.duel.tactics import escort, fighters, ground, raiders, raids
from fogline.games.duel.v1 import FlyV1
from fogline.games.duel.window import DeployWildeSau, SendWildeSau, TakeWindow

TACTICS: Final[dict[type, Callable[[Duel, Dice], int]]] = {
    TakeWindow: raids.take_window,
    BaseSquadrons: ground.base_squadron,
    StationBritish: raids.station,
    SiteRaiders: raiders.site_raiders,
    PlanRaids: raids.plan_raids,
    PlanHe177: raiders.plan_he177,
    PlaceMarkers: ground.place_marker,
    DeployWildeSau: ground.deploy_wilde_sau,
    FlyMosquito: escort.fly_mosquito,
    MosquitoOverHex: escort.over_hex,
    Repair: ground.repair,
    MoveSquadrons: fighters.move_squadron,
    MoveRailFlak: ground.roll_rail_flak,
    SendWildeSau: ground.send_wilde_sau,
    StakeMedals: fighters.stake_medals,
    MayAbort: raids.may_abort,
    Replot: raids.plan_raids,
    ChooseAltitude: raids.choose_altitude,
    Suppress: raids.suppress,
    CancelInterception: raids.cancel,
    ChooseHe177Altitude: raiders.choose_he177_altitude,
    FlyV1: raiders.fly_v1,
    AimMosquito: raiders.engage,
    AimGuns: raiders.engage,
}


def choose(state: Duel, dice: Dice) -> int:
    return TACTICS[type(state.asking())](state, dice)
