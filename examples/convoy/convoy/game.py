"""Joins the rules to fogline."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from convoy import rules
from fogline import kit


class Crossing(kit.Scenario, frozen=True, kw_only=True):
    nights: Annotated[int, kit.Meta(ge=4, le=20)]  # how long the ship has to reach port


@dataclass(frozen=True)
class Options:
    full_moon: Annotated[bool, kit.Option("Full moon", "Torpedoes get +1.")] = False


def headline(odds):
    return f"{kit.percent(kit.chance(odds, lambda shot: shot.sunk))} to sink the ship"


TORPEDO = kit.Calculation(rules.torpedo, "Torpedo", headline)

RADIUS = 30


def centre(number):
    return kit.hex_centre(rules.SEA.cells[number], RADIUS)


def action_for(state, number):
    """Clicking a hex plays the move to it, or says which rule forbids that."""
    move, name = rules.GO.of(number), rules.NAMES[number]
    if refusal := state.asking().why_not(state, move):
        return kit.Action(name, refusal=refusal.text, rule=refusal.rule)
    inputs = {"distance": rules.SEA.distance(number, state.ship), "bonus": int(state.setup.options.full_moon)}
    attacks = state.to_act == rules.SUBMARINE and inputs["distance"] <= 1
    previews = (TORPEDO.forecast("Attack from here", inputs),) if attacks else ()
    return kit.Action(f"Go to {name}", moves=(rules.MOVES.code(move),), previews=previews)


def draw(state, seat, focus):
    scene = kit.Scene(
        box=(-40, -40, 315, 170), backdrop="#0b2239", goal="The ship must reach the port at b5."
    )
    shapes = []
    for number, name in enumerate(rules.NAMES):
        fill = "#3d6b3a" if number == rules.PORT else "#16405f"
        shape = kit.join(
            kit.hexagon(centre(number), RADIUS - 1, fill=fill), kit.text(centre(number), name, 9, "white")
        )
        shapes.append(scene.clickable(action_for(state, number), shape) if seat == state.to_act else shape)
    for name, number, y, fill in (
        ("ship", state.ship, -14, "white"),
        ("submarine", state.submarine, 14, "orange"),
    ):
        if number is not None:
            hull = kit.el("ellipse", cy=y, rx=14, ry=5, fill=fill)
            shapes.append(kit.piece(name, centre(number), hull, pointer_events="none"))
    scene.board = kit.join(shapes)
    scene.facts = [kit.Fact("Night", f"{state.night} of {state.setup.scenario.nights}")]
    return scene


def tactics(seen, dice):
    """The ship makes for port, and the submarine for the ship. The dice break ties."""
    goal = rules.PORT if seen.to_act == rules.SHIP else seen.ship
    return min(seen.legal(), key=lambda move: rules.SEA.distance(rules.GO.arg(move), goal) + dice.fraction())


def observe(seen, seat):
    return {
        "night": [seen.night / seen.setup.scenario.nights],
        "ship": [float(number == seen.ship) for number in rules.SEA.hexes],
        "submarine": [float(number == seen.submarine) for number in rules.SEA.hexes],
    }


GAME = kit.Game(
    id="convoy",
    title="Convoy",
    blurb="Bring a ship to port, past a submarine.",
    seats=("ship", "submarine"),
    side_titles=("Ship", "Submarine"),
    folder=Path(__file__).parent,
    scenarios=("crossing",),
    scenario_type=Crossing,
    options=Options,
    calculations=(TORPEDO,),
    begin=lambda setup: rules.Convoy(setup=setup, stack=[rules.Sail()]),
    state_type=rules.Convoy,
    steps={"sail": rules.Sail, "hunt": rules.Hunt, "attack": rules.Attack, "dawn": rules.Dawn},
    scene=draw,
    tactics=tactics,
    observe=observe,
)
