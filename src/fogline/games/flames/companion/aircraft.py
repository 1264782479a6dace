"""An aircraft, as the companion remembers it, and as the rules' own `Model` and `Plane`."""

from typing import Any, get_args

from fogline.base.words import label_of
from fogline.engine.companion.aid import Forces, Status
from fogline.engine.companion.sitting import Offer, Piece, Sitting
from fogline.engine.values import Setting, Values
from fogline.games.flames.names import (
    ALTITUDES,
    ELEMENT_CLASSES,
    RATINGS,
    SEATS,
    STORES,
    AircraftClass,
    spaced,
)
from fogline.games.flames.options import Options
from fogline.games.flames.pieces import Plane
from fogline.games.flames.rules.critical_tables import AS_LEADER, LOWERS, RESULT_WORDS
from fogline.games.flames.scenario import AircraftType, standard_roster
from fogline.games.flames.setup import Model, Setup

MOST_COUNTERS = 9
COUNTER_WORDS = RESULT_WORDS | {"defensive-boost": "−1 Defensive, and no boost"}
TRAITS = (
    Setting("damage", 0, "Damage", low=0, high=99),
    Setting("altitude", "medium", "Altitude", choices=ALTITUDES),
    Setting("store", "none", "Store", choices=STORES),
    Setting("wingman", False, "Wingman"),
    Setting("burning", False, "On fire"),
    Setting("lost", False, "Destroyed or gone"),
    Setting("class", "fighter", "Class", choices=get_args(AircraftClass), group="rare"),
    Setting("crippled_at", 3, "Damage that cripples", low=1, high=99, group="rare"),
    Setting("destroyed_at", 6, "Damage that destroys", low=1, high=99, group="rare"),
    *(
        Setting(f"{rating}{end}", 0, f"{label_of(rating)}{side}", low=0, high=9, group="rare")
        for rating in RATINGS
        for end, side in (("", ""), ("_crippled", ", crippled"))
    ),
    Setting("boost", False, "Turbocharger or Thrust", group="rare"),
    Setting("norden", False, "Norden sight", group="rare"),
    Setting("cargo", 0, "Cargo", low=0, high=8, group="rare"),
    *(
        Setting(f"hit {name}", 0, f"Counters: {COUNTER_WORDS[name]}", low=0, high=MOST_COUNTERS, group="rare")
        for name in LOWERS
    ),
    Setting("leaking", False, "Leaking", group="rare"),
    Setting("criticals", 0, "Critical hits yet to be drawn", low=0, high=99, group="rare"),
)


def model_of(piece: Piece, options: Options) -> Model:
    ratings: dict[str, Any] = {each: (piece[each], piece[f"{each}_crippled"]) for each in RATINGS}
    limits = piece["crippled_at"], piece["destroyed_at"]
    kind = AircraftType(
        piece.name, piece["class"], limits, turbocharger=piece["boost"], norden=piece["norden"], **ratings
    )
    return Model(piece.name, kind, options)


def plane_of(piece: Piece) -> Plane:
    return Plane(
        number=0,
        side=piece.side,
        model=0,
        role="formation"
        if piece["class"] not in ELEMENT_CLASSES
        else "wingman"
        if piece["wingman"]
        else "leader",
        store=piece["store"],
        cargo=piece["cargo"],
        damage=piece["damage"],
        counters=tuple(name for name in LOWERS for _ in range(piece[f"hit {name}"])),
        fire="burning" if piece["burning"] else "none",
        leaking=piece["leaking"],
    )


def keep(piece: Piece, plane: Plane) -> None:
    piece.values |= {f"hit {name}": min(MOST_COUNTERS, plane.counters.count(name)) for name in LOWERS}
    piece.values |= {"store": plane.store, "cargo": plane.cargo}
    piece.values |= {"burning": plane.fire != "none", "leaking": plane.leaking}


def is_flying(piece: Piece) -> bool:
    return not piece["lost"] and piece["damage"] < piece["destroyed_at"]


def _status(piece: Piece, sitting: Sitting, options: Any) -> Status:
    about = f"damage {piece['damage']} of {piece['destroyed_at']}, crippled at {piece['crippled_at']}"
    if not is_flying(piece):
        return Status(about, ["out of play"], is_out=True)
    flags = {
        "crippled": piece["damage"] >= piece["crippled_at"],
        "on fire": piece["burning"],
        "must leave": piece["leaking"],
        spaced(piece["store"]): piece["store"] != "none",
    }
    counters = [RESULT_WORDS[name] for name in plane_of(piece).counters]
    owes = [Offer(f"Critical hit on {piece.name}", "critical", [piece.id])] * bool(piece["criticals"])
    owes += [Offer(f"The fire's next card: {piece.name}", "fire", [piece.id])] * piece["burning"]
    return Status(about, [flag for flag, holds in flags.items() if holds] + counters, owes=owes)


def _suit(piece: Piece, changed: str) -> Values:
    """flames.critical.promotion: a wingman that takes the lead has a leader's counters."""
    if changed != "wingman" or piece["wingman"]:
        return {}
    counters = [AS_LEADER.get(name, name) for name in plane_of(piece).counters]
    return {f"hit {name}": min(MOST_COUNTERS, counters.count(name)) for name in LOWERS}


def _printed(kind: AircraftType) -> Values:
    values: Values = {
        "class": kind.aircraft_class,
        "crippled_at": kind.limits[0],
        "destroyed_at": kind.limits[1],
    }
    for rating, (normal, crippled) in kind.ratings().items():
        values |= {rating: normal, f"{rating}_crippled": crippled}
    return values | {"boost": kind.turbocharger or kind.thrust > 0, "norden": kind.norden}


def muster(setup: Setup, sitting: Sitting) -> None:
    """Where an owner may pick among aircraft or stores, it is the first."""
    roster = setup.scenario.roster

    def add(callsign: str, side: int, kind: AircraftType, **values: Any) -> None:
        name = f"{spaced(callsign).title()} ({kind.title})"
        sitting.pieces.append(Piece(callsign, side, name, _printed(kind) | values))

    for element, ((model, store), *_) in zip(setup.scenario.elements, setup.loadouts, strict=True):
        for place in (1, 2):
            kind, side = roster[setup.types[model]], SEATS.index(element.side)
            add(f"{element.name}-{place}", side, kind, store=store, wingman=place == 2)
    for member in setup.mission.formation:
        carried = {"store": member.store, "cargo": member.cargo, "altitude": setup.mission.level}
        add(member.name, setup.mission_side, roster[member.aircraft], **carried)


FORCES = Forces(
    "aircraft",
    TRAITS,
    lambda: {kind.title: _printed(kind) for kind in standard_roster().values()},
    _status,
    _suit,
)
