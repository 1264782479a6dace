"""The procedures as the calculator offers them."""

from fogline.engine.odds.calculation import Calculation, Merit, chance, mean, percent
from fogline.engine.odds.procedure import Odds
from fogline.games.continent import procedures
from fogline.games.continent.names import INCH
from fogline.games.continent.rules import combat_tables, shooting_tables


def _volley(odds: Odds[shooting_tables.Volley]) -> str:
    if not next(iter(odds)).dice:
        return "Out of range"
    hit, kill = chance(odds, lambda o: o.markers_gained), chance(odds, lambda o: o.bases_lost)
    return f"{percent(hit)} to disorder, {percent(kill)} to remove a base"


def _round(odds: Odds[combat_tables.Round]) -> str:
    wins = chance(odds, lambda o: o.result in ("driven-back", "rout"))
    return f"{percent(wins)} to drive back or rout the defenders"


def _guns(odds: Odds[combat_tables.GunCharge]) -> str:
    return f"{percent(chance(odds, lambda o: o.result == 'overrun'))} to overrun the gun"


def _morale(odds: Odds[procedures.Morale]) -> str:
    if not next(iter(odds)).tests:
        return "No test to take"
    return f"{percent(chance(odds, lambda o: not o.markers_gained))} to pass every test"


def _distance(odds: Odds[procedures.MoveDistance]) -> str:
    if not next(iter(odds)).allowed:
        return "Not allowed"
    lengths, usual = [o.distance_mm // INCH for o in odds], mean(odds, lambda o: o.distance_mm) / INCH
    return f"{min(lengths)} to {max(lengths)}″, {float(usual):.3g} on average"


def _rally(odds: Odds[procedures.Rally]) -> str:
    return f"{percent(chance(odds, lambda o: o.removed))} to shed a marker"


def _arrival(odds: Odds[procedures.Arrival]) -> str:
    return f"{percent(chance(odds, lambda o: o.arrives))} to arrive"


def _initiative(odds: Odds[procedures.Initiative]) -> str:
    return f"{percent(chance(odds, lambda o: o.result == 'tie'))} to tie and roll again, and otherwise even"


OUR_OWN = "This roll is our own rule."
SHOOTING = Calculation(
    shooting_tables.shooting,
    "Shooting",
    _volley,
    merit=Merit("Markers given and bases removed", lambda o: o.markers_gained + o.bases_lost),
    presets={
        "Rifles": {"shooter": "soldiers", "weapon": "breech-loader", "bases": 4, "range_mm": 200},
        "Muskets": {"shooter": "skirmishers", "weapon": "musket", "bases": 4, "range_mm": 100},
        "Forest archers": {"shooter": "pygmies", "weapon": "bow", "bases": 4, "range_mm": 75},
        "Maxim gun": {"shooter": "gun", "weapon": "maxim", "range_mm": 400},
        "Mountain gun": {"shooter": "gun", "weapon": "light-rifled", "range_mm": 300},
    },
)
CLOSE_COMBAT = Calculation(
    combat_tables.close_combat,
    "Close combat",
    _round,
    merit=Merit(
        "Steps from a repulse to a rout",
        lambda o: (*dict.fromkeys(combat_tables.RESULTS), "rout").index(o.result),
    ),
    presets={
        "Warriors against a square": {"attacker": "warriors", "defender": "soldiers", "square": True},
        "Warriors against a boma": {"attacker": "warriors", "defender": "soldiers", "works": True},
        "Cavalry against skirmishers": {
            "attacker": "heavy-cavalry",
            "defender": "skirmishers",
            "defender_weapon": "musket",
        },
    },
)
CHARGE_GUNS = Calculation(
    combat_tables.charge_guns,
    "Charging guns",
    _guns,
    merit=Merit("Guns overrun, less bases lost", lambda o: (o.result == "overrun") - o.attacker_bases_lost),
)
MORALE = Calculation(
    procedures.morale,
    "Morale",
    _morale,
    presets={"One base lost": {"bases_lost": 1}},
    merit=Merit("Markers taken, counted as a minus", lambda o: -o.markers_gained),
)
MOVE_DISTANCE = Calculation(
    procedures.move_distance,
    "Move distance",
    _distance,
    merit=Merit("Inches rolled", lambda o: o.distance_mm, INCH),
)
RALLY = Calculation(procedures.rally, "Rally", _rally, merit=Merit("Markers shed", lambda o: o.removed))
LATE_ARRIVAL = Calculation(
    procedures.late_arrival,
    "Late arrival",
    _arrival,
    caveat=OUR_OWN,
    merit=Merit("Units arrived", lambda o: int(o.arrives)),
)
INITIATIVE = Calculation(
    procedures.initiative,
    "Initiative",
    _initiative,
    caveat=OUR_OWN,
    merit=Merit(
        "Initiatives won, less those lost", lambda o: {"defender": 1, "attacker": -1}.get(o.result, 0)
    ),
)
CALCULATIONS = (SHOOTING, CLOSE_COMBAT, CHARGE_GUNS, MORALE, MOVE_DISTANCE, RALLY, LATE_ARRIVAL, INITIATIVE)
