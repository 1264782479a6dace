"""Phase 7, morale tests."""

from dataclasses import dataclass
from typing import Final, TypedDict, cast

from fogline.base.words import counted
from fogline.engine.dice import Dice
from fogline.engine.events import Cue
from fogline.engine.state import Step
from fogline.games.continent.names import (
    INCH,
    Cause,
    Chief,
    Combatant,
    Post,
    Quality,
)
from fogline.games.continent.options import Options
from fogline.games.continent.pieces import Unit
from fogline.games.continent.procedures import Morale, morale, passes_on
from fogline.games.continent.rules.losses import Harm, in_brief, objectives_after_markers, suffer
from fogline.games.continent.rules.works import mans
from fogline.games.continent.state import Continent

CHIEF_STEADIES_WITHIN: Final = 12 * INCH
CAUSES: Final[dict[Cause, str]] = {
    "friend": "friends lost",
    "base": "losses",
    "ambush": "an ambush",
    "firearms": "first gunfire",
    "terror": "a dreaded weapon",
    "chief": "the Chief's fall",
    "baggage": "the lost baggage",
    "village": "the burning village",
}


def posts_of(state: Continent, unit: Unit) -> tuple[int, ...]:
    if unit.listing.troop != "soldiers" or not unit.is_on_table():
        return ()
    return tuple([patch.number for patch in state.setup.ground.posts if mans(state.setup, unit, patch)])


def position(state: Continent, unit: Unit) -> Post:
    """continent.morale.steady: a square, or the post that it has held all turn."""
    if unit.in_square():
        return "square"
    for post in unit.posts:
        patch = state.setup.ground.patches[post]
        if post not in state.burning and mans(state.setup, unit, patch):
            return cast(Post, patch.kind)
    return "none"


class MoraleInputs(TypedDict):
    troop: Combatant
    quality: Quality
    has_firearm: bool
    lone_chief: bool
    markers: int
    friends_lost: int
    bases_lost: int
    ambushed: bool
    first_firearms: bool
    first_terror: bool
    chief_lost: bool
    baggage_lost: bool
    village_fired: bool
    chief: Chief
    position: Post
    ignores_used: int
    morale_on: int
    failure_markers: int
    destroyed_at: int


def morale_inputs(state: Continent, unit: Unit) -> MoraleInputs:
    listing, shocks = unit.listing, unit.shocks
    assert listing.troop != "baggage"
    return {
        "troop": listing.troop,
        "quality": listing.quality,
        "has_firearm": listing.has_firearm,
        "lone_chief": listing.is_lone_chief,
        "markers": unit.markers,
        "friends_lost": shocks.count("friend"),
        "bases_lost": shocks.count("base"),
        "ambushed": "ambush" in shocks,
        "first_firearms": "firearms" in shocks,
        "first_terror": "terror" in shocks,
        "chief_lost": "chief" in shocks,
        "baggage_lost": "baggage" in shocks,
        "village_fired": "village" in shocks,
        "chief": state.chief_within(unit, CHIEF_STEADIES_WITHIN),
        "position": position(state, unit),
        "ignores_used": unit.tests_ignored,
        "morale_on": state.setup.options.morale_on,
        "failure_markers": state.setup.options.failure_markers,
        "destroyed_at": listing.destroyed_at,
    }


def _test(state: Continent, unit: Unit, dice: Dice) -> int:
    outcome = morale(dice, **morale_inputs(state, unit))
    if log := dice.log:
        roller = unit.listing.side if outcome.tests else None
        log.report(
            outcome,
            _account(state, unit, outcome),
            roller=roller,
            cue=_cue(state.setup.options, unit, outcome),
        )
    unit.tests_ignored += len(unit.shocks) - outcome.tests
    for cause in unit.shocks:
        if cause in ("firearms", "terror") or (cause == "ambush" and state.setup.options.ambush_test_once):
            unit.outgrown = (*unit.outgrown, cause)
    return outcome.markers_gained


def _cue(options: Options, unit: Unit, outcome: Morale) -> Cue:
    name, passes = unit.listing.id, passes_on(unit.listing.quality, options.morale_on)
    title = f"Morale: {unit.listing.name}"
    if not outcome.tests:
        return Cue(target=name, title=title, effect="Steady")
    needs = f"{passes}+ passes, and each failure gives {counted(options.failure_markers, 'marker')}"
    effect = in_brief(outcome.markers_gained, 0) or "Passed"
    return Cue("", name, title, needs, effect, tuple(range(passes, 7)))


def _steadied_by(state: Continent, unit: Unit) -> str:
    """What lets it ignore tests."""
    led = state.chief_within(unit, CHIEF_STEADIES_WITHIN) not in ("none", "ordinary")
    post = position(state, unit) if unit.listing.troop == "soldiers" else "none"
    return " and ".join(["its Chief"] * int(led) + [f"the {post}"] * int(post != "none"))


def _account(state: Continent, unit: Unit, outcome: Morale) -> str:
    causes = " and ".join([words for cause, words in CAUSES.items() if cause in unit.shocks])
    ignored, steadied = len(unit.shocks) - outcome.tests, _steadied_by(state, unit)
    if not outcome.tests:
        return f"Steadied by {steadied}, {unit.listing.name} ignored the morale test for {causes}."
    result = counted(outcome.markers_gained, "marker") if outcome.markers_gained else "passed"
    news = objectives_after_markers(state, unit, outcome.markers_gained)
    spared = f" Steadied by {steadied}, it ignored {ignored} more." if ignored else ""
    tests = counted(outcome.tests, "morale test")
    return f"{unit.listing.name} took {tests} for {causes}: {result}.{spared}{news}"


@dataclass(frozen=True)
class MoraleTests(Step):
    """continent.morale.waves: units that a wave destroys give the causes of the next."""

    def run(self, state: Continent, dice: Dice) -> None:
        while any(unit.shocks for unit in state.units):
            harms: dict[int, Harm] = {}
            for unit in state.in_turn_order():
                if (
                    unit.shocks
                    and unit.is_visible()
                    and not (unit.listing.is_baggage or unit.listing.is_individual)
                ):
                    harms[unit.listing.number] = Harm(_test(state, unit, dice), 0)
                unit.shocks = ()
            suffer(state, harms, dice)
