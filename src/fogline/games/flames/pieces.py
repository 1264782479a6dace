"""The aircraft, the attack in progress and the exchange on the table, as plain data."""

from dataclasses import dataclass, field

from fogline.games.flames.names import LOADS, NONE, UNCHOSEN, Aim, Fate, Fire, Role, Store


@dataclass(kw_only=True)
class Plane:
    number: int
    side: int
    model: int
    role: Role
    altitude: int = UNCHOSEN
    fate: Fate = "flying"
    hand: list[int] = field(default_factory=list)  # a leader's hand or another's mini-hand, sorted
    throttles: int = 0
    opponent: int = NONE
    position: int = 0
    attacked: bool = False  # it has named a target in this turn
    store: Store = "none"
    cargo: int = 0
    tanks_lost: int = 0  # the round in which its drop tanks went
    distance: int = 0
    damage: int = 0
    counters: tuple[str, ...] = ()  # its lasting critical hits, by the names of their results
    fire: Fire = "none"
    leaking: bool = False

    @property
    def flying(self) -> bool:
        return self.fate == "flying"

    @property
    def element(self) -> int:
        return NONE if self.role == "formation" else self.number >> 1

    @property
    def loaded(self) -> bool:
        """flames.store.loaded"""
        return self.role != "formation" and self.store in LOADS

    @property
    def boost_lost(self) -> bool:
        """flames.critical.boost, flames.critical.boost-wingman"""
        return "bursts" in self.counters or "defensive-boost" in self.counters

    @property
    def holds_anything(self) -> bool:
        """flames.secret.passing: all that the other side knows of whether it could play."""
        return len(self.hand) > 0 or self.throttles > 0

    def clone(self) -> "Plane":
        other = Plane.__new__(Plane)
        other.number = self.number
        other.side = self.side
        other.model = self.model
        other.role = self.role
        other.altitude = self.altitude
        other.fate = self.fate
        other.hand = self.hand.copy()
        other.throttles = self.throttles
        other.opponent = self.opponent
        other.position = self.position
        other.attacked = self.attacked
        other.store = self.store
        other.cargo = self.cargo
        other.tanks_lost = self.tanks_lost
        other.distance = self.distance
        other.damage = self.damage
        other.counters = self.counters
        other.fire = self.fire
        other.leaking = self.leaking
        return other


@dataclass
class Attack:
    """A wingman's step 2 or a leader's step 4."""

    attacker: int = NONE
    target: int = NONE
    named: bool = False  # stays set when the attack on that target has ended
    passing: int = 0  # the position against a target that is not a leader
    bursts: int = 0  # spent by the attacker's guns
    gunner_bursts: int = 0  # spent by the attacker's gunner
    return_fire: int = 0  # bursts spent by the target's gunner or turrets

    def restart(self, attacker: int) -> None:
        self.attacker, self.target, self.named = attacker, NONE, False
        self.passing = self.bursts = self.gunner_bursts = self.return_fire = 0

    def clone(self) -> "Attack":
        other = Attack.__new__(Attack)
        other.attacker = self.attacker
        other.target = self.target
        other.named = self.named
        other.passing = self.passing
        other.bursts = self.bursts
        other.gunner_bursts = self.gunner_bursts
        other.return_fire = self.return_fire
        return other


@dataclass
class Exchange:
    """A chain of card on card. Once it is settled its cards are in the pile, and are kept here for show."""

    opener: int = NONE
    other: int = NONE
    aim: Aim = "attack"
    cards: list[int] = field(default_factory=list)
    settled: bool = True

    @property
    def opener_leads(self) -> bool:
        return len(self.cards) % 2 == 1

    def clone(self) -> "Exchange":
        other = Exchange.__new__(Exchange)
        other.opener = self.opener
        other.other = self.other
        other.aim = self.aim
        other.cards = self.cards.copy()
        other.settled = self.settled
        return other
