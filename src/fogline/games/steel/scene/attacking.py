"""What can be clicked on a fire card or an assault card."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from fogline.drawing.scene import Action, Preview
from fogline.drawing.table import marks
from fogline.engine.odds.calculation import Calculation, chance, percent
from fogline.games.steel.names import BASE, COVER_WORDS
from fogline.games.steel.phases.assault_card import assault_inputs
from fogline.games.steel.phases.attack_cards import Attack, why_idle
from fogline.games.steel.pieces import Unit
from fogline.games.steel.rules.shots import shot_inputs
from fogline.games.steel.scene.calculations import ASSAULT, FIRE, RESULT_LABELS
from fogline.games.steel.scene.layout import Layout, name_of, spot_of
from fogline.games.steel.state import Steel
from fogline.geometry.lines import towards


class Manner(NamedTuple):
    """How one of the two cards is worded and forecast."""

    question: Calculation
    inputs: Callable[[Steel, Unit, Unit], Mapping[str, object]]
    successes: tuple[str, ...]
    terms: str  # filled in from the inputs
    prompt: str
    helper: str


FIRING = Manner(
    FIRE,
    shot_inputs,
    ("pin", "kill"),
    "d{die}, {pin_at} pins, {kill_at} kills",
    "Your fire card: click an enemy to take the best shot at it, or pick the firer first.",
    "Fire for me",
)
ASSAULTING = Manner(
    ASSAULT,
    assault_inputs,
    ("attacker-wins",),
    "d{attacker_die} against d{defender_die}",
    "Your assault card: click an enemy to send in your best unit, or pick the attacker first.",
    "Assault for me",
)


def open_fire(layout: Layout) -> None:
    if _offer_attacks(layout, FIRING):
        layout.tip(
            "steel.night.spotting-lapses",
            "A unit that fires is seen by every enemy until it moves. A poor shot may not be worth it.",
        )


def assault(layout: Layout) -> None:
    if _offer_attacks(layout, ASSAULTING):
        layout.tip(
            "steel.assault.result",
            "The loser of an assault is eliminated. Each friend within 5 cm of the defender adds 1, up to 2.",
        )
        if layout.state.setup.night.assault:
            layout.tip("steel.night.assault", "At night a tie eliminates both units.")


def _preview(state: Steel, manner: Manner, unit: Unit, target: Unit) -> Preview:
    inputs, cover = manner.inputs(state, unit, target), state.setup.ground.cover_at(target.x, target.y)
    title = (
        f"{unit.profile.name} at {target.profile.name}, {COVER_WORDS[cover]}: {manner.terms.format(**inputs)}"
    )
    return manner.question.forecast(title, inputs, lambda outcome: RESULT_LABELS[outcome.result])


def _offer_attacks(layout: Layout, manner: Manner) -> bool:
    """True if there is any."""
    state, table, ask = layout.state, layout.table, layout.state.asking()
    assert isinstance(ask, Attack)
    pairs = {move: ask.pair(state, move) for move in state.legal() if ask.verb(state).has(move)}
    odds = {move: manner.question.procedure.odds(manner.inputs(state, *pair)) for move, pair in pairs.items()}
    chances = {move: chance(odds[move], lambda outcome: outcome.result in manner.successes) for move in pairs}
    army = [unit for unit in state.armies[ask.side] if unit.on_table]
    picked = next(
        (unit for unit in army if name_of(unit) == layout.focus and not why_idle(state, unit)), None
    )
    layout.ready = {name_of(unit) for move, (unit, _) in pairs.items() if chances[move]}
    layout.scene.helper = manner.helper
    layout.done_button()
    _offer_own_units(layout, ask, army, picked)
    for target in state.armies[1 - ask.side]:
        open_to = [
            move
            for move, pair in pairs.items()
            if pair[1] is target and (picked is None or picked is pair[0])
        ]
        if open_to:
            best = max(open_to, key=chances.__getitem__)
            unit = pairs[best][0]
            layout.grips[name_of(target)] = layout.action(
                best, previews=[_preview(state, manner, unit, target)]
            )
            if chances[best]:
                _aim(layout, unit, target, percent(chances[best]))
        elif target.on_table and army:
            nearest = picked or min(army, key=target.distance_to)
            layout.grips[name_of(target)] = layout.action(
                ask.verb(state).of(nearest.profile.index, target.profile.index)
            )
    if picked:
        layout.scene.prompt = f"Click an enemy for {picked.profile.name}."
        layout.over.append(marks.halo(table, spot_of(picked), BASE * 2 // 3))
        layout.scene.buttons.append(Action("Cancel", focus=""))
    elif pairs:
        layout.scene.prompt = manner.prompt
    return bool(pairs)


def _offer_own_units(layout: Layout, ask: Attack, army: list[Unit], picked: Unit | None) -> None:
    for unit in army:
        action = Action(unit.profile.name, focus="" if unit is picked else name_of(unit))
        if refusal := ask.why_no_attack_by(layout.state, unit):
            action = Action(unit.profile.name, refusal=refusal.text, rule=refusal.rule)
        layout.grips[name_of(unit)] = action


def _aim(layout: Layout, unit: Unit, target: Unit, words: str) -> None:
    short = towards(target.x, target.y, unit.x, unit.y, BASE * 2 // 3)
    layout.under.append(marks.sight_line(layout.table, spot_of(unit), short))
    layout.mark_target(target, words)
