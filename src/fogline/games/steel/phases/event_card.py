"""The random event card."""

from dataclasses import dataclass
from typing import Final

from fogline.engine.dice import Dice
from fogline.engine.events import Cue
from fogline.engine.state import Step
from fogline.games.steel import procedures
from fogline.games.steel.names import SEQUENCE_CARDS, EventKind, Weather
from fogline.games.steel.phases.move_card import RollCommand
from fogline.games.steel.phases.rally_card import RallyUnits
from fogline.games.steel.pieces import Unit
from fogline.games.steel.rules.losses import suffer, take_stock, total_losses
from fogline.games.steel.rules.shots import firing_die, open_fire, shot_cue, shot_in_words, why_no_shot
from fogline.games.steel.rules.sightings import look_afresh
from fogline.games.steel.rules.spotting_range import FOG_COVER_CM, FOG_OPEN_CM
from fogline.games.steel.rules.telling import privately, tell_roll
from fogline.games.steel.state import Steel

PANIC: Final = "steel.night.friendly-fire-shot"
WEATHERS: Final[dict[EventKind, Weather]] = {"clear": "clear", "fog": "fog", "rain": "rain"}
EVENT_WORDS: Final[dict[EventKind, tuple[str, str]]] = {
    "lull": ("steel.event.deck", "a lull. Nothing happens"),
    "initiative": ("steel.event.deck", "the {} side seizes the initiative, and plays an extra move card"),
    "leadership": ("steel.event.deck", "{} leaders step forward, and the side plays an extra rally card"),
    "radio-failure": ("steel.event.deck", "the {} radio fails, and its next support card draws nothing"),
    "clear": ("steel.event.weather", "the weather is clear"),
    "fog": (
        "steel.event.weather",
        f"fog. Daylight spotting reaches {FOG_OPEN_CM} cm, or {FOG_COVER_CM} cm into cover",
    ),
    "rain": ("steel.event.weather", "rain. Every order to a vehicle takes a difficulty test"),
    "friendly-fire": (
        "steel.night.friendly-fire",
        "nerves fray on the {} side, which rolls for friendly fire",
    ),
    "turn-ends": ("steel.night.turn-ends", "the turn ends here, and its other cards are lost"),
}


@dataclass(frozen=True)
class DrawEvent(Step):
    def run(self, state: Steel, dice: Dice) -> None:
        if not sum(state.events):
            state.events = state.setup.event_deck()
        drawn = dice.draw(state.events)
        state.events[drawn] -= 1
        kind, side = state.setup.events[drawn].kind, state.setup.events[drawn].side
        if log := dice.log:
            rule, words = EVENT_WORDS[kind]
            cue = None if kind == "lull" else Cue(cards=(kind.replace("-", " ").capitalize(),))
            log.tell(rule, f"Random event: {words.format(state.army_name(side))}.", cue=cue)
        if kind == "initiative":
            state.then(RollCommand(side))
        elif kind == "leadership":
            state.then(RallyUnits(side))
        elif kind == "radio-failure":
            state.radio_failed[side] = True
        elif kind == "friendly-fire":
            friendly_fire(state, side, dice)
        elif kind == "turn-ends":  # steel.night.turn-ends-reading: it counts as a whole turn
            state.sequence = [0] * SEQUENCE_CARDS
        elif kind in WEATHERS:
            state.weather = WEATHERS[kind]
            look_afresh(state, dice)


def friendly_fire(state: Steel, side: int, dice: Dice) -> None:
    units = [unit for unit in state.armies[side] if unit.on_table]
    repeats = state.setup.options.friendly_fire_repeats
    if not units or (repeats and len(units) == 1):
        _tell_of_no_shot(state, side, "No two of your units are on the table, so nobody fires.", dice)
        return
    rolled = procedures.friendly_fire(dice, units=len(units), repeats=repeats)
    # steel.night.friendly-fire-order: in a fresh shuffle, any unit is as likely to hold the victim's place.
    victim = units[dice.draw([1] * len(units))] if rolled.victim else None
    if log := dice.log:
        words = f"{victim.profile.name} is taken for the enemy." if victim else "Everyone keeps his head."
        target = victim.profile.piece if victim else ""
        needs = "A d6 for each unit until a 1" if repeats else "A d6 for each unit: a 1 is fired on"
        cue = Cue("", target, "Friendly fire", needs, "Mistaken", (1,))
        log.report(
            rolled, words, roller=side if len(units) > 1 else None, only=privately(state, side), cue=cue
        )
    if victim is not None:
        _fire_on(state, victim, [unit for unit in units if unit is not victim], dice)


def _fire_on(state: Steel, victim: Unit, friends: list[Unit], dice: Dice) -> None:
    side, always = victim.profile.side, state.setup.options.friendly_fire_always_shoots
    firers = [friend for friend in friends if firing_die(friend, victim)] if always else friends
    if not firers:
        _tell_of_no_shot(state, side, "None of its friends on the table has a weapon.", dice)
        return
    shooter = victim.nearest_of(firers)
    if always or why_no_shot(state, shooter, victim) is None:
        _shoot_in_panic(state, shooter, victim, dice)
    else:
        _tell_of_no_shot(state, side, f"Its nearest friend, {shooter.profile.name}, has no shot at it.", dice)


def _tell_of_no_shot(state: Steel, side: int, words: str, dice: Dice) -> None:
    if log := dice.log:
        log.tell(PANIC, words, only=privately(state, side), cue=Cue())


def _shoot_in_panic(state: Steel, shooter: Unit, victim: Unit, dice: Dice) -> None:
    losses = total_losses(state)
    shot = open_fire(state, shooter, victim, dice)
    if log := dice.log:
        cue = shot_cue(state, shooter, victim, shot, "Friendly fire")
        tell_roll(
            state,
            log,
            victim,
            PANIC,
            shot_in_words(state, shooter, victim, shot),
            cue,
            shot,
            1 - victim.profile.side,
        )
    suffer(state, victim, shot.result, PANIC, dice)
    take_stock(state, losses, dice)
