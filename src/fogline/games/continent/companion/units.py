"""A unit, as the companion remembers it."""

from typing import Any, get_args

from fogline.base.words import counted
from fogline.engine.companion.aid import Forces, Status
from fogline.engine.companion.sitting import Offer, Piece, Sitting
from fogline.engine.values import Setting, Values
from fogline.games.continent import names
from fogline.games.continent.companion.briefings import suit_weapon
from fogline.games.continent.options import Options
from fogline.games.continent.rules.forces import Listing
from fogline.games.continent.setup import Setup

NEW, OWED, PAST = "not-yet", "test-owed", "used-to-it"  # a cause of a morale test that counts once a game
TRAITS = (
    Setting("troop", "soldiers", "Troops", choices=get_args(names.Combatant)),
    Setting("weapon", "breech-loader", "Weapon", choices=get_args(names.Weapon)),
    Setting("quality", "average", "Quality", choices=get_args(names.Quality)),
    Setting("bases", 4, "Bases", low=0, high=names.MOST_BASES),
    Setting("markers", 0, "Disorder markers", low=0, high=names.MOST_MARKERS),
    Setting(
        "chief",
        "none",
        "Chief in this unit",
        "“Both” is Outstanding and Disciplined.",
        choices=get_args(names.Chief),
    ),
    Setting("square", False, "In square"),
    Setting("shelter", "open", "Shelter", choices=get_args(names.Shelter), group="rare"),
    Setting("untrained", False, "Untrained", group="rare"),
    Setting("protected", False, "Protected", group="rare"),
    Setting("due_turn", 0, "Late, and due on turn", low=0, high=names.MOST_TURNS, group="rare"),
    Setting("jammed_until", 0, "Jammed until the end of turn", low=0, high=1000, group="rare"),
    Setting("bases_lost", 0, "Lost bases not yet tested for", low=0, high=names.MOST_BASES - 1, group="rare"),
    Setting("firearms", NEW, "Shot at with firearms", choices=(NEW, OWED, PAST), group="rare"),
    Setting("terror", NEW, "Shot at with a dreaded weapon", choices=(NEW, OWED, PAST), group="rare"),
    Setting("fall_back_dice", 0, "Dice to fall back", low=0, high=2, group="rare"),
)
TEMPLATES: dict[str, Values] = {
    "Rifles": {},
    "Spearmen": {"troop": "warriors", "weapon": "spear", "bases": 6},
    "Musketeers": {"troop": "skirmishers", "weapon": "musket"},
    "Forest archers": {"troop": "pygmies", "weapon": "bow"},
    "Light horse": {"troop": "light-horse", "weapon": "spear"},
    "Heavy cavalry": {"troop": "heavy-cavalry", "weapon": "spear"},
    "Maxim gun": {"troop": "gun", "weapon": "maxim", "bases": 1},
    "Mountain gun": {"troop": "gun", "weapon": "light-rifled", "bases": 1},
    "Chief": {"troop": "muzungu", "weapon": "repeater", "bases": 1, "chief": "ordinary"},
}


def is_out(unit: Piece, options: Options) -> bool:
    return bool(not unit["bases"] or unit["markers"] >= options.destroyed_at)


def has_firearm(unit: Piece) -> bool:
    return unit["weapon"] in (*names.SMALL_ARMS, *names.GUNS)


def is_lone_chief(unit: Piece) -> bool:
    return bool(unit["chief"] != "none" and unit["bases"] == 1 and unit["troop"] != "gun")


def owes_a_test(unit: Piece) -> bool:
    is_exempt = is_lone_chief(unit) or unit["troop"] == "muzungu"
    return not is_exempt and bool(unit["bases_lost"] or OWED in (unit["firearms"], unit["terror"]))


def _status(unit: Piece, sitting: Sitting, options: Any) -> Status:
    kind = [unit["quality"]] * (unit["quality"] != "average") + [unit["troop"]] * (unit["troop"] != "gun")
    words = [" ".join(kind), unit["weapon"] * (unit["weapon"] != "none"), counted(unit["bases"], "base")]
    about = ", ".join(filter(None, words)).replace("-", " ").replace("early mg", "early machine gun")
    if is_out(unit, options):
        return Status(about, ["destroyed"], is_out=True)
    flags = {
        counted(unit["markers"], "marker"): unit["markers"],
        "may not advance": unit["markers"] >= options.shaken_at,
        "Chief": unit["chief"] != "none",
        "in square": unit["square"],
        "jammed": unit["jammed_until"] >= sitting.turn,
        f"due on turn {unit['due_turn']}": unit["due_turn"],
    }
    owes = [Offer(f"Morale test: {unit.name}", "morale", [unit.id])] * owes_a_test(unit)
    owes += [Offer(f"Fall back: {unit.name}", "fall-back", [unit.id])] * bool(unit["fall_back_dice"])
    return Status(about, [flag for flag, holds in flags.items() if holds], owes=owes)


def _suit(unit: Piece, changed: str) -> Values:
    troop, weapon = suit_weapon(unit["troop"], unit["weapon"], changed == "weapon")
    return {
        "troop": troop,
        "weapon": weapon,
        "bases": min(unit["bases"], 1) if troop in ("gun", "muzungu") else unit["bases"],
        "square": unit["square"] and troop == "soldiers",
        "protected": unit["protected"] and troop == "heavy-cavalry",
        "untrained": unit["untrained"] and weapon in names.SMALL_ARMS,
    }


def _values_of(listing: Listing) -> Values:
    same = "troop", "weapon", "quality", "bases", "chief", "untrained", "protected", "due_turn"
    return {name: getattr(listing, name) for name in same} | {"square": listing.files == names.SQUARE}


def muster(setup: Setup, sitting: Sitting) -> None:
    listings = [unit.listing for unit in setup.army if not unit.listing.is_baggage]
    sitting.pieces = [Piece(each.id, each.side, each.name, _values_of(each)) for each in listings]


FORCES = Forces("unit", TRAITS, lambda: TEMPLATES, _status, _suit)
