"""All that the author of a game imports. These names are public, and docs/new-game.md explains each."""

from msgspec import Meta

from fogline.base.errors import Refusal
from fogline.drawing.cards import Fact
from fogline.drawing.hexes import centre as hex_centre
from fogline.drawing.hexes import hexagon
from fogline.drawing.scene import Action, Panel, Preview, Scene, Tip
from fogline.drawing.svg import el, join, piece, text
from fogline.engine.dice import Dice
from fogline.engine.game import Game, Lookahead, Openings, SearchHints, Setup, StandingOrder
from fogline.engine.moves import Field, MoveTable
from fogline.engine.network import Features, LearnedValue
from fogline.engine.odds.calculation import Calculation, Merit, chance, mean, percent
from fogline.engine.odds.procedure import procedure
from fogline.engine.odds.signature import Input, Output
from fogline.engine.options import Option, house_rule
from fogline.engine.scenarios.scenario import Scenario, Section
from fogline.engine.secrecy import Public, Secret
from fogline.engine.state import Ask, State, Step
from fogline.geometry.hexes import OFF_MAP, HexGrid

__all__ = [
    "OFF_MAP",
    "Action",
    "Ask",
    "Calculation",
    "Dice",
    "Fact",
    "Features",
    "Field",
    "Game",
    "HexGrid",
    "Input",
    "LearnedValue",
    "Lookahead",
    "Merit",
    "Meta",
    "MoveTable",
    "Openings",
    "Option",
    "Output",
    "Panel",
    "Preview",
    "Public",
    "Refusal",
    "Scenario",
    "Scene",
    "SearchHints",
    "Secret",
    "Section",
    "Setup",
    "StandingOrder",
    "State",
    "Step",
    "Tip",
    "chance",
    "el",
    "hex_centre",
    "hexagon",
    "house_rule",
    "join",
    "mean",
    "percent",
    "piece",
    "procedure",
    "text",
]
