"""The suite that every game passes, with the secrets as the manual states them."""

from fogline.games.duel.game import GAME
from fogline.games.duel.names import (
    BRITISH,
    FEINT_CARDS,
    GERMAN,
    LONGEST_DELAY,
    NOWHERE,
    ROUTE_CARDS,
    UNCHOSEN,
)
from fogline.games.duel.options import BLITZ
from fogline.games.duel.phases.window import AnnounceWindow
from tests.suite.built_in import BuiltInSuite


def any_airfield(state, dice):
    return dice.choice(range(UNCHOSEN, len(state.setup.british_airfields)))


def any_hex(state, dice):
    return dice.choice([NOWHERE, *state.setup.grid.hexes])


def change_unturned_cards(state, bomber, dice):
    """duel.secret.plan: a card is seen when it is turned, and the target when it is struck."""
    plan = bomber.plan = bomber.plan.clone()
    flown = bomber.flown
    if plan.home != UNCHOSEN and flown == len(plan.route):
        return  # its last card has been turned
    plan.route[flown:] = [any_hex(state, dice) for _ in range(dice.roll(4))]
    plan.home = any_airfield(state, dice)
    plan.windows = (*(card for card in plan.windows if card <= flown), *[flown + 1] * dice.choice((0, 1)))
    if not flown:
        plan.delay = dice.choice(range(bomber.waited, LONGEST_DELAY + 1))
    has_turned_back = flown > FEINT_CARDS if plan.feint else 0 < plan.outbound <= flown
    if not has_turned_back:
        plan.feint = flown <= FEINT_CARDS and dice.choice((False, True))
        plan.target = NOWHERE if plan.feint else any_hex(state, dice)
        plan.outbound = FEINT_CARDS if plan.feint else dice.choice((0, flown + 1, len(plan.route)))


def change_british_secrets(state, dice):
    """duel.secret.plan, duel.secret.roles, duel.window.choose, duel.optional.hidden-setup"""
    rules = state.setup.rules
    for bomber in state.bombers:
        change_unturned_cards(state, bomber, dice)
        if not state.roles_shown:
            bomber.plan.spoof = dice.choice((False, True))
        if state.turn:  # duel.secret.no-tells: he is not told whether a plan is being made anew
            bomber.plan.confirmed = dice.choice((False, True))
    if not state.turn and (rules.hidden_british_setup or not rules.baby_blitz):
        for bomber, mosquito in zip(state.bombers, state.mosquitos, strict=True):
            bomber.plan.origin, bomber.plan.start = any_hex(state, dice), any_airfield(state, dice)
            mosquito.start = any_airfield(state, dice)
    if not state.split:
        state.shared = dice.choice(range(ROUTE_CARDS))
    if rules.window and AnnounceWindow() in state.stack:
        state.windows = dice.choice((0, 1, 2))


def change_german_secrets(state, dice):
    """duel.secret.raiders"""
    change_unturned_cards(state, state.he177, dice)
    if not state.turn:
        state.he177.plan.origin = any_hex(state, dice)
        for v1 in state.v1s:
            v1.hex = any_hex(state, dice)


class TestDuel(BuiltInSuite):
    game = "duel"
    sampled_scenarios = ("first-night",)  # the other scenarios differ from it only in their options

    def sample_options(self, rng):
        """Up to three nights. The suite draws again if a combination lacks what it needs."""
        blitz = rng.random() < 0.65
        options = {option.name: rng.choice(option.listed_choices()) for option in GAME.settings}
        options |= {
            "baby-blitz": blitz,
            "nights": rng.choice((1, 1, 1, 2, 2, 3)),
            "players": rng.randint(2, 8 if blitz else 6),
        }
        options |= {
            option.name: option.default for option in GAME.settings if option.group == BLITZ and not blitz
        }
        options["swap-sides"] &= options["nights"] == 2
        options["window-campaign"] &= options["window"] and options["nights"] > 1
        options["replot-after-weather"] &= options["weather-change"]
        return options

    def change_secrets(self, state, seat, dice):
        if state.over:
            return  # duel.secret.no-tells: all the plans have been shown
        side = None if seat is None else state.side_of(seat)
        if side != BRITISH:
            change_british_secrets(state, dice)
        if side != GERMAN and state.setup.rules.baby_blitz:
            change_german_secrets(state, dice)
