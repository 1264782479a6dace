"""What each thing on the map is and does, for a player who inspects it."""

from functools import lru_cache

from fogline.base.words import listed
from fogline.drawing.cards import Fact, InfoCard, Note
from fogline.games.bulge.names import (
    ADJECTIVES,
    AXIS,
    PIECES,
    PLURALS,
    SIDES,
    SUPPLY,
    TRUCK,
    UNITS,
    WORDS,
)
from fogline.games.bulge.phases.air import aircraft_in_words, aircraft_over
from fogline.games.bulge.pieces import NOTHING
from fogline.games.bulge.rules.wording import dice_in_words
from fogline.games.bulge.setup import Setup
from fogline.games.bulge.state import Bulge

NO_SUPPLY = Note("No token is here or next door, so it cannot attack or move.", "bulge.supply.source")
SHAKEN = Note("A unit under the white flag has retreated, and cannot attack now.", "bulge.retreat.after")
FROZEN = Note("Captured pieces are frozen until the turn ends.", "bulge.capture.when")
OVERSTACKED = Note("It is over the limit. The surplus is pushed out as the turn ends.", "bulge.upkeep.stack")
FRONT_LINE = InfoCard(
    "The front line",
    notes=(Note("The tinted side is the Axis's. The line moves as each turn ends.", "bulge.upkeep.control"),),
)
TRAIL = InfoCard("A recent move", notes=(Note("Pieces went this way. Red is Axis and blue is Allied."),))


@lru_cache(maxsize=8)
def _abilities(setup: Setup) -> tuple[Note, ...]:
    """By kind."""
    options = setup.options
    infantry, tank, artillery = (dice_in_words(setup.unit_dice.count(kind)) for kind in UNITS)
    return (
        Note(f"Infantry rolls {infantry} and walks one hex, over rivers too.", "bulge.move.foot"),
        Note(f"A tank rolls {tank} and drives along roads until it is next to the enemy.", "bulge.move.road"),
        Note(f"Artillery rolls {artillery} and moves one hex. It needs a bridge.", "bulge.move.foot"),
        Note(
            f"A truck carries {options.truck_capacity} pieces by road, free, but no tanks.",
            "bulge.truck.load",
        ),
        Note("A token pays for one attack or one hex's move, here or next door.", "bulge.supply.source"),
        Note(
            f"A fighter rolls 1 die in a dogfight, and strikes with {options.fighter_dice}.",
            "bulge.air.strike",
        ),
        Note(
            f"A bomber rolls 1 die in a dogfight, and strikes with {options.bomber_dice}.", "bulge.air.strike"
        ),
    )


def piece(setup: Setup, side: int, kind: int) -> InfoCard:
    name = "supply token" if kind == SUPPLY else WORDS[kind]
    return InfoCard(f"{ADJECTIVES[side]} {name}", notes=(_abilities(setup)[kind],))


def tokens_in_reach(state: Bulge, at: int) -> int:
    near = state.setup.vicinity[at]
    return sum(state.forces[other].supplies for other in near if state.owner[other] == state.owner[at])


def stack(state: Bulge, at: int) -> InfoCard:
    force, tokens = state.forces[at], tokens_in_reach(state, at)
    kinds = [kind for kind in PIECES if force.count(kind)]
    facts = [Fact(PLURALS[kind].capitalize(), str(force.count(kind))) for kind in kinds]
    if force.units():
        facts += [Fact("Dice", str(state.power_in(at))), Fact("Tokens in reach", str(tokens))]
    for label, marks in (("Moved", state.moved), ("Retreated", state.retreated), ("Captured", state.frozen)):
        if marks.get(at, NOTHING).pieces():
            facts.append(Fact(label, marks[at].in_words()))
    states = (
        (force.units() and not tokens, NO_SUPPLY),
        (at in state.attacked, Note("It has made its attack for this turn.", "bulge.ground.groups")),
        (at in state.active, Note("It is activated: its move is paid for.", "bulge.move.activate")),
        (any(state.retreated.get(at, NOTHING).count(kind) for kind in UNITS), SHAKEN),
        (at in state.frozen, FROZEN),
        (force.is_overstacked(state.setup.stack_limit), OVERSTACKED),
    )
    notes = (*(note for holds, note in states if holds), *(_abilities(state.setup)[kind] for kind in kinds))
    return InfoCard(f"{ADJECTIVES[state.owner[at]]} stack in {state.setup.name_of(at)}", tuple(facts), notes)


def convoy(state: Bulge) -> InfoCard:
    return InfoCard(
        "A truck on its way", (Fact("Pieces", state.driving.in_words()),), (_abilities(state.setup)[TRUCK],)
    )


def flight(state: Bulge, side: int, at: int) -> InfoCard:
    fighters, bombers = aircraft_over(state, side, at)
    facts = (
        Fact("Aircraft", aircraft_in_words(fighters, bombers)),
        Fact("Dice in a strike", str(state.setup.strike_power(fighters, bombers))),
    )
    order = Note("They fight enemy aircraft here, face the fire from below, then strike.", "bulge.air.order")
    return InfoCard(f"{ADJECTIVES[side]} aircraft over {state.setup.name_of(at)}", facts, (order,))


@lru_cache(maxsize=512)
def town(name: str, points: int, side: int) -> InfoCard:
    taker = "An Allied" if side == AXIS else "An Axis"
    rule = Note(f"{taker} combat unit takes it by standing here as a turn ends.", "bulge.upkeep.towns")
    return InfoCard(name, (Fact("Victory points", str(points)), Fact("Held by", SIDES[side])), (rule,))


def terrain(setup: Setup, at: int) -> InfoCard:
    def named(hexes: list[int]) -> str:
        return listed([setup.called(to) for to in hexes])

    roads, banks = setup.roads[at], [to for to in setup.rivers[at] if to not in setup.roads[at]]
    edges = [
        f"{ADJECTIVES[side]}: {edge.title}"
        for side, army in enumerate(setup.armies)
        for edge in army.edges
        if at in setup.hexes_of(edge)
    ]
    wooded = setup.names[at] in setup.scenario.woods.split()
    notes = (
        (roads, Note(f"Tanks and trucks can drive to {named(roads)}.", "bulge.move.road")),
        (not roads, Note("No road: tanks move one hex, and trucks cannot enter.", "bulge.move.off-road")),
        (banks, Note(f"Only infantry can cross the river to {named(banks)}.", "bulge.river.cross")),
        (edges, Note(f"Reinforcements enter here ({listed(edges)}).", "bulge.reinforce.cards")),
        (wooded, Note("The woods are only scenery.", "bulge.map.board")),
    )
    return InfoCard(f"Hex {setup.names[at]}", notes=tuple(note for holds, note in notes if holds))
