"""The two secrets, where an ambush lies and who aims at whom: how to blank them and how to guess them."""

from typing import Final

from fogline.engine.dice import Dice
from fogline.games.continent.pieces import HOLDS_FIRE, NOWHERE, UNDECIDED, Unit
from fogline.games.continent.rules.placement import FOUND_WITHIN, has_enemy_within, why_not_stand
from fogline.games.continent.rules.sight import targets
from fogline.games.continent.setup import Setup
from fogline.geometry.polygons import rectangle

LAST_RESORT_SPACING: Final = 50


def known_part(setup: Setup, unit: Unit) -> Unit:
    """What the other side knows. A hidden unit is built afresh, so that nothing can be left in by mistake."""
    if unit.is_hidden() and not setup.options.open_ambush:
        known = setup.army[unit.listing.number].clone()
        known.status, known.began_hidden, known.activated = unit.status, unit.began_hidden, unit.activated
        return known
    known = unit.clone()
    known.target = UNDECIDED
    return known


def guess_ambushes(setup: Setup, units: list[Unit], dice: Dice) -> None:
    """Puts each hidden unit whose pose is unknown where nobody has yet come upon it."""
    for unit in units:
        if unit.is_hidden() and unit.x == NOWHERE:
            site = _free_site(setup, units, setup.sites(unit.listing), dice)
            site = site or _free_site(setup, units, _anywhere(setup, unit), dice)
            if site:
                unit.take_pose(site)


def _free_site(setup: Setup, units: list[Unit], sites: list[Unit], dice: Dice) -> Unit | None:
    untried = sites.copy()
    while untried:
        site = untried.pop(int(dice.fraction() * len(untried)))
        if why_not_stand(setup.ground, units, site) is None and not has_enemy_within(
            units, site, FOUND_WITHIN
        ):
            return site
    return None


def _anywhere(setup: Setup, unit: Unit) -> list[Unit]:
    """For a hiding place so snug that the grid of sites has missed it."""
    spots = rectangle(0, 0, setup.ground.width, setup.ground.height).grid(LAST_RESORT_SPACING)
    return [unit.posed(x, y, 0, unit.files) for x, y in spots]


def guess_targets(setup: Setup, units: list[Unit], side: int, turn: int, dice: Dice) -> None:
    """For a side that has committed to its targets."""
    for unit in units:
        if unit.listing.side == side and unit.target == UNDECIDED:
            possible = targets(setup.ground, units, unit, turn)
            if possible:
                waits = unit.is_hidden() and dice.fraction() < 0.5
                unit.target = HOLDS_FIRE if waits else dice.choice(possible).listing.number
