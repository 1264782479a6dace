"""The scripted bot, and the parts of it that standing orders use."""

from typing import Final

from fogline.engine.dice import Dice
from fogline.games.continent.names import INCH, USUAL_UNITS
from fogline.games.continent.phases.activation import Activate
from fogline.games.continent.phases.arrivals import Enter, menu_entry
from fogline.games.continent.phases.deployment import READY_MADE, Deploy, is_fixed, menu_site, undeployed
from fogline.games.continent.phases.march_or_charge import Move
from fogline.games.continent.phases.rally import AllotChiefDice
from fogline.games.continent.phases.shooting import Aim, next_to_aim, targets_of
from fogline.games.continent.pieces import Unit
from fogline.games.continent.rules.bot_menu import nearest
from fogline.games.continent.rules.scoring import can_hold
from fogline.games.continent.state import Continent
from fogline.games.continent.tactics import manoeuvre
from fogline.games.continent.tactics.aims import fights_hand_to_hand, is_by
from fogline.games.continent.tactics.estimates import stake, volley_worth
from fogline.games.continent.tactics.outlook import exposure
from fogline.geometry.lines import Spot, distance

ABOUT_TO_CHARGE: Final = 11 * INCH
SCATTER: Final = 16 * INCH  # how far a choice of place may stray from the best one
SHELTER: Final = 80 * INCH  # times the share of a volley that it stops
GARRISON: Final = 40 * INCH


def choose(state: Continent, dice: Dice) -> int:
    return _choose(state, False, dice)


def choose_daringly(state: Continent, dice: Dice) -> int:
    """Where the attacker's search starts: the few guns of a spear army press close, to open the way."""
    force = state.force(state.to_act)
    return _choose(state, 2 * len([unit for unit in force if fights_hand_to_hand(unit)]) > len(force), dice)


def _choose(state: Continent, daring: bool, dice: Dice) -> int:
    ask = state.asking()
    if isinstance(ask, Activate):
        return manoeuvre.activation(state, ask.side, daring, dice)
    if isinstance(ask, Move):
        return manoeuvre.move(state, ask, daring, dice)
    if isinstance(ask, Aim):
        return _aim(state, ask.side)
    if isinstance(ask, AllotChiefDice):
        return _rally(state, ask)
    legal, menu = state.legal(), state.setup.moves.menu_pose
    if len(legal) == 1:
        return legal[0]
    slots = [menu.arg(move) for move in legal]
    if isinstance(ask, Enter):
        return menu.of(_entry(state, state.units[ask.unit], slots, dice))
    assert isinstance(ask, Deploy)
    unit = undeployed(state, ask.side)
    assert unit is not None
    return menu.of(_site(state, unit, slots, dice))


def _nearest_slot(slots: list[int], poses: list[Unit | None], spot: Spot, scatter: int, dice: Dice) -> int:
    ways = [
        distance(posed.x, posed.y, spot[0], spot[1]) + scatter * dice.fraction() for posed in poses if posed
    ]
    return slots[ways.index(min(ways))]


def _site(state: Continent, unit: Unit, slots: list[int], dice: Dice) -> int:
    """Guns and sheltered units keep their ready-made poses. The rest vary, and ambushes vary most."""
    sites, listing = [menu_site(state, unit, slot) for slot in slots], unit.listing
    enemy = state.setup.scenario.forces[1 - listing.side].zone.polygon().centre
    if listing.ambush:
        return _nearest_slot(slots, sites, enemy, 2 * SCATTER, dice)
    if listing.pose is None:
        merits = [_merit(state, site, enemy) + SCATTER / 2 * dice.fraction() for site in sites if site]
        return slots[merits.index(max(merits))]
    ready = sites[0] if slots[0] == READY_MADE else None
    crowded = len(state.force(listing.side)) > USUAL_UNITS  # it would take a friend's place in the line
    if ready and (crowded or not fights_hand_to_hand(unit) or exposure(state, ready) < 1.0):
        return READY_MADE
    return _nearest_slot(slots, sites, (listing.pose[0], listing.pose[1]), SCATTER, dice)


def _merit(state: Continent, site: Unit, enemy: Spot) -> float:
    """In millimetres. Baggage keeps back, objectives get a garrison, and shooters look for shelter."""
    way = distance(site.x, site.y, enemy[0], enemy[1])
    if site.listing.is_baggage:
        return way
    friends = [friend for friend in state.force(site.listing.side) if friend.is_visible()]
    merit = -way / 2.0 + (0.0 if fights_hand_to_hand(site) else SHELTER * (1 - exposure(state, site)))
    if closest := nearest(site, friends):
        merit -= distance(site.x, site.y, closest.x, closest.y) / 2
    for goal in state.setup.goals if site.listing.is_foot or site.listing.is_mounted else []:
        x, y = goal.area.centre
        is_held = any(can_hold(friend) and is_by(friend, goal) for friend in friends)
        if goal.exit_for is None and is_by(site, goal) and not is_held:
            merit += GARRISON * (1 + int(site.is_in(goal.area))) - distance(site.x, site.y, x, y)
    return merit


def _entry(state: Continent, unit: Unit, slots: list[int], dice: Dice) -> int:
    """Near the middle of the action."""
    others = [other for other in state.units if other.is_visible()] or [unit]
    middle = (
        sum([other.x for other in others]) // len(others),
        sum([other.y for other in others]) // len(others),
    )
    return _nearest_slot(slots, [menu_entry(state, unit, slot) for slot in slots], middle, SCATTER // 2, dice)


def _rally(state: Continent, ask: AllotChiefDice) -> int:
    legal = state.legal()
    needs = [min([unit.markers * stake(unit) for unit in ask.helped(state, move)]) for move in legal]
    return legal[needs.index(max(needs))]


def best_target(state: Continent, shooter: Unit, targets: list[Unit]) -> Unit | None:
    """The one that the volley hurts most, counting double one that is about to charge."""
    best: Unit | None = None
    most = 0.0
    for target in targets:
        if shooter.is_hidden() and not shooter.footprint.is_within(
            target.footprint, shooter.listing.effective_range
        ):
            continue
        worth = volley_worth(state, shooter, target)
        if (
            fights_hand_to_hand(target)
            and not target.is_shaken()
            and any(
                friend.is_visible() and friend.footprint.is_within(target.footprint, ABOUT_TO_CHARGE)
                for friend in state.force(shooter.listing.side)
            )
        ):
            worth *= 2
        if (
            target.markers + [unit.target for unit in state.units].count(target.listing.number)
            >= target.listing.destroyed_at
        ):
            worth /= 2  # others will finish it
        if best is None or worth > most:
            best, most = target, worth
    return best


def _aim(state: Continent, side: int) -> int:
    moves, (number, targets) = state.setup.moves, next_to_aim(state, side)
    if not targets:
        return moves.fire.of()
    target = best_target(state, state.units[number], targets)
    return moves.menu_hold.of() if target is None else moves.menu_aim.of(target.listing.number)


def shoot_for_me(state: Continent, dice: Dice) -> int | None:
    return choose(state, dice) if isinstance(state.asking(), Aim) else None


def move_for_me(state: Continent, dice: Dice) -> int | None:
    return choose(state, dice) if isinstance(state.asking(), (Activate, Move, Enter)) else None


def rally_for_me(state: Continent, dice: Dice) -> int | None:
    return choose(state, dice) if isinstance(state.asking(), AllotChiefDice) else None


def pass_with_no_target(state: Continent, dice: Dice) -> int | None:
    """A side with an ambush is asked for targets even when it has none."""
    ask = state.asking()
    if isinstance(ask, Aim) and not any(targets_of(state, unit) for unit in state.force(ask.side)):
        return state.setup.moves.fire.of()
    return None


def secret_choice(state: Continent) -> str | None:
    """Only its ambushes are secret, but a deployment is planned as a whole."""
    force = state.force(state.to_act)
    is_begun = any(unit.is_on_table() and not is_fixed(state, unit) for unit in force)
    return None if is_begun or undeployed(state, state.to_act) is None else "deployment"
