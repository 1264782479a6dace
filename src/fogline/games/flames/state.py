"""The position, as plain data, and the plain questions that rules ask of it."""

from bisect import insort
from dataclasses import dataclass, field
from typing import Final

from fogline.base.modifier import Modifier
from fogline.engine.dice import Dice
from fogline.engine.moves import MoveTable
from fogline.engine.secrecy import Public
from fogline.engine.state import State
from fogline.games.flames.names import NONE, SIDES, Rating
from fogline.games.flames.pieces import Attack, Exchange, Plane
from fogline.games.flames.rules.cards import Card, Dealer, Deck
from fogline.games.flames.rules.faults import card_faults, plane_faults
from fogline.games.flames.secrets import guess_secrets, hide_secrets
from fogline.games.flames.setup import Model, Setup

CANISTER_POINTS: Final = 4
FATES: Final = {
    "flying": "crippled",
    "destroyed": "shot down",
    "disengaged": "disengaged",
    "out-of-fuel": "short of fuel",
    "home": "home",
}


@dataclass(kw_only=True)
class Flames(State):
    setup: Setup = field(compare=False, repr=False)
    planes: Public[list[Plane]]
    deck: Public[Deck]
    sides_ready: Public[int] = 0  # how many have chosen their starting altitudes
    round: Public[int] = 0  # 0 during the set-up
    order: Public[tuple[int, ...]] = ()  # the elements, in their order of play
    element: Public[int] = NONE  # whose turn it is
    attack: Public[Attack] = field(default_factory=Attack)
    exchange: Public[Exchange] = field(default_factory=Exchange)
    target_points: Public[int] = 0
    cargo_delivered: Public[int] = 0
    canisters_delivered: Public[int] = 0

    # Aircraft

    def model(self, plane: Plane) -> Model:
        return self.setup.models[plane.model]

    def spot(self, plane: Plane) -> str:
        """Its name in moves, scenes and cues."""
        return self.setup.names[plane.number]

    def callsign(self, plane: Plane) -> str:
        return self.setup.names[plane.number].replace("-", " ").title()

    def name(self, plane: Plane) -> str:
        return f"{self.model(plane).title} {self.callsign(plane)}"

    def element_name(self, element: int) -> str:
        return f"{self.model(self.number_one(element)).title} {self.setup.elements[element].title()}"

    def crippled(self, plane: Plane) -> bool:
        return plane.damage >= self.model(plane).crippled_at

    def printed(self, plane: Plane, rating: Rating) -> int:
        return self.model(plane).printed(plane, rating)

    def rating(self, plane: Plane, rating: Rating) -> int:
        return self.model(plane).rating(plane, rating)

    def gunner(self, plane: Plane) -> int:
        return self.model(plane).gunner(plane)

    def turbocharged(self, plane: Plane) -> bool:
        return self.model(plane).turbocharger and not plane.boost_lost

    def thrust(self, plane: Plane) -> int:
        thrust = self.model(plane).thrust
        return 0 if thrust and plane.boost_lost else thrust

    def norden(self, plane: Plane) -> bool:
        return self.model(plane).has_norden(plane)

    def burden(self, plane: Plane) -> int:
        """flames.store.loaded: the cards that its load costs it."""
        return self.setup.load_penalty if plane.loaded else 0

    def last_round_of_fuel(self, plane: Plane) -> int:
        """flames.leave.fuel: the round in which the fuel limit sends it home, or 0."""
        limited = plane.tanks_lost > 0 and self.setup.fuel_limits[plane.element]
        return plane.tanks_lost + self.setup.fuel_rounds if limited else 0

    def in_formation(self, plane: Plane) -> bool:
        """flames.formation.member. None of the three ways out can be undone."""
        in_place = plane.role == "formation" and plane.flying and plane.altitude == self.setup.formation_level
        return in_place and not self.crippled(plane) and "speed" not in plane.counters

    def supporters(self, plane: Plane) -> list[Plane]:
        """flames.formation.groups, flames.formation.support: those of its group that can cover it."""
        if not self.in_formation(plane):
            return []
        group = self.setup.companions[plane.number]
        return [self.planes[number] for number in group if self.in_formation(self.planes[number])]

    # Elements (flames.aircraft.element)

    def number_one(self, element: int) -> Plane:
        """The aircraft that began as its leader."""
        return self.planes[2 * element]

    def number_two(self, element: int) -> Plane:
        """The aircraft that began as its wingman."""
        return self.planes[2 * element + 1]

    def members(self, element: int) -> list[Plane]:
        """The element's aircraft that are still in play, wingman first."""
        first, second = self.number_one(element), self.number_two(element)
        if not first.flying:
            return [second] if second.flying else []
        return [second, first] if second.flying else [first]

    def leader(self, element: int) -> Plane:
        """The element's leader, which is no longer flying if the whole element is gone."""
        second = self.number_two(element)
        return second if second.role == "leader" else self.number_one(element)

    def has_wingman(self, element: int) -> bool:
        second = self.number_two(element)
        return second.role == "wingman" and second.flying

    def on_fire(self, element: int) -> bool:
        return self.number_one(element).fire != "none" or self.number_two(element).fire != "none"

    def enemies_level_with(self, plane: Plane) -> list[Plane]:
        """flames.altitude.levels: aircraft fight only within a level."""
        return [
            other
            for other in self.planes
            if other.side != plane.side and other.altitude == plane.altitude and other.flying
        ]

    # Cards

    def dealer(self) -> Dealer:
        return Dealer(self.setup.cards, self.deck)

    def draw(self, plane: Plane, count: int, dice: Dice) -> int:
        """Draws into its hand, and returns how many cards there were to be had."""
        for drawn in range(count):
            number = self.deck.draw(dice)
            if number < 0:
                return drawn
            insort(plane.hand, number)
        return max(0, count)

    def held(self, plane: Plane) -> list[Card]:
        """One card of each row in its hand: the copy that it would play."""
        cards: list[Card] = []
        row = NONE
        for number in plane.hand:
            card = self.setup.cards[number]
            if card.row != row:
                cards.append(card)
                row = card.row
        return cards

    def holds(self, plane: Plane, card: Card) -> bool:
        """Whether it has a card of that row, or has that counter."""
        if card is self.setup.counter:
            return plane.throttles > 0
        return any(self.setup.cards[number].row == card.row for number in plane.hand)

    def take(self, plane: Plane, row: int) -> Card:
        for place, number in enumerate(plane.hand):
            if self.setup.cards[number].row == row:
                return self.setup.cards[plane.hand.pop(place)]
        raise AssertionError("a legal move names a card in the hand")

    def discard_hand(self, plane: Plane) -> None:
        if plane.hand:
            self.deck.discard(plane.hand)
            plane.hand = []

    # Points

    def points_for(self, plane: Plane) -> int:
        """flames.score.fighters, flames.score.others: what the enemy has for this aircraft."""
        if plane.fate == "destroyed":
            return self.model(plane).kill_points
        return self.model(plane).cripple_points if plane.fate == "disengaged" or self.crippled(plane) else 0

    def mission_points(self) -> int:
        """flames.score.mission: the target's points up to the cap, and what was delivered."""
        delivered = (
            self.setup.cargo_points * self.cargo_delivered + CANISTER_POINTS * self.canisters_delivered
        )
        return min(self.target_points, self.setup.cap) + delivered

    def scores(self) -> tuple[int, int]:
        points = self.setup.bonus.copy()
        for plane in self.planes:
            points[1 - plane.side] += self.points_for(plane)
        if self.setup.mission_side != NONE:
            points[self.setup.mission_side] += self.mission_points()
        return points[0], points[1]

    def fate_of(self, plane: Plane) -> str:
        """For an aircraft that is crippled or out of play."""
        limped = plane.fate in ("home", "out-of-fuel") and self.crippled(plane)
        return f"{self.name(plane)} {'crippled' if limped else FATES[plane.fate]}"

    def score_rule(self, plane: Plane) -> str:
        return (
            "flames.score.fighters"
            if self.model(plane).aircraft_class == "fighter"
            else "flames.score.others"
        )

    def score_reasons(self, seat: int) -> list[Modifier]:
        setup, rule = self.setup, "flames.score.mission"
        lines = [Modifier(setup.bonus[seat], "The scenario's bonus", rule)]
        if seat == setup.mission_side:
            lines += [
                Modifier(min(self.target_points, setup.cap), f"Strikes on {setup.mission.target}", rule),
                Modifier(setup.cargo_points * self.cargo_delivered, "Cargo delivered", rule),
                Modifier(CANISTER_POINTS * self.canisters_delivered, "Canisters delivered", rule),
            ]
        for plane in self.planes:
            if plane.side != seat:
                lines.append(Modifier(self.points_for(plane), self.fate_of(plane), self.score_rule(plane)))
        return [line for line in lines if line.amount]

    # What the engine asks

    def clone(self) -> "Flames":
        other = Flames.__new__(Flames)
        self.copy_flow_to(other)
        other.setup = self.setup
        other.planes = [plane.clone() for plane in self.planes]
        other.deck = self.deck.clone()
        other.sides_ready = self.sides_ready
        other.round = self.round
        other.order = self.order
        other.element = self.element
        other.attack = self.attack.clone()
        other.exchange = self.exchange.clone()
        other.target_points = self.target_points
        other.cargo_delivered = self.cargo_delivered
        other.canisters_delivered = self.canisters_delivered
        return other

    def seen_by(self, seat: int | None) -> "Flames":
        seen = self.clone()
        if not self.over:
            hide_secrets(seen.planes, seen.deck, NONE if seat is None else seat, self.round > 0)
        return seen

    def guess(self, dice: Dice) -> "Flames":
        world = self.clone()
        guess_secrets(self.setup, world.planes, world.deck, self.sides_ready, dice)
        return world

    def move_table(self) -> MoveTable:
        return self.setup.moves.table

    def period(self) -> object:
        return self.round, self.element if self.round else NONE

    def turn_name(self) -> str:
        return f"Round {self.round}"

    def is_setting_up(self) -> bool:
        return not self.round

    def heading(self) -> str:
        if not self.round:
            return "Set-up"
        turn = "" if self.element == NONE else f": {self.element_name(self.element)}"
        return f"Round {self.round}{turn}"

    def verdict(self) -> str:
        points = self.scores()
        if self.winner is None:
            return f"A draw, at {points[0]} points each."
        side = self.winner
        parts = [
            (sum(self.points_for(plane) for plane in self.planes if plane.side != side), "enemy aircraft"),
            (self.mission_points() if side == self.setup.mission_side else 0, "the mission"),
            (self.setup.bonus[side], "the scenario's bonus"),
        ]
        why = ", ".join([f"{amount} for {reason}" for amount, reason in parts if amount])
        return f"The {SIDES[side]} win by {points[side]} points to {points[1 - side]}: {why}."

    def faults(self) -> list[str]:
        in_play = [] if self.exchange.settled else self.exchange.cards
        faults = plane_faults(self.setup, self.planes, self.round > 0)
        faults += card_faults(self.setup, self.planes, self.deck, in_play)
        named = [self.attack.attacker, self.attack.target, self.exchange.opener, self.exchange.other]
        if not all(NONE <= number < len(self.planes) for number in named):
            faults.append("the attack names an aircraft that is not in the game")
        if not all(NONE <= element < len(self.setup.elements) for element in [self.element, *self.order]):
            faults.append("the order of play names an element that is not in the game")
        if not 0 <= self.round <= self.setup.rounds:
            faults.append("the round is not one of the scenario's")
        return faults
