"""The aircraft, the attack in progress and the exchange on the table, as plain data."""

from dataclasses import dataclass, field

from fogline.engine.secrecy import Public, Secret
from fogline.games.flames.names import LOADS, NONE, UNCHOSEN, Aim, Fate, Fire, Role, Store


@dataclass(kw_only=True)
class Plane:
    number: Public[int]
    side: Public[int]
    model: Public[int]
    role: Public[Role]
    altitude: Secret[int] = UNCHOSEN  # secret only during the set-up
    fate: Public[Fate] = "flying"
    # A leader's hand or another's mini-hand, sorted. Its size is public.
    hand: Secret[list[int]] = field(default_factory=list)
    throttles: Public[int] = 0
    opponent: Public[int] = NONE
    position: Public[int] = 0
    attacked: Public[bool] = False  # it has named a target in this turn
    store: Public[Store] = "none"
    cargo: Public[int] = 0
    tanks_lost: Public[int] = 0  # the round in which its drop tanks went
    distance: Public[int] = 0
    damage: Public[int] = 0
    counters: Public[tuple[str, ...]] = ()  # its lasting critical hits, by the names of their results
    fire: Public[Fire] = "none"
    leaking: Public[bool] = False

    @property
    def flying(self) -> bool:
        return self.fate == "flying"

    @property
    def element(self) -> int:
        return NONE if self.role == "formation" else self.number >> 1  # as `Setup` numbers them

    @property
    def loaded(self) -> bool:
        """flames.store.loaded: whether its store weighs it down."""
        return self.role != "formation" and self.store in LOADS

    @property
    def boost_lost(self) -> bool:
        """flames.critical.boost, flames.critical.boost-wingman: its turbocharger and Thrust are gone."""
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

    attacker: Public[int] = NONE
    target: Public[int] = NONE
    named: Public[bool] = False  # stays set when the attack on that target has ended
    passing: Public[int] = 0  # the position against a target that is not a leader
    bursts: Public[int] = 0  # spent by the attacker's guns
    gunner_bursts: Public[int] = 0  # spent by the attacker's gunner
    return_fire: Public[int] = 0  # bursts spent by the target's gunner or turrets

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

    opener: Public[int] = NONE
    other: Public[int] = NONE
    aim: Public[Aim] = "attack"
    cards: Public[list[int]] = field(default_factory=list)
    settled: Public[bool] = True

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
