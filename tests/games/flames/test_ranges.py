"""Whatever a scenario file may hold, play hands no procedure an input that it would refuse."""

from itertools import product
from random import Random

import msgspec
import pytest

import fogline
from fogline.engine.events import Log
from fogline.engine.scenarios.schema import bare, keys_of
from fogline.games.flames.game import GAME
from fogline.games.flames.names import ELEMENT_CLASSES, RATINGS
from fogline.games.flames.phases.exchange import gun_damage
from fogline.games.flames.rules.cards import Card
from fogline.games.flames.scenario import AircraftType, CardRow, Mission
from tests.games.flames.habits import plan
from tests.games.flames.positions import Sky


def ends(table, key):
    """The least and the most that a key takes, or that each of its numbers does."""
    kind = bare(keys_of(table)[key].kind)
    kind = bare(kind.item_types[0]) if hasattr(kind, "item_types") else kind
    return kind.ge, kind.le


def checked(events):
    """The procedures that the events name, each of which has accepted its inputs."""
    read = set()
    for event in events:
        if event.procedure:
            inputs = {name: value for name, value in event.inputs.items() if name != "deck"}
            GAME.calculation(event.procedure).procedure.read(inputs)
            read.add(event.procedure)
    return read


@pytest.mark.parametrize(
    ("table", "key", "procedure", "name"),
    [
        (AircraftType, "bomb", "bomb-run", "bomb"),
        (AircraftType, "bursts", "strafing-run", "bursts"),
        (AircraftType, "bursts", "critical-effect", "bursts"),
        (AircraftType, "horsepower", "critical-effect", "horsepower"),
        (AircraftType, "performance", "critical-effect", "cripple_loss"),
        (AircraftType, "limits", "critical-effect", "to_cripple"),
        (AircraftType, "limits", "critical-effect", "to_destroy"),
        (AircraftType, "cargo", "critical-effect", "cargo"),
        (AircraftType, "defensive", "wingman-gunner", "defensive"),
        (AircraftType, "offensive", "wingman-gunner", "attacker_cards"),
        (AircraftType, "performance", "wingman-gunner", "attacker_cards"),
        (CardRow, "damage", "critical-check", "damage"),
        (Mission, "flak", "flak", "cards"),
        (CardRow, "flak", "critical-check", "damage"),
        *[(Mission, "values", "bomb-run", f"{result}_points") for result in ("hit", "direct", "vital")],
    ],
)
def test_the_calculator_answers_at_both_ends_of_a_keys_range(table, key, procedure, name):
    for value in ends(table, key):
        assert sum(fogline.odds("flames", procedure, **{name: value}).values()) == 1


def test_the_heaviest_gun_card_may_be_fired_from_gun_pods():
    sky = Sky(axis="fw-190a gun-pods", formation="b-17g")
    card = CardRow("cannon", "in-my-sights", "red", (1, 0, 0, 0), (), 1, ends(CardRow, "damage")[1])
    damage = gun_damage(Card(0, 0, card, 0), sky["black-1"], sky["able"], "attack")
    assert checked(sky.hit("able", damage).events()) == {"critical-check"}


def test_counters_may_pile_up_beyond_any_range():
    sky = Sky("il-2 bombs", formation="b-17g bombs", mission={"strike_rounds": (2,), "target_distance": 1})
    sky.place("red", "low").suffer("able", *["half-loop"] * 12)
    assert checked(sky.suffer("red-1", *["vertical-roll", "barrel-roll"] * 12).events()) == {
        "critical-effect"
    }
    assert checked(sky.turn(until="strike").play("strafe").events()) == {"strafing-run"}
    assert checked(sky.formation_step().events()) == {"bomb-run"}


def extreme(name, rng):
    """The scenario with every number of its aircraft, guns and target at one end of its range."""
    data = msgspec.json.decode(msgspec.json.encode(GAME.built_in(name)))

    def an_end(table, key):
        low, high = ends(table, key)
        return rng.choice([low, high, high])

    for kind in data["roster"].values():
        for key in [rating.replace("_", "-") for rating in RATINGS]:
            kind[key] = [an_end(AircraftType, key), an_end(AircraftType, key)]
        kind["bomb"][0] = ends(AircraftType, "bomb")[1]
        kind["limits"] = sorted(an_end(AircraftType, "limits") for _ in range(2))
        if kind["class"] in ELEMENT_CLASSES:
            kind["performance"] = sorted((max(1, value) for value in kind["performance"]), reverse=True)
    for row in data["deck"]:
        row |= {key: an_end(CardRow, key) for key in ("strafe", "flak")}
        row["damage"] = row["damage"] and ends(CardRow, "damage")[1]
    data["mission"]["values"] = [an_end(Mission, "values") for _ in range(3)]
    data["mission"]["flak"] = an_end(Mission, "flak")
    return GAME.scenario_from(data, "extreme")


def test_games_at_the_ends_of_every_range_give_only_events_that_their_procedures_accept():
    eager, read = plan("rockets", "bomb", "strafe", never=("disengage", "jettison")), set()
    for seed, name in product(range(3), ("rocket-strike", "bomber-escort", "transport-intercept")):
        rng, dice = Random(seed), fogline.Dice(seed)
        house = {each.name: rng.choice([each.low, each.high]) for each in GAME.house_rules}
        log = dice.log = Log()
        state = GAME.terms(extreme(name, rng), house).start(dice)
        while not state.over:
            state.apply(eager(state, fogline.Dice(seed)), dice)
        read |= checked(log.events)
    assert read >= {"flak", "critical-check", "critical-effect", "strafing-run", "bomb-run"}
