"""What can be clicked on a fire card or an assault card."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from fogline.drawing.scene import Action, Preview
from fogline.drawing.table import marks
from fogline.engine.odds.calculation import bar, grouped, percent
from fogline.games.steel.names import BASE, CONTACT, COVER_WORDS
from fogline.games.steel.phases.assault_card import assault_inputs, dice_in_words, support_bonus
from fogline.games.steel.phases.attack_cards import Attack
from fogline.games.steel.pieces import Unit
from fogline.games.steel.rules.shots import shot_inputs
from fogline.games.steel.rules.telling import in_cm
from fogline.games.steel.scene import cards
from fogline.games.steel.scene.builder import SteelBuilder, called, sentence
from fogline.games.steel.scene.calculations import ASSAULT, FIRE, RESULT_LABELS
from fogline.games.steel.scene.forecasts import harm_in_words
from fogline.games.steel.state import Steel
from fogline.games.steel.tactics.appraise import assault_worth, shot_worth
from fogline.geometry.lines import towards
from fogline.scenes.focus import POINTER, write_focus
from fogline.scenes.pointer import PointerFocus

EVEN = Fraction(1, 2)
NONE = Fraction(0)


class Prospect(NamedTuple):
    preview: Preview
    success: Fraction  # the chance that it does the enemy new harm
    label: str  # on the target
    warning: str
    is_too_good_to_miss: bool


class Manner(NamedTuple):
    """How one of the two cards is worded and forecast."""

    worth: Callable[[Steel, Unit, Unit], float]  # in points, on average
    prospect: Callable[[Steel, Unit, Unit], Prospect]
    verb: str
    noun: str
    invitation: str


def _shot(state: Steel, unit: Unit, target: Unit) -> Prospect:
    """A second pin does nothing, so against a pinned unit only a kill counts."""
    inputs = shot_inputs(state, unit, target)
    odds = grouped(
        FIRE.procedure.odds(inputs),
        lambda shot: "miss" if target.pinned and shot.result == "pin" else shot.result,
    )
    kill, pin = odds.get("kill", NONE), odds.get("pin", NONE)
    headline = harm_in_words(target, kill, pin)
    cover = COVER_WORDS[state.setup.ground.cover_at(target.x, target.y)]
    title = f"{sentence(called(unit))} (d{inputs['die']}) at {target.profile.name}, {cover}"
    bars = tuple(
        bar("No effect" if result == "miss" else RESULT_LABELS[result], p) for result, p in odds.items()
    )
    preview = Preview(title, headline, FIRE.procedure.rule, FIRE.modifiers(inputs), bars)
    flash = "" if unit.fired else ", and gives the firer away"
    warning = "" if kill or pin else f"This shot can do no harm{flash}."
    label = f"{percent(kill + pin)}" + (" kill" if target.pinned else " hit" if kill else " pin")
    return Prospect(preview, kill + pin, label, warning, unit.fired and kill + pin > 0)


def _assault(state: Steel, unit: Unit, target: Unit) -> Prospect:
    inputs = assault_inputs(state, unit, target)
    odds = grouped(ASSAULT.procedure.odds(inputs), lambda fight: fight.result)
    won, lost, both = (odds.get(each, NONE) for each in ("attacker-wins", "defender-wins", "both-eliminated"))
    title = f"{sentence(called(unit))} on {target.profile.name}, {dice_in_words(state, unit, target)}"
    preview = ASSAULT.forecast(title, inputs, lambda fight: RESULT_LABELS[fight.result])
    headline = f"{percent(won)} to win, {percent(lost)} to fall" + (
        f", {percent(both)} both fall" if both else ""
    )
    warning = (
        f"The odds are against you: {percent(lost + both)} to lose {called(unit)}." if lost > won else ""
    )
    return Prospect(
        replace(preview, headline=headline), won + both, f"{percent(won)} win", warning, won > EVEN
    )


def _assault_worth(state: Steel, unit: Unit, target: Unit) -> float:
    return assault_worth(state, unit, target, support_bonus(state, unit, target))


FIRING = Manner(shot_worth, _shot, "Fire", "shot", "take the marked shot, or choose another.")
ASSAULTING = Manner(
    _assault_worth, _assault, "Assault", "assault", "make the marked attack, or choose another."
)


def open_fire(builder: SteelBuilder) -> None:
    if Attacks(builder, FIRING).offer():
        words = "A unit that fires is seen by every enemy until it moves. A poor shot may not be worth it."
        builder.tip(
            "steel.fire.card",
            f"An enemy's tag is your best chance to harm it. Pick a unit to see its own. {words}",
        )


def assault(builder: SteelBuilder) -> None:
    if Attacks(builder, ASSAULTING).offer():
        words = (
            "The loser of an assault is eliminated. Each friend within 5 cm of the defender adds 1, up to 2."
        )
        builder.tip("steel.assault.result", words)
        if builder.state.setup.night.assault:
            builder.tip("steel.night.assault", "At night a tie eliminates both units.")


class Attacks:
    """The attacks that are open. Each enemy stands for the best on it, or else for the picked unit's."""

    def __init__(self, builder: SteelBuilder, manner: Manner) -> None:
        state, ask = builder.state, builder.state.asking()
        assert isinstance(ask, Attack)
        self.builder, self.manner, self.state, self.ask = builder, manner, state, ask
        self.pairs = {move: ask.pair(state, move) for move in state.legal() if ask.verb(state).has(move)}
        self.worth = {move: manner.worth(state, *pair) for move, pair in self.pairs.items()}
        self.free = [unit for unit in builder.army if ask.why_no_attack_by(state, unit) is None]
        self.picked = next((unit for unit in self.free if unit.profile.piece == builder.focus.piece), None)
        self.best: dict[str, int] = {}  # by the target's name, the best first
        for move in sorted(self.pairs, key=lambda move: -self.worth[move]):
            unit, target = self.pairs[move]
            if self.picked is None or self.picked is unit:
                self.best.setdefault(target.profile.piece, move)
        self.prospects = {move: manner.prospect(state, *self.pairs[move]) for move in self.best.values()}

    def offer(self) -> bool:
        """True if there is any."""
        builder, manner = self.builder, self.manner
        builder.scene.helper = f"{manner.verb} for me"
        useful = [pair for move, pair in self.pairs.items() if self.worth[move]]
        builder.ready = {unit.profile.piece for unit, _ in useful}
        self._offer_own_units()
        self._offer_targets()
        dropped_on = self._follow_the_drag()
        marked = self.best.get(builder.focus.piece, next(iter(self.best.values()), None))
        if dropped_on:
            marked = self.best.get(dropped_on.profile.piece)
        if builder.screen.narrow:
            self._let_a_tap_mark_another(marked)
        self._offer_buttons(marked)
        for move, prospect in self.prospects.items():
            if prospect.success:
                builder.mark_target(self.pairs[move][1], prospect.label, is_chosen=move == marked)
        if self.picked:
            self._show_the_picked(self.picked)
        elif marked is not None and self.prospects[marked].success:
            builder.scene.prompt = f"{manner.verb} card: {manner.invitation}{self._reply(marked)}"
        elif marked is not None:
            builder.scene.prompt = f"{manner.verb} card: no {manner.noun} that is left can do any harm."
        if self.pairs:
            ranked = sorted(self.pairs, key=lambda move: -self.worth[move])
            spots = (builder.drawn_at(unit) for move in ranked for unit in self.pairs[move])
            builder.look_at(list(dict.fromkeys(spots)), needed=2)
        return bool(self.pairs)

    def _reply(self, move: int) -> str:
        """A phone shows the odds in place of the cards, and this one decides whether a flash is safe."""
        is_exposing = self.manner is FIRING and self.builder.screen.narrow and not self.pairs[move][0].fired
        to_come = self.state.is_to_come("fire", 1 - self.ask.side)
        return f" The enemy's fire card is {'still to come' if to_come else 'gone'}." * is_exposing

    def _attack(self, move: int, label: str = "") -> Action:
        prospect = self.prospects[move]
        return self.builder.action(move, label=label, previews=[prospect.preview], warning=prospect.warning)

    def _offer_own_units(self) -> None:
        builder = self.builder
        for unit in builder.army:
            name, label = unit.profile.piece, unit.profile.name
            if refusal := self.ask.why_no_attack_by(self.state, unit):
                builder.grips[name] = Action(label, refusal=refusal.text, rule=refusal.rule)
            elif builder.enemies:
                focus, origin = (
                    PointerFocus(name, finger=POINTER),
                    builder.table.place(builder.drawn_at(unit)),
                )
                builder.grips[name] = Action(label, focus=write_focus(focus), drag=True, origin=origin)

    def _offer_targets(self) -> None:
        builder = self.builder
        for target in builder.enemies:
            name = target.profile.piece
            if (move := self.best.get(name)) is not None:
                builder.grips[name] = self._attack(move)
            elif standing := self.free or [unit for unit in builder.army if unit.on_table]:
                unit = self.picked or target.nearest_of(standing)
                move = self.ask.verb(self.state).of(unit.profile.index, target.profile.index)
                builder.grips[name] = builder.action(move, label=target.profile.name)

    def _let_a_tap_mark_another(self, marked: int | None) -> None:
        """A finger cannot hover, so its tap moves the arrow and the odds to that enemy."""
        builder = self.builder
        for name, move in self.best.items():
            if move != marked and self.prospects[move].success:
                unit, target = self.pairs[move]
                place = builder.table.place(builder.drawn_at(target))
                focus = PointerFocus(unit.profile.piece, finger=place) if self.picked else PointerFocus(name)
                builder.grips[name] = builder.pick(f"Aim at {target.profile.name}", focus)

    def _follow_the_drag(self) -> Unit | None:
        """A unit that is dropped on an enemy attacks it. Returns that enemy."""
        builder, finger = self.builder, self.builder.focus.finger
        if self.picked is None or finger is None:
            return None
        table = builder.table
        x, y = table.place(finger)
        spot = max(0, min(x, table.width)), max(0, min(y, table.height))
        target = builder.unit_at([spot], builder.enemies)
        if target:
            builder.scene.release = builder.grips[target.profile.piece]
        elif builder.unit_at([spot], [self.picked]) is None:
            builder.under.append(marks.sight_line(table, builder.drawn_at(self.picked), spot, clear=False))
            words = f"Units move on your move card. Drop it on an enemy to {self.manner.verb.lower()}."
            builder.scene.release = Action("Move", refusal=words, rule="steel.turn.cards")
        return target

    def _offer_buttons(self, marked: int | None) -> None:
        builder, manner = self.builder, self.manner
        is_good = marked is not None and self.worth[marked] > 0 and not self.prospects[marked].warning
        if marked is not None and self.prospects[marked].success:
            self._aim(*self.pairs[marked])
            builder.scene.previews.append(self.prospects[marked].preview)
            builder.scene.buttons.append(replace(self._attack(marked, manner.verb), primary=is_good))
        if self.picked:
            builder.cancel_button()
            return
        missed = next((each for each in self.prospects.values() if each.is_too_good_to_miss), None)
        warning = (
            f"A good {manner.noun} is left. {missed.preview.title}: {missed.preview.headline}."
            if missed
            else ""
        )
        builder.button(builder.moves.done.of(), warning=warning, primary=not is_good)

    def _show_the_picked(self, unit: Unit) -> None:
        builder, table = self.builder, self.builder.table
        builder.ready = {unit.profile.piece}
        reach = cards.fire_reach(self.state, unit.profile) if self.manner is FIRING else CONTACT
        builder.under.append(marks.halo(table, builder.drawn_at(unit), BASE * 2 // 3))
        if unit.profile.armed:
            builder.under.append(marks.ring(table, (unit.x, unit.y), reach, in_cm(reach)))
        builder.scene.prompt = (
            f"Choose an enemy for {called(unit)}."
            if self.best
            else f"{sentence(called(unit))} has no {self.manner.noun}. Choose an enemy to learn why."
        )

    def _aim(self, unit: Unit, target: Unit) -> None:
        builder = self.builder
        start, end = builder.drawn_at(unit), builder.drawn_at(target)
        short = towards(*end, *start, BASE * 3 // 5)
        builder.under.append(marks.halo(builder.table, start, BASE * 2 // 3))
        builder.under.append(marks.sight_line(builder.table, start, short))
