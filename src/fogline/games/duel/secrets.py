"""What each side may know of the other's plans, and what those plans could be.

duel.secret.open: nothing but what is hidden here is secret.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from fogline.engine.dice import Dice
from fogline.games.duel.names import BRITISH, GERMAN, LONGEST_DELAY, NOWHERE, UNCHOSEN
from fogline.games.duel.rules.faults import faults_in
from fogline.games.duel.rules.plan_choices import (
    draft,
    draft_choices,
    raid_in_hand,
    stage_of,
    station,
    station_choices,
    turned_part,
)
from fogline.games.duel.rules.route_limits import (
    aimed_at,
    can_finish,
    cards_after,
    he177_is_plotted,
    he177_next_hexes,
    homes_for,
    is_plotted,
    windows_owed,
)
from fogline.games.duel.state import Duel

# The parts of a set-up, as `Duel.settled` names them.
WINDOW_TAKEN: Final = "window"
STATIONS: Final = "stations"
SITES: Final = "sites"
RAIDS: Final = "raids"
HE177_RAID: Final = "he177"
WINDOW_ANNOUNCED: Final = "window-announced"

DETOUR_WEIGHT: Final = 0.2  # of a guessed card, for each card that it wastes


@dataclass(kw_only=True)
class DuelWithSecrets(Duel):
    """The state that is played. Guessing and checking a plan take the rules, which import `Duel`."""

    def clone(self) -> "DuelWithSecrets":
        other = DuelWithSecrets.__new__(DuelWithSecrets)
        self.copy_to(other)
        return other

    def seen_by(self, seat: int | None) -> "DuelWithSecrets":
        seen = self.clone()
        if not self.over:
            if seat != self.seat_of(BRITISH):
                hide_british(seen)
            if seat != self.seat_of(GERMAN) and self.setup.rules.baby_blitz:
                hide_german(seen)
        return seen

    def guess(self, dice: Dice) -> "DuelWithSecrets":
        world = self.clone()
        guess_british(world, dice, plausibility)
        if self.setup.rules.baby_blitz:
            guess_german(world, dice)
        return world

    def faults(self) -> list[str]:
        return faults_in(self)


def hide_british(seen: Duel) -> None:
    """duel.secret.plan, duel.secret.roles and duel.optional.hidden-setup: what the German cannot see.

    Each plan is built anew from what has been shown, so that nothing can be left in by mistake.
    """
    rules = seen.setup.rules
    stations_shown = seen.turn > 0 or not rules.hidden_setup
    for bomber in seen.bombers:
        plan, known = bomber.plan, turned_part(bomber)
        if stations_shown:
            known.origin, known.start = plan.origin, plan.start
        known.spoof = plan.spoof and seen.roles_shown
        known.confirmed = RAIDS in seen.settled
        bomber.plan = known
    if not stations_shown:
        for mosquito in seen.mosquitos:
            mosquito.start = UNCHOSEN
    if not seen.split:
        seen.shared = 0
    if rules.window and WINDOW_ANNOUNCED not in seen.settled:
        seen.windows = UNCHOSEN


def hide_german(seen: Duel) -> None:
    """duel.secret.raiders: the sites until the raiders appear, and the He177's unturned cards."""
    known = turned_part(seen.he177)
    known.confirmed = HE177_RAID in seen.settled
    if seen.turn:
        known.origin = seen.he177.plan.origin
    else:
        for v1 in seen.v1s:
            v1.hex = NOWHERE
    seen.he177.plan = known


def most_windows(state: Duel) -> int:
    """As many as tonight allows, and as leave the bomber a target."""
    setup, rules = state.setup, state.setup.rules
    allowed = rules.campaign[state.night - 1][0] if rules.campaign else int(rules.window)
    return min(allowed, setup.route_cards - 2 * min([setup.cards_home[at] for at in setup.targets]))


def guess_british(world: Duel, dice: Dice, weight: Callable[[Duel, int], float]) -> None:
    if world.windows == UNCHOSEN:
        world.windows = dice.choice(range(most_windows(world) + 1)) if WINDOW_TAKEN in world.settled else 0
    hidden = [b for b in world.bombers if b.plan.confirmed and not b.finished and not is_plotted(b.plan)]
    for bomber in hidden:
        bomber.plan = bomber.plan.clone()
        bomber.plan.confirmed = False
    while STATIONS in world.settled and world.mosquitos[1].start == UNCHOSEN:
        station(world, dice.choice(station_choices(world)))
    if not hidden:
        return
    for bomber in world.bombers:
        if bomber.aborted:  # it may have taken the Window cards with it
            bomber.plan = bomber.plan.clone()
            bomber.plan.windows += (world.setup.route_cards,) * windows_owed(world)
    if stage_of(world) == "roles":
        guess_roles(world, dice)
    while stage_of(world) != "confirm":
        choices = draft_choices(world)
        draft(world, choices[dice.weighted([weight(world, move) for move in choices])])
    waiting = [bomber for bomber in hidden if not bomber.flown]
    if len(world.bombers) == 2 and waiting and not world.is_joint():
        late = dice.choice(waiting)
        late.plan.delay = dice.choice(range(late.waited, LONGEST_DELAY + 1))
    draft(world, world.setup.moves.done.of())


def guess_roles(world: Duel, dice: Dice) -> None:
    main = dice.choice((0, 1))
    world.bombers[1 - main].plan.spoof = True
    if not can_finish(world, world.bombers[main], world.bombers[main].plan):
        world.bombers[main].plan.spoof, world.bombers[1 - main].plan.spoof = True, False


def plausibility(world: Duel, move: int) -> float:
    setup, moves, bomber = world.setup, world.setup.moves, raid_in_hand(world)
    if bomber and moves.plot.has(move):
        at, plan = moves.plot.arg(move), bomber.plan
        return DETOUR_WEIGHT ** (
            1 + min([cards_after(setup, plan, at, home) for home in homes_for(world, plan)])
        )
    if bomber and moves.target.has(move) and moves.target.arg(move) in bomber.plan.route:
        return 1e-9  # only a new plan could turn back to a city that it has passed
    return 1.0


def guess_german(world: Duel, dice: Dice) -> None:
    setup, he177 = world.setup, world.he177
    plan = he177.plan = he177.plan.clone()
    if SITES in world.settled and plan.origin == NOWHERE:
        plan.origin = dice.choice(setup.he177_sites)
        for v1 in world.v1s:
            v1.hex = dice.choice(setup.v1_sites)
    if not plan.confirmed or he177_is_plotted(setup, plan):
        return
    if plan.target == NOWHERE:
        cities = [at for at in setup.british_cities if at not in plan.route]
        plan.target = dice.choice([at for at in cities if he177_next_hexes(setup, aimed_at(plan, at))])
    while cards := he177_next_hexes(setup, plan):
        plan.add_card(dice.choice(cards))
    if not he177.flown:
        plan.delay = dice.choice(range(he177.waited, LONGEST_DELAY + 1))
