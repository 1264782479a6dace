"""What must hold at any step of any game."""

import copy
import re
import xml.etree.ElementTree as ElementTree
from collections.abc import Sequence
from pathlib import Path
from random import Random

import msgspec
import pytest

from fogline.api import bot, odds
from fogline.base.errors import IllegalMove
from fogline.base.modifier import Modifier
from fogline.drawing.cards import InfoCard
from fogline.drawing.scene import Action, Preview, Tip
from fogline.drawing.screen import DESKTOP, Screen
from fogline.engine.dice import Dice
from fogline.engine.match import Match
from fogline.engine.records.scoring import UNEXPLAINED
from fogline.engine.records.verify import first_difference
from fogline.engine.state import State
from fogline.engine.view import View
from fogline.testing.received import illegal_codes, match_at, received, refusals
from fogline.testing.twins import ChangeSecrets, check_twin

MOST_MOVES = 30_000
SCREENS = (DESKTOP, Screen(390, 420, 390), Screen(400, 390, 320, zoom=2))
STRANGE_FOCUSES = (
    '{"piece":"?","place":[-999999999,7]}',
    "[" * 5000,
    "?",
    "-1",
    "9" * 5000,
    "<b> 1 to {x} {y}",
    "0 0 0 0 0 0",
    "²",
)


def check_cheaply(match: Match) -> None:
    state = match.state
    assert state.faults() == []
    legal = state.legal()
    assert legal, "there is always a legal move"
    assert len(set(legal)) == len(legal)
    assert 0 <= min(legal) <= max(legal) < state.move_count
    assert state.seen_by(state.to_act).legal() == legal, "the moves follow from the view"


def check_moves(match: Match) -> None:
    view, table = match.view(match.to_act), match.state.move_table()
    assert view.prompt and match.view().prompt
    for move in view.moves:
        assert move.text
        assert view.state.allows(table.parse(move.code)), move


def check_illegal_moves_change_nothing(match: Match) -> None:
    view, before = match.view(match.to_act), match.state.clone()
    for code in illegal_codes(view)[-3:]:
        with pytest.raises(IllegalMove):
            match.play(code)
    assert match.state == before
    assert match.view(match.to_act).step == view.step
    for _, _, rule in refusals(view):
        assert rule is None or rule in match.terms.game.manual.rules


def run_on(state: State, moves: int) -> State:
    dice = Dice(5)
    for _ in range(moves):
        if not state.over:
            state.apply(dice.choice(state.legal()), dice)
    return state


def check_copies(match: Match) -> None:
    codec = match.terms.game.codec
    stored = codec.encode(match.state)
    loaded = match.terms.decode(msgspec.json.decode(msgspec.json.encode(stored)))
    assert loaded == match.state == copy.deepcopy(match.state)
    assert run_on(loaded, 40) == run_on(match.state.clone(), 40), "a loaded state has the same future"
    for seat in (0, 1, None):
        run_on(match.state.seen_by(seat).guess(Dice(2)), 15)
    assert codec.encode(match.state) == stored, "clones, views and guesses share nothing that changes"


def check_twins(match: Match, rng: Random, change_secrets: ChangeSecrets) -> None:
    """Nothing that a seat receives depends on what it may not know."""
    terms, state = match.terms, match.state
    for number, seat in [*enumerate(match.seats), (None, None)]:
        twin = check_twin(state, number, change_secrets, Dice(rng.randrange(10**6)))
        assert received(match_at(terms, state), seat) == received(match_at(terms, twin), seat)


def check_guesses(match: Match, rng: Random) -> None:
    """A guess is a playable state that agrees with the view, and undo cannot tell it from the truth."""
    terms, state = match.terms, match.state
    for number, seat in [*enumerate(match.seats), (None, None)]:
        world = state.seen_by(number).guess(Dice(rng.randrange(10**6)))
        assert world.faults() == []
        assert world.legal()
        assert world.seen_by(number) == state.seen_by(number)
        assert world.seen_by(None) == state.seen_by(None), "a spectator knows no more than a seat"
        one, other = match_at(terms, state), match_at(terms, world)
        if number == state.to_act:
            move = one.view(seat).move(rng.choice(state.legal()))
            one.play(move)
            other.play(move)
            if one.view(seat).can_undo or other.view(seat).can_undo:
                assert received(one, seat, ()) == received(other, seat, ()), f"undo of {move} would probe"


def check_for_learners(match: Match) -> None:
    game, first = match.terms.game, match.history.position(0)
    for seat in (0, 1):
        blocks, at_first = (game.observe(state.seen_by(seat), seat) for state in (match.state, first))
        assert [(name, len(block)) for name, block in blocks.items()] == [
            (name, len(block)) for name, block in at_first.items()
        ]
        assert all(-1 <= number <= 1 for block in blocks.values() for number in block)
        assert 0 <= game.value(match.state, seat) <= 1


def check_score_sheets(match: Match) -> None:
    """A game that explains any of its points explains them all, to every seat."""
    for seat in (*match.seats, None):
        reasons = {line.reason for lines in match.view(seat).score_sheets().values() for line in lines}
        assert reasons == {UNEXPLAINED} or UNEXPLAINED not in reasons


def check_scene(view: View, focus: str, rng: Random, depth: int) -> None:
    scene, rules = view.scene(focus, rng.choice(SCREENS)), view.terms.game.manual.rules
    pictures = [panel.svg for panel in [*scene.panels, scene.tray] if panel]
    for picture in [scene.picture(), *pictures]:
        for element in ElementTree.fromstring(picture).iter():
            assert "style" not in element.attrib
            if card := element.get("data-card"):
                assert {note.rule for note in msgspec.json.decode(card, type=InfoCard).notes} <= {"", *rules}
    assert scene.goal
    actions = [*scene.actions, *scene.buttons, *filter(None, [scene.release])]
    previews = [*scene.previews, *(preview for action in actions for preview in action.previews)]
    modifiers = [modifier for preview in previews for modifier in preview.modifiers]
    citing: list[Action | Preview | Modifier | Tip] = [*actions, *previews, *modifiers, *scene.tips]
    assert {each.rule for each in citing} - {""} <= set(rules)
    orders = {order.name for order in view.terms.game.standing_orders}
    assert {action.order for action in actions} <= {"", *orders}
    for action in actions:
        if action.moves:
            view.judge(action.moves[0])
    further = [action for action in actions if action.focus and not action.moves]
    if further and depth:
        left, top, width, height = scene.box
        x, y = int(left + rng.random() * width), int(top + rng.random() * height)
        focus = re.sub("{p?y}", str(y), re.sub("{p?x}", str(x), str(rng.choice(further).focus)))
        check_scene(view, focus, rng, depth - 1)


def check_scenes(match: Match, rng: Random) -> None:
    for seat in (*match.seats, None):
        check_scene(match.view(seat), "", rng, depth=3)
    check_scene(match.view(match.to_act), rng.choice(STRANGE_FOCUSES), rng, depth=0)


def check_events(match: Match, rng: Random, most_odds: int = 12) -> None:
    game, history = match.terms.game, match.history
    events = [*history.opening.events, *(event for played in history.steps for event in played.events)]
    cited = {event.rule for event in events} | {m.rule for event in events for m in event.modifiers}
    gains = [gain for event in events for gain in event.gains]
    cited |= {gain.rule for gain in gains} | {reason.rule for gain in gains for reason in gain.reasons}
    assert cited <= set(game.manual.rules)
    assert [gain for gain in gains if sum(reason.amount for reason in gain.reasons) != gain.points] == []
    reported = [event for event in events if event.procedure]
    for event in reported:
        inputs = {name: value for name, value in (event.inputs or {}).items() if name != "deck"}
        game.calculation(str(event.procedure)).procedure.read(inputs)
    # A draw from less than a full deck names that deck, and the calculator has no odds for it.
    reported = [event for event in reported if "deck" not in (event.inputs or {})]
    for event in rng.sample(reported, min(most_odds, len(reported))):
        outcomes = odds(game.id, str(event.procedure), **event.inputs or {})
        assert event.outcome in [outcome._asdict() for outcome in outcomes], event


def check_record(match: Match) -> Match:
    loaded = Match.from_text(msgspec.json.encode(match.record()).decode(), "the record")
    assert loaded.state == match.state
    assert loaded.view(match.to_act).to_json() == match.view(match.to_act).to_json()
    return loaded


def play_checked(
    match: Match,
    bots: Sequence[str],
    seed: int,
    folder: Path,
    change_secrets: ChangeSecrets | None = None,
    costly_checks: int = 5,
) -> None:
    """Plays to the end. The costly checks fall on sampled steps. A failure is saved as a record."""
    rng = Random(seed)
    players = {seat: bot(name, seed=seed) for seat, name in zip(match.seats, bots, strict=True)}
    try:
        next_check = rng.randrange(10)
        while not match.over:
            made = len(match.history.steps)
            assert made < MOST_MOVES, "the game ends"
            check_cheaply(match)
            if made == next_check:
                # The gaps grow, so that a long game costs few more checks than a short one.
                next_check += 1 + rng.randrange(150 // costly_checks + 4 * made // costly_checks)
                check_moves(match)
                check_illegal_moves_change_nothing(match)
                check_copies(match)
                check_guesses(match, rng)
                if change_secrets:
                    check_twins(match, rng, change_secrets)
                check_scenes(match, rng)
                check_for_learners(match)
                check_score_sheets(match)
            match.play(players[str(match.to_act)].choose(match.view(match.to_act)))
        assert match.state.faults() == []
        assert match.view().prompt
        check_scenes(match, rng)
        check_for_learners(match)
        check_score_sheets(match)
        check_events(match, rng)
        assert first_difference(check_record(match)) is None
    except BaseException as error:
        match.save(folder / "failure.json")
        error.add_note(f"The game so far: {folder / 'failure.json'}")
        raise
