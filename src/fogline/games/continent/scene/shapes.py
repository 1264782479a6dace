"""The formations that are offered for a unit, and the switches that choose one."""

from fogline.base.words import counted
from fogline.games.continent.names import SQUARE
from fogline.games.continent.pieces import MOST_RANKS, Unit
from fogline.games.continent.scene.board import Board


def other_than_its_own(unit: Unit, square: bool) -> dict[str, int]:
    """The narrowest for each depth, by the words of their switches."""
    depths = range(1, MOST_RANKS + 1)
    found = [files for ranks in depths if unit.may_have_files(files := -(-unit.bases // ranks))]
    found += [SQUARE] * (square and unit.may_form_square())
    return {str(files): files for files in found if files != unit.files}


def chosen(board: Board, unit: Unit, offered: dict[str, int]) -> int:
    return next((files for word, files in offered.items() if word in board.focus.switches), unit.files)


def offer(board: Board, unit: Unit, offered: dict[str, int]) -> None:
    for word, files in offered.items():
        board.pointer.switch(word, name_of(unit, files), instead_of=offered)


def name_of(unit: Unit, files: int) -> str:
    return "Square" if files == SQUARE else counted(-(-unit.bases // files), "rank")
