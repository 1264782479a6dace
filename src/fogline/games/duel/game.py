"""Joins the parts of Duel in the Dark for the rest of fogline."""

from pathlib import Path

from fogline.engine.game import Game, SearchHints
from fogline.engine.state import Step
from fogline.games.duel import scene
from fogline.games.duel.observation import observe
from fogline.games.duel.options import OPTION_SETS, OPTIONS
from fogline.games.duel.phases import (
    basing,
    bomber,
    defences,
    he177,
    home_defence,
    medals,
    mosquito,
    planning,
    sequence,
    squadrons,
    v1,
    window,
)
from fogline.games.duel.scenario import DuelScenario
from fogline.games.duel.scene.calculations import CALCULATIONS
from fogline.games.duel.setup import Setup
from fogline.games.duel.state import Duel
from fogline.games.duel.tactics.choose import choose
from fogline.games.duel.tactics.orders import STANDING_ORDERS
from fogline.games.duel.tactics.suspicion import imagine
from fogline.games.duel.tactics.value import value

# Records hold these names, so they never change.
STEPS: dict[str, type[Step]] = {
    "begin-night": sequence.BeginNight,
    "take-window": window.TakeWindow,
    "base-squadrons": basing.BaseSquadrons,
    "station-british": planning.StationBritish,
    "site-raiders": he177.SiteRaiders,
    "draw-weather": sequence.DrawWeather,
    "plan-raids": planning.PlanRaids,
    "plan-he177": he177.PlanHe177,
    "announce-window": window.AnnounceWindow,
    "send-promised-trucks": sequence.SendPromisedTrucks,
    "place-markers": defences.PlaceMarkers,
    "deploy-wilde-sau": window.DeployWildeSau,
    "aircraft-appear": sequence.AircraftAppear,
    "begin-turn": sequence.BeginTurn,
    "fly-mosquito": mosquito.FlyMosquito,
    "mosquito-over-hex": mosquito.MosquitoOverHex,
    "repair": medals.Repair,
    "move-squadrons": squadrons.MoveSquadrons,
    "move-rail-flak": defences.MoveRailFlak,
    "send-wilde-sau": window.SendWildeSau,
    "mosquitos-attack": mosquito.MosquitosAttack,
    "stake-medals": medals.StakeMedals,
    "may-abort": bomber.MayAbort,
    "change-weather": sequence.ChangeWeather,
    "replot": planning.Replot,
    "choose-altitude": bomber.ChooseAltitude,
    "move-bombers": bomber.MoveBombers,
    "suppress": medals.Suppress,
    "meet-squadrons": bomber.MeetSquadrons,
    "cancel-interception": medals.CancelInterception,
    "run-the-gauntlet": bomber.RunTheGauntlet,
    "earn-medals": medals.EarnMedals,
    "end-moves": bomber.EndMoves,
    "move-he177": he177.MoveHe177,
    "choose-he177-altitude": he177.ChooseHe177Altitude,
    "fly-v1": v1.FlyV1,
    "aim-mosquito": home_defence.AimMosquito,
    "aim-guns": home_defence.AimGuns,
    "defend-britain": home_defence.DefendBritain,
    "raiders-strike": v1.RaidersStrike,
    "end-turn": sequence.EndTurn,
    "end-night": sequence.EndNight,
}

GAME = Game(
    id="duel",
    title="Duel in the Dark",
    designer="Friedemann de Pedro",
    blurb="1943. Plot a bomber's secret route, or guess it and send up the night fighters. All bluff.",
    rank=1,
    seats=("british", "german"),
    side_titles=("British", "German"),
    folder=Path(__file__).parent,
    scenarios=("first-night", "return-match", "battle-of-berlin", "steinbock"),
    scenario_type=DuelScenario,
    options=OPTIONS,
    option_sets=OPTION_SETS,
    standing_orders=STANDING_ORDERS,
    calculations=CALCULATIONS,
    prepare=Setup,
    begin=sequence.begin,
    state_type=Duel,
    steps=STEPS,
    tactics=choose,
    value=value,
    search_hints=(SearchHints(foresight=16), SearchHints(foresight=5, caution=2.0, imagine=imagine)),
    observe=observe,
    scene=scene.draw,
    introduction=(
        "The British plot one bomber's route in secret: to a German city and home again, within 14 hexes. "
        "They score for the city when the bomber reaches it.",
        "The German spreads flak, searchlights and radar over the map, and flies four fighter squadrons. "
        "He scores whenever the bomber enters a hex where they are waiting, so he must guess its next hex.",
        "Each turn the British fly their fast Mosquito, which hunts squadrons, marks the target and bluffs. "
        "Then the squadrons move, burning fuel. Then the bomber flies its next hex.",
        "Nothing is shot down, and there are no dice. When everyone has landed, the higher score wins.",
    ),
)
