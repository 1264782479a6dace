"""The position, as plain data."""

from dataclasses import dataclass, field

from fogline.base.modifier import Modifier
from fogline.base.words import counted
from fogline.engine.dice import Dice
from fogline.engine.moves import MoveTable
from fogline.engine.secrecy import Public
from fogline.engine.state import NOBODY, State
from fogline.games.continent.names import DEFENDER, Chief
from fogline.games.continent.pieces import HOLDS_FIRE, Fight, Status, Unit
from fogline.games.continent.rules.placement import why_not_stand
from fogline.games.continent.rules.scoring import WINNING_LEAD, losses_to_break, points, reasons_for_points
from fogline.games.continent.secrets import guess_ambushes, guess_targets, known_part
from fogline.games.continent.setup import Setup
from fogline.geometry.facings import FACINGS


@dataclass(kw_only=True)
class Continent(State):
    setup: Setup = field(compare=False, repr=False)
    units: Public[list[Unit]]  # the defender's, then the attacker's
    turn: Public[int] = 0  # 0 during the set-up
    side_one: Public[int] = DEFENDER
    fights: Public[tuple[Fight, ...]] = ()
    burning: Public[tuple[int, ...]] = ()  # villages, by their place in the scenario's terrain
    staying: Public[tuple[int, ...]] = ()  # the sides that have declared all their other units not moving
    aimed: Public[int] = NOBODY  # the side that has committed to its targets, while the other has not

    def __post_init__(self) -> None:
        for unit, listing in zip(self.units, self.setup.listings, strict=False):
            unit.bind(listing)

    def force(self, side: int) -> list[Unit]:
        first = self.setup.first_attacker
        return self.units[:first] if side == DEFENDER else self.units[first:]

    def in_turn_order(self) -> list[Unit]:
        """continent.turn.initiative: Side 1 first, and each side in list order."""
        return self.force(self.side_one) + self.force(1 - self.side_one)

    def visible_enemies(self, side: int) -> list[Unit]:
        return [unit for unit in self.units if unit.is_visible() and unit.listing.side != side]

    def has_hidden(self, side: int) -> bool:
        return any(unit.is_hidden() and unit.listing.side == side for unit in self.units)

    def chiefs(self, side: int) -> list[Unit]:
        return [self.units[number] for number in self.setup.chiefs[side]]

    def baggage(self, side: int) -> list[Unit]:
        return [self.units[number] for number in self.setup.baggage[side]]

    def chief_within(self, unit: Unit, limit: int) -> Chief:
        """continent.chief.several: the best that its side's Chiefs so near have to give, or else "none"."""
        best: Chief = "none"
        for number in self.setup.chiefs[unit.listing.side]:
            kind = self.units[number].listing.chief
            if kind != best and self.units[number].leads(unit, limit):
                best = kind if best in ("none", "ordinary") else best if kind == "ordinary" else "both"
        return best

    def set_fights(self, fights: list[Fight]) -> None:
        self.fights = tuple(fights)
        for unit in self.units:
            unit.engaged = False
        for fight in fights:
            self.units[fight.attacker].engaged = self.units[fight.defender].engaged = True

    def is_broken(self, side: int) -> bool:
        return losses_to_break(self.force(side)) == 0

    def clone(self) -> "Continent":
        return self._with_units([unit.clone() for unit in self.units])

    def seen_by(self, seat: int | None) -> "Continent":
        if self.over:
            return self.clone()
        side = NOBODY if seat is None else seat
        return self._with_units(
            [
                unit.clone() if unit.listing.side == side else known_part(self.setup, unit)
                for unit in self.units
            ]
        )

    def _with_units(self, units: list[Unit]) -> "Continent":
        other = Continent.__new__(Continent)
        self.copy_flow_to(other)
        other.setup = self.setup
        other.units = units
        other.turn = self.turn
        other.side_one = self.side_one
        other.fights = self.fights
        other.burning = self.burning
        other.staying = self.staying
        other.aimed = self.aimed
        return other

    def guess(self, dice: Dice) -> "Continent":
        world = self.clone()
        guess_ambushes(self.setup, world.units, dice)
        if self.aimed != NOBODY:
            guess_targets(self.setup, world.units, self.aimed, self.turn, dice)
        return world

    def move_table(self) -> MoveTable:
        return self.setup.moves.table

    def period(self) -> object:
        return self.turn

    def turn_name(self) -> str:
        return f"Turn {self.turn}"

    def army_name(self, side: int) -> str:
        name = self.setup.titles[side].removeprefix("The ")
        return name[:1].upper() + name[1:]

    def is_setting_up(self) -> bool:
        return not self.turn

    def heading(self) -> str:
        return f"Turn {self.turn}" if self.turn else "Set-up"

    def scores(self) -> tuple[int, int]:
        return points(self.setup, self.units, self.burning)

    def score_reasons(self, seat: int) -> list[Modifier]:
        return reasons_for_points(self.setup, self.units, self.burning, seat)

    def verdict(self) -> str:
        scored, titles = self.scores(), self.setup.titles
        if self.winner is None:
            return f"A draw, at {scored[0]} points to {scored[1]}: a win takes a lead of {WINNING_LEAD}."
        if self.is_broken(1 - self.winner) and not self.is_broken(self.winner):
            fighters = [unit for unit in self.force(1 - self.winner) if not unit.listing.is_baggage]
            lost = [unit.status for unit in fighters].count(Status.DESTROYED)
            return (
                f"{titles[self.winner]} won. {titles[1 - self.winner]} lost {lost} of its "
                f"{counted(len(fighters), 'fighting unit')} and broke, so points do not count."
            )
        return f"{titles[self.winner]} won, by {max(scored)} points to {min(scored)}."

    def faults(self) -> list[str]:
        count = len(self.setup.listings)
        if len(self.units) != count:
            return ["units were lost or made"]
        faults = [f"{unit.listing.id} {fault}" for unit in self.units if (fault := self._fault_of(unit))]
        fighting = {number for fight in self.fights for number in (fight.attacker, fight.defender)}
        if fighting != {unit.listing.number for unit in self.units if unit.engaged and unit.is_visible()}:
            faults.append("the fights do not fit the units")
        if not set(self.burning) <= {village.number for village in self.setup.ground.villages}:
            faults.append("something other than a village is burning")
        if not (0 <= self.turn <= self.setup.turns and self.side_one in (0, 1) and NOBODY <= self.aimed <= 1):
            faults.append("the turn or a side is out of range")
        return faults

    def _fault_of(self, unit: Unit) -> str:
        patches = len(self.setup.ground.patches)
        if not (
            int(unit.status is not Status.DESTROYED) <= unit.bases <= unit.listing.bases
            and 0 <= unit.markers < unit.listing.destroyed_at + int(unit.status is Status.DESTROYED)
            and unit.facing in FACINGS
            and 0 <= unit.fall_back_dice <= 2
            and HOLDS_FIRE <= unit.target < len(self.units)
            and all(0 <= post < patches for post in unit.posts)
        ):
            return "has a value out of range"
        if not unit.is_on_table():
            return ""
        if not unit.in_square() and not unit.may_have_files(unit.files):
            return "is in no formation"
        return "" if why_not_stand(self.setup.ground, self.units, unit) is None else "is in an illegal pose"
