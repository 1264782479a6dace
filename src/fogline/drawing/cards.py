"""Anything on the page can be inspected: resting on it, or holding it, opens its card."""

import msgspec
from msgspec import Struct

from fogline.drawing.svg import Content, Svg, el


class Fact(Struct, frozen=True):
    label: str
    value: str


class Note(Struct, frozen=True):
    """A sentence on what a thing does, which opens its rule."""

    text: str
    rule: str = ""


class InfoCard(Struct, frozen=True):
    title: str  # what it is
    facts: tuple[Fact, ...] = ()  # its ratings and its state
    notes: tuple[Note, ...] = ()


def inspectable(card: InfoCard, *content: Content) -> Svg:
    """The card travels in the picture itself, so this serves on the ground, the board, a tray or a panel.

    It takes no click away from a choice that lies beneath it.
    """
    return el("g", *content, data_card=msgspec.json.encode(card).decode(), pointer_events="visiblePainted")
