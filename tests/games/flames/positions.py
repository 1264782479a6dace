"""Sets up a position in a line or two, and plays it with cards that the test chooses."""

import pytest
from msgspec.structs import replace

import fogline
from fogline.engine.events import Log
from fogline.engine.view import View
from fogline.games.flames.game import GAME
from fogline.games.flames.names import ALTITUDES
from fogline.games.flames.phases import sequence as rounds
from fogline.games.flames.phases.formation import FormationStep
from fogline.games.flames.rules import critical
from fogline.games.flames.scenario import Bonus, ElementEntry, FormationEntry, Mission

# Harmless wherever it turns up: it answers nothing, and is a miss with no flak or strafe value.
FILLER = "maneuvering"
CALLSIGNS = {"allies": ("red", "blue"), "axis": ("black", "yellow")}
RED, WHITE, BLUE = "maneuvering", "scissors", "barrel-roll"


def find(setup, copies, name):
    """The number of a card that is still to be had: `tight-turn`, or `tight-turn vital`."""
    for card in setup.cards:
        if name in (card.name, f"{card.name} {card.bombing}") and copies[card.number]:
            return card.number
    return None


class StackedDeck(fogline.Dice):
    def __init__(self, setup):
        super().__init__(1)
        self.setup, self.coming, self.drawn = setup, [], 0

    def draw(self, counts):
        self.drawn += 1
        if self.coming:
            number = find(self.setup, counts, name := self.coming.pop(0))
            assert number is not None, f"the deck has no {name}"
            return number
        number = find(self.setup, counts, FILLER)
        return super().draw(counts) if number is None else number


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
        for name, entry in zip(("able", "baker", "charlie"), entries(formation), strict=False)
    ]
    if bombers or mission is not None:
        mission = Mission("allies", values=(1, 2, 4), formation=tuple(bombers), **mission or {})
    scenario = replace(base, elements=tuple(elements), mission=mission, bonus=Bonus())
    assert scenario.mistakes() == []
    return scenario


class Sky:
    """Round 2, with empty hands and all at one level. Red and Blue are Allied; Black and Yellow are Axis."""

    def __init__(self, allies="yak-9", axis="bf-109e", formation="", mission=None, level="medium", **options):
        mission = {"level": level} | (mission or {}) if formation else mission
        self.terms = GAME.terms(scenario_of(allies, axis, formation, mission), options)
        self.state = state = GAME.begin(self.terms.setup)
        self.dice = StackedDeck(state.setup)
        self.dice.log = Log(GAME.seats)
        state.round, state.sides_ready, state.order = 2, 2, tuple(range(len(state.setup.elements)))
        for plane in state.planes:
            plane.altitude = ALTITUDES.index(level)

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
        turns = [rounds.Turn(each) for each in state.order[first:]]
        self.run(*turns, FormationStep(), rounds.EndRound())
        return self.until(until) if until else self

    def formation_step(self):
        return self.run(FormationStep(), rounds.EndRound())

    def run(self, *steps):
        self.state.stack = list(reversed(steps))
        self.state.advance(self.dice)
        return self

    def play(self, *codes):
        for code in codes:
            self.state.apply(self.view.judge(code), self.dice)
            assert self.state.faults() == []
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
        critical.hit(self.stack(*cards).state, self[name], damage, self.dice)
        self.state.deck.end_test()
        return self

    def suffer(self, name, *card_types):
        for card_type in card_types:
            critical.suffer(self.state, self[name], card_type, self.dice)
        self.state.deck.end_test()
        return self

    def refusal(self, code):
        """The rule that forbids a move."""
        with pytest.raises(fogline.IllegalMove) as refused:
            self.view.judge(code)
        return refused.value.rule

    def rating(self, name, rating):
        return self.state.rating(self[name], rating)

    def hand(self, name):
        return [self.state.setup.cards[number].name for number in self[name].hand]

    def level(self, name):
        return ALTITUDES[self[name].altitude]

    @property
    def view(self):
        seat = self.state.to_act
        return View(self.terms, GAME.seats[seat], self.state.seen_by(seat))

    @property
    def step(self):
        return next(name for name, step in rounds.STEPS.items() if type(self.state.asking()) is step)

    @property
    def asked(self):
        """The question, and the aircraft that it is about."""
        return self.step, self.state.setup.names[self.state.asking().plane(self.state).number]

    @property
    def moves(self):
        return {move.code for move in self.view.moves}

    @property
    def events(self):
        return self.dice.log.events

    def turned(self, purpose):
        return [each for each, _ in self.state.deck.turned].count(purpose)
