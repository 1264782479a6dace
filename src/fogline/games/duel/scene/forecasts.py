"""What a move would score or cost, found by running the rules' own code."""

from collections.abc import Callable, Iterable

from fogline.drawing.scene import Preview
from fogline.engine.dice import Dice
from fogline.engine.events import Event, Log
from fogline.games.duel.state import Duel


def forecast(title: str, resolve: Callable[[Dice], object], rule: str = "") -> Preview:
    """What rule code would score, with the modifiers that it notes on the way."""
    dice = Dice(0)
    log = dice.log = Log()
    outcome = resolve(dice)
    return Preview(title, points_in_words(outcome), rule or log.calls[-1].rule, tuple(log.modifiers))


def points_in_words(outcome: object) -> str:
    gains = [("British", getattr(outcome, "british_vp", 0)), ("German", getattr(outcome, "german_vp", 0))]
    return ", ".join(f"{side} +{vp}" for side, vp in gains if vp) or "No points"


def told_by(state: Duel, act: Callable[[Duel, Dice], object]) -> list[Event]:
    """What rule code would write in the log. It runs on a copy."""
    dice = Dice(0)
    log = dice.log = Log()
    act(state.clone(), dice)
    return log.events


def losses(state: Duel, events: Iterable[Event]) -> list[str]:
    """The words of those events in which the opponent of the seat to act scores."""
    return [
        event.text
        for event in events
        if any(gain.points and gain.seat != state.to_act for gain in event.gains)
    ]


def possible_next_hexes(state: Duel) -> list[int]:
    flying = [bomber.hex for bomber in state.bombers if not bomber.finished]
    return sorted({at for here in flying for at in state.setup.grid.neighbours[here]})
