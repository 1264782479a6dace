"""Joins the rules to fogline: the scenario file, the bot, the numbers for learners, and the board."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta

from convoy.rules import LANES, Convoy, Hunt, Sail, torpedo
from fogline.drawing.scene import Action, Scene
from fogline.drawing.svg import el, join, text
from fogline.engine.game import Game
from fogline.engine.question import Question, chance, percent
from fogline.engine.scenario import Scenario


class Crossing(Scenario, frozen=True, kw_only=True):
    nights: Annotated[int, Meta(ge=1, le=20)]


def observe(state, seat):
    return {
        "night": [state.night / state.setup.nights],
        "lane": [float(lane == state.lane) for lane in range(len(LANES))],
    }


def draw(state, seat, focus):
    scene = Scene(box=(0, 0, 300, 180), backdrop="#0b2239", goal="The ship must outlast the nights.")
    lanes = []
    for number, lane in enumerate(LANES):
        fill = "#3f7cac" if number == state.lane else "#16405f"
        water = el("rect", x=10, y=60 * number + 5, width=280, height=50, fill=fill)
        shape = join(water, text((150, 60 * number + 30), lane, 16, "white"))
        steer = Action(f"Take the {lane} lane", moves=(f"steer {lane}",))
        lanes.append(scene.clickable(steer, shape) if seat == state.to_act else shape)
    scene.board = join(*lanes)
    return scene


def headline(odds):
    return f"{percent(chance(odds, lambda attack: attack.sunk))} to sink the ship"


GAME = Game(
    id="convoy",
    title="Convoy",
    designer="fogline",
    blurb="Slip past a submarine, night after night.",
    introduction=("The ship picks a lane in secret. The submarine may fire if it picks the same.",),
    seats=("ship", "submarine"),
    side_titles=("Ship", "Submarine"),
    folder=Path(__file__).parent,
    scenarios=("crossing",),
    scenario_type=Crossing,
    options=(),
    questions=(Question(torpedo, "Torpedo", headline),),
    prepare=lambda scenario, options: scenario,
    begin=lambda setup: Convoy(setup=setup, stack=[Sail()]),
    state_type=Convoy,
    steps={"sail": Sail, "hunt": Hunt},
    tactics=lambda state, dice: dice.choice(state.legal()),  # no lane is better than another
    value=lambda state, seat: float(state.winner == seat) if state.over else 0.5,
    observe=observe,
    scene=draw,
)
