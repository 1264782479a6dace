"""The position, as plain data. Nothing in it is secret."""

from dataclasses import dataclass, field

from fogline.base.modifier import Modifier
from fogline.engine.dice import Dice
from fogline.engine.moves import MoveTable
from fogline.engine.secrecy import Public
from fogline.engine.state import NOBODY, Ask, State
from fogline.games.bulge.names import ALLIES, AXIS, FIGHTER, PHASES, WayOut
from fogline.games.bulge.pieces import NOTHING, Force, total
from fogline.games.bulge.setup import Setup
from fogline.geometry.hexes import OFF_MAP


@dataclass(frozen=True)
class Volley:
    """A volley as it fell, kept so that the table can show the dice on the strip."""

    side: Public[int]  # that fired
    hex: Public[int]  # that was fired at
    targets: Public[tuple[int, ...]]  # by kind
    retreat: Public[WayOut]
    dice: Public[int]
    faces: Public[tuple[int, ...]]  # those of the dice, then those of any hits rolled again

    def is_flak(self) -> bool:
        return any(self.targets[FIGHTER:])

    def remark(self) -> str:
        """Explains why there are more faces than dice."""
        again = len(self.faces) - self.dice
        return f" ({again} {'hit' if again == 1 else 'hits'}, rolled again for the boxes)" if again else ""


@dataclass(kw_only=True)
class Bulge(State):
    setup: Setup = field(compare=False, repr=False)
    turn: Public[int]
    phase: Public[int] = 0
    # By hex
    forces: Public[list[Force]]  # all but the frozen pieces
    owner: Public[list[int]]  # whose pieces are there
    control: Public[list[int]]  # on whose side of the front line it is
    frozen: Public[dict[int, Force]] = field(default_factory=dict)
    retreated: Public[dict[int, Force]] = field(default_factory=dict)
    moved: Public[dict[int, Force]] = field(default_factory=dict)
    # Lists of hexes
    attacked: Public[list[int]] = field(default_factory=list)
    active: Public[list[int]] = field(default_factory=list)
    blitzing: Public[list[int]] = field(default_factory=list)
    # By formation
    waiting: Public[list[Force]]
    blitzing_formations: Public[list[int]] = field(default_factory=list)
    # By side
    depot: Public[list[Force]]  # the trucks and supplies off the map
    lost: Public[list[Force]]  # destroyed, or spent
    fighters: Public[list[tuple[int, ...]]]  # the hex of each
    bombers: Public[list[tuple[int, ...]]]

    driving: Public[Force] = NOTHING  # the truck that is on its way, and its cargo
    income_received: Public[int] = 0
    # Kept only to be drawn: the latest combat's dice, and the side, kind, start and end of each move since.
    volleys: Public[tuple[Volley, ...]] = ()
    trail: Public[list[tuple[int, int, int, int]]] = field(default_factory=list)

    def has_units(self, side: int, at: int) -> bool:
        return self.owner[at] == side and self.forces[at].units() > 0

    def in_enemy_zoc(self, side: int, at: int) -> bool:
        """bulge.zoc.extent and bulge.zoc.who: an enemy combat unit is in the hex or next to it."""
        return any(self.has_units(1 - side, near) for near in self.setup.vicinity[at])

    def has_room(self, side: int, at: int, more: Force) -> bool:
        """Enemy trucks and supplies would be frozen, and so take no room."""
        there = self.forces[at] if self.owner[at] == side else NOTHING
        return there.has_room_for(more, self.setup.stack_limit)

    def power_in(self, at: int) -> int:
        return self.setup.power(self.forces[at])

    def is_active(self, at: int) -> bool:
        # Compiled, this compares bare integers, which `in` does not.
        return any(active == at for active in self.active)

    def unmoved(self, at: int) -> Force:
        return self.forces[at].minus(self.moved[at]) if at in self.moved else self.forces[at]

    def put(self, side: int, at: int, force: Force) -> None:
        self.forces[at] = self.forces[at].plus(force)
        self.owner[at] = side

    def take(self, at: int, force: Force) -> None:
        left = self.forces[at] = self.forces[at].minus(force)
        if not left.pieces() and at not in self.frozen:
            self.owner[at] = NOBODY

    def lose(self, at: int, force: Force) -> None:
        if force.pieces():
            side = self.owner[at]
            self.lost[side] = self.lost[side].plus(force)
            self.take(at, force)

    def victory_points(self, side: int) -> int:
        """bulge.game.occupy: a town counts for the side that controls it, garrisoned or not."""
        return sum([self.setup.vp[at] for at in self.setup.towns if self.control[at] == side])

    def clone(self) -> "Bulge":
        other = Bulge.__new__(Bulge)
        self.copy_flow_to(other)
        other.setup = self.setup
        other.turn = self.turn
        other.phase = self.phase
        other.forces = self.forces.copy()
        other.owner = self.owner.copy()
        other.control = self.control.copy()
        other.frozen = self.frozen.copy()
        other.retreated = self.retreated.copy()
        other.moved = self.moved.copy()
        other.attacked = self.attacked.copy()
        other.active = self.active.copy()
        other.blitzing = self.blitzing.copy()
        other.waiting = self.waiting.copy()
        other.blitzing_formations = self.blitzing_formations.copy()
        other.depot = self.depot.copy()
        other.lost = self.lost.copy()
        other.fighters = self.fighters.copy()
        other.bombers = self.bombers.copy()
        other.driving = self.driving
        other.income_received = self.income_received
        other.volleys = self.volleys
        other.trail = self.trail.copy()
        return other

    def seen_by(self, seat: int | None) -> "Bulge":
        """The inherited `seen_by` and `guess` read every field's mark at each call, which slows search."""
        return self.clone()

    def guess(self, dice: Dice) -> "Bulge":
        return self.clone()

    def move_table(self) -> MoveTable:
        return self.setup.moves.table

    def period(self) -> object:
        return self.turn, self.phase

    def turn_name(self) -> str:
        return f"Turn {self.turn}"

    def heading(self) -> str:
        return f"Turn {self.turn}: {PHASES[self.phase]}"

    def scores(self) -> tuple[int, int]:
        return self.victory_points(AXIS), self.victory_points(ALLIES)

    def score_reasons(self, seat: int) -> list[Modifier]:
        setup = self.setup
        held = sorted([at for at in setup.towns if self.control[at] == seat], key=lambda at: -setup.vp[at])
        return [Modifier(setup.vp[at], setup.town_names[at], "bulge.game.occupy") for at in held]

    def verdict(self) -> str:
        held = f"{self.victory_points(AXIS)} victory points"
        needed = self.setup.options.victory_target
        if self.winner == AXIS:
            return f"The Axis wins on turn {self.turn}: it holds towns worth {held}, and needed {needed}."
        return f"The Allies win: after turn {self.turn} the Axis holds {held} of the {needed} it needed."

    def faults(self) -> list[str]:
        setup = self.setup
        by_side = [len(self.depot), len(self.lost), len(self.fighters), len(self.bombers)]
        by_hex = [len(self.forces), len(self.owner), len(self.control)]
        if set(by_hex) != {setup.size} or set(by_side) != {2} or len(self.waiting) != len(setup.formations):
            return ["the map or the cards are not the scenario's"]
        faults = []
        places = [*self.forces, *self.frozen.values(), *self.waiting, *self.depot, *self.lost, self.driving]
        places = [force for force in places if force is not NOTHING]
        if total(places) != setup.all_pieces.plus(Force(supplies=self.income_received)):
            faults.append("pieces were lost or made")
        if any(min(force.counts()) < 0 for force in places):
            faults.append("there are fewer than no pieces somewhere")
        for at, owner in enumerate(self.owner):
            held = self.forces[at].pieces() > 0 or at in self.frozen
            if owner not in ((AXIS, ALLIES) if held else (NOBODY,)) or self.control[at] not in (AXIS, ALLIES):
                faults.append(f"{setup.names[at]} has the wrong owner")
        marked = [*self.frozen, *self.retreated, *self.moved, *self.attacked, *self.active, *self.blitzing]
        marked += [at for hexes in self.fighters + self.bombers for at in hexes]
        marked += [at for _, _, origin, to in self.trail for at in (origin, to) if at != OFF_MAP]
        marked += [volley.hex for volley in self.volleys]
        if not all(0 <= at < setup.size for at in marked):
            faults.append("something is off the map")
        if not setup.first_turn <= self.turn <= setup.last_turn or not 0 <= self.phase < len(PHASES):
            faults.append("the turn or the phase is out of range")
        return faults


@dataclass(frozen=True)
class Decision(Ask):
    """A question for one side."""

    side: int

    def seat(self, state: Bulge) -> int:
        return self.side

    def phase(self, state: Bulge) -> str:
        return PHASES[state.phase]


def note(marks: dict[int, Force], at: int, force: Force) -> None:
    """Adds to the pieces in a hex that bear some mark: moved, retreated or frozen."""
    marks[at] = marks.get(at, NOTHING).plus(force)
