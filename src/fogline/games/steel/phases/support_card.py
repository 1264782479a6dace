"""The support card: off-board artillery, starshells and air strikes."""

from dataclasses import dataclass
from math import isqrt
from typing import Final

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.events import Cue
from fogline.engine.state import Ask, Step
from fogline.games.steel import procedures
from fogline.games.steel.moves import grid_point
from fogline.games.steel.names import CM, GRID, SUPPORT_CARDS, SupportCard
from fogline.games.steel.pieces import Unit
from fogline.games.steel.procedures import Drift, FireResult, Strike
from fogline.games.steel.rules import cues
from fogline.games.steel.rules.losses import RESULT_WORDS, hit_numbers, suffer, take_stock, total_losses
from fogline.games.steel.rules.sightings import look_afresh
from fogline.games.steel.rules.targets import targets_of, why_no_attack_on
from fogline.games.steel.rules.telling import course, in_cm, tell_roll
from fogline.games.steel.state import Steel
from fogline.geometry.lines import Spot, on_table, within

DECK: Final = "steel.support.deck"
ARTILLERY: Final = "steel.support.artillery"
AIR: Final = "steel.support.air"
BLAST: Final = 50
ARTILLERY_DIE: Final = 8
AIR_DIE: Final = 12
DRIFTS: Final = [(0, 50), (35, 35), (50, 0), (35, -35), (0, -50), (-35, -35), (-50, 0), (-35, 35)]
BOMBARDMENTS: Final[dict[SupportCard, int]] = {"artillery-1": 1, "artillery-2": 2}
CARD_WORDS: Final[dict[SupportCard, str]] = {
    "artillery-1": "one bombardment",
    "artillery-2": "two bombardments",
    "air-strike": "an air strike",
    "no-support": "no support",
}

NOT_ON_THE_CARD: Final = Refusal(DECK, "Your support card does not allow that.")
NO_STARSHELLS: Final = Refusal("steel.night.starshell", "Starshells are not in use in this game.")
OFF_THE_TABLE: Final = Refusal(ARTILLERY, "The impact point must be on the table.")


def why_no_air(state: Steel) -> Refusal | None:
    if state.setup.night.no_air:  # steel.night.support-reading: the card is drawn and wasted
        return Refusal("steel.night.no-air", "No aircraft fly at night.")
    if state.weather != "clear":
        return Refusal(AIR, f"No aircraft fly in {state.weather}.")
    return None


def observer_reach(state: Steel) -> int:
    return CM * state.setup.options.night_artillery_cm


def is_observed(state: Steel, side: int, x: int, y: int) -> bool:
    """steel.night.support-reading: any one friend on the table will do, whatever the light."""
    if not state.setup.night.artillery:
        return True
    reach = observer_reach(state)
    return any(within(unit.x, unit.y, x, y, reach) and unit.on_table for unit in state.armies[side])


def _observed_columns(state: Steel, side: int, y: int) -> list[bool]:
    """`is_observed` for a whole row of the grid at once. A test holds the two equal."""
    columns, reach = state.setup.ground.width // GRID + 1, observer_reach(state)
    observed = [not state.setup.night.artillery] * columns
    for unit in state.armies[side]:
        north = unit.y - y
        if -reach <= north <= reach and unit.on_table:
            half: int = isqrt(reach * reach - north * north)
            for column in range(
                max(0, -((half - unit.x) // GRID)), min(columns, (unit.x + half) // GRID + 1)
            ):
                observed[column] = True
    return observed


def why_not_bombard(state: Steel, side: int, x: int, y: int) -> Refusal | None:
    ground = state.setup.ground
    if not on_table(x, y, ground.width, ground.height):
        return OFF_THE_TABLE
    if is_observed(state, side, x, y):
        return None
    reach = in_cm(observer_reach(state))
    return Refusal("steel.night.artillery", f"At night the impact point must be within {reach} of a friend.")


def why_no_starshell(state: Steel) -> Refusal | None:
    return None if state.setup.night.starshells else NO_STARSHELLS


def known_place(enemy: Unit) -> Spot | None:
    """Where it is, if it is spotted, or else where its marker lies."""
    if enemy.in_view:
        return enemy.x, enemy.y
    return None if enemy.last_seen is None else (enemy.last_seen.x, enemy.last_seen.y)


def offset_of(drift: Drift) -> Spot:
    return DRIFTS[drift.direction - 1] if drift.direction else (0, 0)


def is_under(unit: Unit, x: int, y: int) -> bool:
    return within(unit.x, unit.y, x, y, BLAST) and unit.on_table


def roll_against(state: Steel, unit: Unit, die: int, dice: Dice) -> Strike:
    pin_at, kill_at = hit_numbers(state, unit)
    return procedures.strike(dice, die=die, pin_at=pin_at, kill_at=kill_at)


def _hit_cue(state: Steel, title: str, unit: Unit, die: int, result: FireResult) -> Cue:
    return cues.hit(title, "", unit, die, 0, hit_numbers(state, unit), result)


def bombard(state: Steel, side: int, x: int, y: int, dice: Dice) -> None:
    losses = total_losses(state)
    drift = procedures.drift(dice)
    east, north = offset_of(drift)
    if log := dice.log:
        fall = f"drifts {course((0, 0), (east, north))}" if east or north else "falls true"
        words = f"The {state.army_name(side)} bombardment of ({x}, {y}) {fall}."
        title, place = f"The {state.army_name(side)} guns fire", cues.impact_name(len(state.impacts))
        cue = Cue("", place, title, "d6: on 1 or 2 the shells drift", "Shells")
        log.report(drift, words, roller=side, cue=cue)
    state.impacts = (*state.impacts, (x + east, y + north))
    for army in state.armies:
        for unit in army:
            if is_under(unit, x + east, y + north):
                rolled = roll_against(state, unit, ARTILLERY_DIE, dice)
                result = rolled.result
                if log := dice.log:
                    words = f"Shells fall on {unit.profile.name}: {RESULT_WORDS[result]}."
                    cue = _hit_cue(state, "Under the shells", unit, ARTILLERY_DIE, result)
                    tell_roll(state, log, unit, ARTILLERY, words, cue, rolled, 1 - unit.profile.side)
                suffer(state, unit, result, ARTILLERY, dice)
    take_stock(state, losses, dice)


def fire_starshell(state: Steel, side: int, dice: Dice) -> None:
    state.starshell = True
    if log := dice.log:
        words = f"The {state.army_name(side)} guns fire a starshell. It lights the table until the turn ends."
        log.tell("steel.night.starshell", words, cue=Cue(title="Starshell"))
    look_afresh(state, dice)


def burn_out(state: Steel, dice: Dice) -> None:
    state.starshell = False
    if log := dice.log:
        log.tell("steel.night.starshell", "The starshell goes out.", cue=Cue(title="Darkness"))
    look_afresh(state, dice)


def strike(state: Steel, target: Unit, dice: Dice) -> None:
    rolled, losses = roll_against(state, target, AIR_DIE, dice), total_losses(state)
    result = rolled.result
    if log := dice.log:
        cue = _hit_cue(state, "Air strike", target, AIR_DIE, result)
        words = f"Aircraft strike {target.profile.name}: {RESULT_WORDS[result]}."
        log.report(rolled, words, roller=1 - target.profile.side, rule=AIR, cue=cue)
    suffer(state, target, result, AIR, dice)
    take_stock(state, losses, dice)


@dataclass(frozen=True)
class DrawSupport(Step):
    side: int

    def run(self, state: Steel, dice: Dice) -> None:
        side, rule = self.side, DECK
        card: SupportCard
        if state.radio_failed[side]:
            state.radio_failed[side] = False
            card, rule, words = "no-support", "steel.event.deck", "the radio is dead, and nothing is drawn"
        else:
            if not sum(state.support[side]):
                state.support[side] = state.setup.forces[side].support_deck.copy()
            drawn = dice.draw(state.support[side])
            state.support[side][drawn] -= 1
            card = SUPPORT_CARDS[drawn]
            words = CARD_WORDS[card]
        air = card == "air-strike"
        if log := dice.log:
            of_use = card in BOMBARDMENTS or (air and why_no_air(state) is None)
            cue = Cue(cards=("Air strike" if air else "Artillery",)) if of_use else None
            log.tell(rule, f"{state.army_name(side)} support card: {words}.", cue=cue)
            if air and (grounded := why_no_air(state)):
                log.tell(grounded.rule, grounded.text)
        state.then(CallSupport(side, BOMBARDMENTS.get(card, 0), air))


@dataclass(frozen=True)
class CallSupport(Ask):
    side: int
    bombardments: int
    air_strike: bool

    def seat(self, state: Steel) -> int:
        return self.side

    def choices(self, state: Steel) -> list[int]:
        moves = state.setup.moves
        choices = [moves.done.of()]
        if self.air_strike and why_no_air(state) is None:
            choices += [moves.strike.of(enemy.profile.index) for enemy in targets_of(state, self.side)]
        if self.bombardments:
            if why_no_starshell(state) is None:
                choices.append(moves.starshell.of())
            choices += self._impact_menu(state)
        return choices

    def _impact_menu(self, state: Steel) -> list[int]:
        moves = state.setup.moves
        off_grid: dict[Spot, int] = {}
        for enemy in state.armies[1 - self.side]:
            place = known_place(enemy)
            if place is not None and (place[0] % GRID or place[1] % GRID):
                off_grid[place] = moves.bombard_enemy.of(enemy.profile.index)
        menu = [move for (x, y), move in off_grid.items() if is_observed(state, self.side, x, y)]
        for row in range(state.setup.ground.height // GRID + 1):
            for column, is_seen in enumerate(_observed_columns(state, self.side, GRID * row)):
                if is_seen:
                    menu.append(moves.bombard_menu.of(column, row))
        return menu

    def impact(self, state: Steel, move: int) -> Spot | None:
        """The point that a move would bombard, if it names one."""
        moves, enemies = state.setup.moves, state.armies[1 - self.side]
        if moves.bombard.has(move):
            return moves.bombard.arg(move), moves.bombard.arg(move, 1)
        if moves.bombard_menu.has(move):
            return grid_point(moves.bombard_menu, move)
        if moves.bombard_enemy.has(move) and moves.bombard_enemy.arg(move) < len(enemies):
            return known_place(enemies[moves.bombard_enemy.arg(move)])
        return None

    def allows_unlisted(self, state: Steel, move: int) -> bool:
        return state.setup.moves.bombard.has(move) and self.why_not(state, move) is None

    def spelled_out(self, state: Steel, move: int) -> int:
        point = self.impact(state, move)
        return move if point is None else state.setup.moves.bombard.of(point[0], point[1])

    def play(self, state: Steel, move: int, dice: Dice) -> None:
        moves, point = state.setup.moves, self.impact(state, move)
        if moves.done.has(move):
            return
        if self.bombardments > 1:  # steel.night.starshell-reading: each is chosen as it comes up
            state.then(CallSupport(self.side, self.bombardments - 1, False))
        if point is not None:
            bombard(state, self.side, point[0], point[1], dice)
        elif moves.starshell.has(move):
            fire_starshell(state, self.side, dice)
        else:
            strike(state, state.armies[1 - self.side][moves.strike.arg(move)], dice)

    def discloses(self, state: Steel, move: int) -> bool:
        return True

    def why_not(self, state: Steel, move: int) -> Refusal | None:
        moves, point = state.setup.moves, self.impact(state, move)
        if moves.done.has(move):
            return None
        if moves.strike.has(move) and self.air_strike:
            return why_no_air(state) or why_no_attack_on(state, self.side, moves.strike.arg(move))
        if moves.starshell.has(move) and self.bombardments:
            return why_no_starshell(state)
        if point is not None and self.bombardments:
            return why_not_bombard(state, self.side, point[0], point[1])
        return NOT_ON_THE_CARD

    def prompt(self, state: Steel) -> str:
        if self.bombardments:
            which = "the first of two bombardments" if self.bombardments > 1 else "a bombardment"
            light = ", or make it a starshell" if state.setup.night.starshells else ""
            return f"Your support card: place {which}{light}."
        if len(state.legal()) > 1:
            return "Your support card: choose a spotted enemy for the air strike."
        return "Your support card brings nothing that you can use."

    def describe(self, state: Steel, move: int) -> str:
        moves, point = state.setup.moves, self.impact(state, move)
        if point is not None:
            return f"Bombard ({point[0]}, {point[1]})"
        if moves.strike.has(move):
            return f"Strike {state.armies[1 - self.side][moves.strike.arg(move)].profile.name} from the air"
        return "Fire a starshell" if moves.starshell.has(move) else "End the support card"

    def phase(self, state: Steel) -> str:
        return "the support card"
