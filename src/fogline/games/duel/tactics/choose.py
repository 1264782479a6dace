"""The scripted bot: one tactic for each kind of question."""

from collections.abc import Callable
from typing import Final

from fogline.engine.dice import Dice
from fogline.games.duel.names import FLAK, GERMAN, RADAR
from fogline.games.duel.phases.basing import BaseSquadrons
from fogline.games.duel.phases.bomber import ChooseAltitude, MayAbort
from fogline.games.duel.phases.ground_markers import MoveRailFlak, PlaceMarkers
from fogline.games.duel.phases.he177 import ChooseHe177Altitude, PlanHe177, SiteRaiders
from fogline.games.duel.phases.home_defence import AimGuns, AimMosquito
from fogline.games.duel.phases.medals import CancelInterception, Repair, StakeMedals, Suppress
from fogline.games.duel.phases.mosquito import FlyMosquito, MosquitoOverHex
from fogline.games.duel.phases.planning import PlanRaids, Replot, StationBritish
from fogline.games.duel.phases.squadrons import MoveSquadrons
from fogline.games.duel.phases.v1 import FlyV1
from fogline.games.duel.phases.window import DeployWildeSau, SendWildeSau, TakeWindow
from fogline.games.duel.state import Duel
from fogline.games.duel.tactics import escort, fighters, ground, raiders, raids
from fogline.games.duel.tactics.precedents import choice_under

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


def secret_choice(state: Duel) -> str | None:
    """The bases are no secret, but are chosen blind to the raid. Route and defences depend on the weather."""
    ask = state.asking()
    if isinstance(ask, BaseSquadrons) and not any(squadron.hex for squadron in state.squadrons):
        return "bases"
    begins_raid = isinstance(ask, PlanRaids) and not any(
        bomber.plan.target or bomber.plan.spoof for bomber in state.bombers
    )
    begins_defences = isinstance(ask, PlaceMarkers) and ask.owner == GERMAN and not state.markers[FLAK]
    if begins_raid or (begins_defences and not state.markers[RADAR] and state.in_stock(FLAK)):
        return choice_under(state.card)
    return None
