"""Reads a scene, and makes the focus that the page would send."""

import html
import re

import msgspec

from fogline.drawing.cards import InfoCard
from fogline.drawing.screen import DESKTOP, Screen
from fogline.scenes.focus import write_focus
from fogline.scenes.pointer import PointerFocus

PHONE = Screen(390, 476, 390)


def scene_of(field, focus="", seat="first", screen=DESKTOP):
    return field.match.view(seat).scene(focus, screen)


def picking(piece):
    return write_focus(PointerFocus(piece))


def dropping(piece, x, y):
    """At a point of a Field's table."""
    return write_focus(PointerFocus(piece, (x, 1000 - y), (x, 1000 - y)))


def action(scene, words):
    return next(each for each in [*scene.actions, *scene.buttons] if words in each.label)


def primary(scene):
    return next((button for button in scene.buttons if button.primary), None)


def cards_in(svg):
    written = re.findall(r'data-card="([^"]*)"', svg)
    return {
        card.title: card
        for card in (msgspec.json.decode(html.unescape(each), type=InfoCard) for each in written)
    }


def words_in(svg):
    return re.findall(r">([^<]+)</text>", svg)
