"""Sets up a position in a line or two, and plays it with cards that the test chooses."""

from dataclasses import dataclass

from msgspec.structs import replace

from fogline.engine.state import Step
from fogline.games.flames.game import GAME
from fogline.games.flames.names import ALLIES, ALTITUDES
from fogline.games.flames.phases.formation import FormationStep
from fogline.games.flames.phases.sequence import STEPS, EndRound, NameElement, Turn
from fogline.games.flames.rules import critical_hits
from fogline.games.flames.scenario import Bonus, ElementEntry, FormationEntry, Mission
from fogline.testing import LoadedDice, Position

# Harmless wherever it turns up: it answers nothing, and is a miss with no flak or strafe value.
FILLER = "maneuvering"
CALLSIGNS = {"allies": ("red", "blue"), "axis": ("black", "yellow")}
FORMATION = ("able", "baker", "charlie", "dog", "easy", "fox")
RED, WHITE, BLUE = "maneuvering", "scissors", "barrel-roll"


def find(setup, copies, name):
    """The number of a card that is still to be had: `tight-turn`, or `tight-turn vital`."""
    for card in setup.cards:
        if name in (card.name, f"{card.name} {card.bombing}") and copies[card.number]:
            return card.number
    return None


class StackedDeck(LoadedDice):
    """Draws the cards that are `coming`, by name, and then the filler for as long as it lasts."""

    def __init__(self, setup):
        super().__init__()
        self.setup, self.coming, self.drawn = setup, [], 0

    def draw(self, counts):
        self.drawn += 1
        if self.coming:
            number = find(self.setup, counts, name := self.coming.pop(0))
            assert number is not None, f"the deck has no {name}"
        else:
            number = find(self.setup, counts, FILLER)
        self.faces = [] if number is None else [sum(counts[:number]) + 1]
        return super().draw(counts)


@dataclass(frozen=True)
class Hit(Step):
    """An attack from nowhere."""

    plane: int
    damage: int

    def run(self, state, dice):
        critical_hits.hit(state, state.planes[self.plane], self.damage, dice)
        state.deck.end_test()


@dataclass(frozen=True)
class Suffer(Step):
    """Critical hits from nowhere, drawn with cards of these types."""

    plane: int
    card_types: tuple

    def run(self, state, dice):
        for card_type in self.card_types:
            critical_hits.suffer(state, state.planes[self.plane], card_type, dice)
        state.deck.end_test()


def scenario_of(allies, axis, formation, mission):
    """Each force is a list such as "il-2 rockets, yak-9"."""

    def entries(words):
        return [[*entry.split(), "none"] for entry in words.split(",") if entry]

    base = GAME.built_in("dogfight")
    elements = [
        ElementEntry(name, side, entry[0], entry[1], fuel_limit="limited" in entry)
        for side, force in (("allies", allies), ("axis", axis))
        for name, entry in zip(CALLSIGNS[side], entries(force), strict=False)
    ]
    bombers = [
        FormationEntry(name, entry[0], entry[1], base.roster[entry[0]].cargo)
        for name, entry in zip(FORMATION, entries(formation), strict=False)
    ]
    if bombers or mission is not None:
        mission = Mission("allies", values=(1, 2, 4), formation=tuple(bombers), **mission or {})
    scenario = replace(base, elements=tuple(elements), mission=mission, bonus=Bonus())
    assert [mistake for check in scenario.checks() for mistake in check()] == []
    return scenario


class Sky(Position):
    """Round 2, with empty hands and all at one level. Red and Blue are Allied; Black and Yellow are Axis."""

    def __init__(self, allies="yak-9", axis="bf-109e", formation="", mission=None, level="medium", **options):
        mission = {"level": level} | (mission or {}) if formation else mission
        terms = GAME.terms(scenario_of(allies, axis, formation, mission), options)
        state = GAME.begin(terms.setup)
        state.stack = [NameElement(ALLIES)]  # waits until the test says whose turn it is
        state.round, state.sides_ready, state.order = 2, 2, tuple(range(len(state.setup.elements)))
        for plane in state.planes:
            plane.altitude = ALTITUDES.index(level)
        super().__init__(terms, state, StackedDeck(terms.setup))

    def __getitem__(self, name):
        return self.state.planes[self.state.setup.names.index(name)]

    def set(self, name, **fields):
        for field, value in fields.items():
            setattr(self[name], field, value)
        return self

    def place(self, element, level):
        for name in (f"{element}-1", f"{element}-2"):
            self.set(name, altitude=ALTITUDES.index(level))
        return self

    def engage(self, name, other, position):
        self.set(name, opponent=self[other].number, position=position)
        return self.set(other, opponent=self[name].number, position=-position)

    def deal(self, name, *cards):
        self.stack(*cards).state.draw(self[name], len(cards), self.dice)
        return self

    def stack(self, *cards):
        self.dice.coming += cards
        return self

    def turn(self, element="red", until=None):
        """Starts this element's turn. The rest of the round follows it."""
        state = self.state
        first = state.setup.elements.index(element)
        turns = [Turn(each) for each in state.order[first:]]
        self.finish_round(*turns)
        return self.until(until) if until else self

    def formation_step(self):
        return self.finish_round()

    def finish_round(self, *turns):
        self.state.stack = []
        return self.run(*turns, FormationStep(), EndRound())

    def run(self, *steps):
        """Runs these steps before whatever was waiting."""
        self.state.then(*steps)
        return self.resume(self.state)

    def play(self, *codes):
        """Also checks, after each move, that no card or aircraft has gone astray."""
        for code in codes:
            assert super().play(code).state.faults() == []
        return self

    def until(self, step):
        """Passes until this question is asked."""
        while self.step != step:
            self.play("pass")
        return self

    def end_turn(self):
        element = self.state.element
        while self.state.element == element:
            self.play("pass")
        return self

    def attack(self, target="black-1", element="red"):
        """The element's leader comes to step 4 and names its target."""
        return self.turn(element, "play-cards").play(f"target {target}")

    def hit(self, name, damage, *cards):
        return self.stack(*cards).run(Hit(self[name].number, damage))

    def suffer(self, name, *card_types):
        return self.run(Suffer(self[name].number, card_types))

    def rating(self, name, rating):
        return self.state.rating(self[name], rating)

    def hand(self, name):
        return [self.state.setup.cards[number].name for number in self[name].hand]

    def level(self, name):
        return ALTITUDES[self[name].altitude]

    @property
    def step(self):
        return next(name for name, step in STEPS.items() if type(self.state.asking()) is step)

    @property
    def asked(self):
        """The question, and the aircraft that it is about."""
        return self.step, self.state.setup.names[self.state.asking().plane(self.state).number]

    @property
    def moves(self):
        return set(self.codes())

    def turned(self, purpose):
        return [each for each, _ in self.state.deck.turned].count(purpose)
