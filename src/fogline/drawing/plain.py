"""The scene of a game that draws none of its own: a list of the legal moves."""

from collections.abc import Iterable

from fogline.drawing.scene import Action, Scene


def list_of_moves(goal: str, moves: Iterable[tuple[str, str]]) -> Scene:
    """`moves` holds each move's code and its text."""
    buttons = [Action(text, moves=(code,)) for code, text in moves]
    return Scene(box=(0, 0, 300, 20), backdrop="#1c2430", goal=goal, buttons=buttons)
