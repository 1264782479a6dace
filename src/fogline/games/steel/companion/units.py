"""A unit, as the companion remembers it."""

from typing import Any, get_args

from fogline.engine.companion.aid import Forces, Status
from fogline.engine.companion.sitting import Piece, Sitting
from fogline.engine.values import Setting, Values
from fogline.games.steel.battles.armies import roster
from fogline.games.steel.names import COVER_WORDS, Armour, MoveClass
from fogline.games.steel.setup import Setup

COVERS = tuple(words.removeprefix("in ").removeprefix("the ").removeprefix("a ") for words in COVER_WORDS)
TRAITS = (
    Setting("state", "ready", "State", choices=("ready", "pinned", "eliminated")),
    Setting("cover", COVERS[0], "Cover", choices=COVERS),
    Setting("flares", False, "Flares"),
    Setting("infrared", False, "Infrared"),
    Setting("immobilized", False, "Immobilized"),
    Setting("moves_as", "infantry", "Moves as", choices=get_args(MoveClass), group="rare"),
    Setting("armour", "none", "Armour", choices=get_args(Armour), group="rare"),
    Setting("soft_die", 6, "Die against soft targets (0 for none)", low=0, high=20, group="rare"),
    Setting("anti_armour_die", 0, "Die against armour (0 for none)", low=0, high=20, group="rare"),
    Setting("reach_cm", 25, "Reach, cm", low=1, high=200, group="rare"),
    Setting("assault_die", 6, "Assault die", low=2, high=20, group="rare"),
    Setting("points", 1, "Points", low=1, high=200, group="rare"),
)
PRINTED = "moves_as", "armour", "soft_die", "anti_armour_die", "reach_cm", "assault_die", "points"


def _printed(kind: object, *more: str) -> Values:
    return {name: getattr(kind, name) or 0 for name in (*PRINTED, *more)}


def _status(unit: Piece, sitting: Sitting, options: Any) -> Status:
    dice = [f"d{unit['soft_die']}"] * bool(unit["soft_die"])
    dice += [f"d{unit['anti_armour_die']} on armour"] * bool(unit["anti_armour_die"])
    about = f"{', '.join(dice)}, to {unit['reach_cm']} cm" if dice else "unarmed"
    flags = [unit["state"]] * (unit["state"] != "ready") + [unit["cover"]] * (unit["cover"] != COVERS[0])
    flags += [name for name in ("flares", "infrared", "immobilized") if unit[name]]
    return Status(about, flags, is_out=unit["state"] == "eliminated")


def command_labels(side: int) -> dict[str, str]:
    """The labels under which a sitting keeps an army's command dice."""
    army = ("First army", "Second army")[side]
    return {"dice": f"{army}: dice", "die": f"{army}: sides of a die", "skilled": f"{army}: skilled at night"}


def muster(setup: Setup, sitting: Sitting) -> None:
    sitting.conditions["Light"] = setup.scenario.light
    for side, force in enumerate(setup.forces):
        command = force.command_dice, force.command_die, force.skilled
        sitting.conditions.update(zip(command_labels(side).values(), command, strict=True))
        sitting.pieces += [
            Piece(each.piece, side, each.name, _printed(each, "flares", "infrared"))
            for each in force.profiles
        ]


FORCES = Forces(
    "unit", TRAITS, lambda: {kind.title: _printed(kind) for kind in roster().types.values()}, _status
)
