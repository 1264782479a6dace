"""The list of moves and the refusals are one rule, so they never disagree."""

import fogline
from fogline.games.flames.game import GAME
from fogline.games.flames.phases.sequence import STEPS
from tests.games.flames.positions import Sky

# For each question, the verbs whose every illegal move is refused with a rule.
JUDGED = {
    "choose-altitudes": ("start", "restart"),
    "name-element": ("go",),
    "leave": ("jettison", "disengage"),
    "wingman-target": ("target",),
    "change-altitude": ("climb", "dive"),
    "play-cards": ("target",),
    "answer": ("pass", "play", "throttle"),
    "roll-out": ("pass", "roll-down"),
    "strike": ("strafe", "bomb"),
    "discard": ("pass",),
}
NAMES = {step: name for name, step in STEPS.items()}


def check(state):
    """Returns the name of the question."""
    ask, table = state.asking(), state.move_table()
    assert [table.code(move) for move in state.legal() if ask.why_not(state, move)] == []
    for word in JUDGED.get(NAMES[type(ask)], ()):
        for move in range(table.verbs[word].first, table.verbs[word].end):
            assert state.allows(move) == (ask.why_not(state, move) is None), table.code(move)
    return NAMES[type(ask)]


def test_a_move_is_allowed_exactly_when_no_rule_refuses_it():
    burning = Sky().set("red-1", fire="burning").deal("red-1", "vertical-roll", "scissors")
    asked = {check(burning.turn(until="roll-out").state)}
    for seed, scenario in enumerate(GAME.scenarios):
        dice = fogline.Dice(seed)
        state = GAME.terms(GAME.built_in(scenario), {"rocket-carrier": "me-262a"}).start(dice)
        while not state.over:
            asked.add(check(state))
            state.apply(GAME.tactics(state, dice), dice)
    assert asked >= set(JUDGED)


def test_an_answer_that_is_refused_says_what_is_wrong_with_it():
    """flames.play.answers"""
    sky = Sky().deal("red-1", "maneuvering").deal("black-1", "scissors").attack().play("play maneuvering")
    assert "answered only by Tight Turn, Full Throttle or Ace Pilot" in str(sky.refused("play scissors"))
    assert "holds no Tight Turn" in str(sky.refused("play tight-turn"))
    assert "holds no Full Throttle counter" in str(sky.refused("throttle"))
