"""What the controls that put a unit somewhere have in common."""

from fogline.base.errors import Refusal
from fogline.drawing.scene import Action
from fogline.drawing.table.focus import read_focus
from fogline.drawing.table.pointer import Movable, Pointer, Pose
from fogline.games.continent.names import SQUARE
from fogline.games.continent.pieces import NOWHERE, Unit
from fogline.games.continent.scene import forecasts
from fogline.games.continent.scene.board import Board


def pose_of(unit: Unit) -> Pose:
    return Pose(unit.x, unit.y, unit.facing)


def movable(unit: Unit) -> Movable:
    listing, footprint = unit.listing, unit.footprint
    pose = None if unit.x == NOWHERE else pose_of(unit)
    card = (forecasts.card(unit),)
    return Movable(
        listing.id, listing.name, pose, footprint.width, footprint.depth, turns=True, previews=card
    )


def refused(label: str, refusal: Refusal) -> Action:
    return Action(label, refusal=refusal.text, rule=refusal.rule)


def formations(unit: Unit, square: bool) -> dict[str, int]:
    """The other formations that are worth offering, the narrowest for each depth, by their switches."""
    widths = [files for ranks in range(1, 5) if unit.may_have_files(files := -(-unit.bases // ranks))]
    found = {str(files): files for files in widths} | (
        {"square": SQUARE} if square and unit.may_form_square() else {}
    )
    return {word: files for word, files in found.items() if files != unit.files}


def files_chosen(board: Board, unit: Unit, offered: dict[str, int]) -> int:
    chosen = sorted(read_focus(board.focus).switches & offered.keys())
    return offered[chosen[0]] if chosen else unit.files


def offer_formations(pointer: Pointer, offered: dict[str, int]) -> None:
    for word, files in offered.items():
        pointer.switch(word, formation_name(files), instead_of=offered)


def formation_name(files: int) -> str:
    return "Square" if files == SQUARE else f"{files} wide"
