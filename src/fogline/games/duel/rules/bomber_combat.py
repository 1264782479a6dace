"""What a British bomber suffers and scores in a hex, with the procedures' inputs read from the position."""

from typing import Final

from fogline.base.words import counted
from fogline.engine.dice import Dice
from fogline.games.duel.names import (
    BRITISH,
    BUNKER,
    FIRE,
    FLAK,
    GERMAN,
    HIGH,
    LOW,
    MIRROR,
    RADAR,
    RAIL_FLAK,
    SEARCHLIGHT,
    SMOKE,
    mid_sentence,
)
from fogline.games.duel.pieces import Bomber
from fogline.games.duel.procedures import GroundFire, Interception, Strike, ground_fire, interception, strike
from fogline.games.duel.rules.news import fight_over, gain_from, over_hex, points_for
from fogline.games.duel.rules.rail_flak import dig_in, heavy_rail_flak
from fogline.games.duel.state import Duel

FIRE_DEPARTMENT_REACH: Final = 2


def is_spoof(state: Duel, bomber: Bomber) -> bool:
    """duel.blitz.split: a joint stream is attacked as a Main Raid."""
    return bomber.plan.spoof and not state.is_joint()


def show_roles(state: Duel, dice: Dice) -> None:
    if state.roles_shown or len(state.bombers) == 1 or state.is_joint():
        return
    state.roles_shown = True
    if log := dice.log:
        main = int(state.bombers[0].plan.spoof)
        titles = state.setup.bomber_titles
        words = f"{titles[main]} is the Main Raid, and {titles[1 - main]} the Spoof Raid."
        log.tell(
            "duel.blitz.reveal",
            words,
            cue=over_hex(state.bombers[main].hex, "The roles are shown", "Main Raid"),
        )


def facing(state: Duel, kind: str, at: int, spoof: bool) -> int:
    """The markers that count against a raid, by duel.optional.spoof-grms."""
    return 0 if spoof and state.setup.rules.spoof_ignores_grms else state.count(kind, at)


def interception_in(
    state: Duel,
    at: int,
    high: int,
    low: int,
    dice: Dice,
    spoof: bool = False,
    staked: int = 0,
    offered: int = 0,
) -> Interception:
    weather, rules = state.weather(), state.setup.rules
    return interception(
        dice,
        high=high,
        low=low,
        bomber_low=state.bombers[0].altitude == LOW,
        spoof=spoof,
        sky=weather.sky[at],
        moon=weather.moon,
        summer=weather.summer,
        turn=state.turn,
        radar=facing(state, RADAR, at, spoof),
        searchlights=facing(state, SEARCHLIGHT, at, spoof),
        flak=facing(state, FLAK, at, spoof) + (0 if spoof else heavy_rail_flak(state, at)),
        window=at in state.jammed,
        corpse_cloth=rules.corpse_cloth,
        flak_disturbs=rules.flak_disturbs_fighters,
        german_medals=staked,
        british_medals=offered,
        squadron_value=rules.squadron_value,
        radar_value=rules.radar_value,
        searchlight_value=rules.searchlight_value,
    )


def interception_of(state: Duel, number: int, offered: int, dice: Dice) -> Interception:
    """duel.blitz.two-bombers: staked medals add to the first interception in a hex only."""
    bomber, leader = state.bombers[number], state.bombers[0]
    at = bomber.hex
    staked = 0 if number and leader.moved and leader.hex == at else state.stakes.count(at)
    high, low = state.squadrons_at(at, HIGH), state.squadrons_at(at, LOW)
    return interception_in(state, at, high, low, dice, is_spoof(state, bomber), staked, offered)


def intercept(state: Duel, number: int, offered: int, dice: Dice) -> None:
    attack = interception_of(state, number, offered, dice)
    state.score(GERMAN, attack.german_vp)
    state.medals[BRITISH] -= attack.medals_spent
    if log := dice.log:
        at = state.bombers[number].hex
        count = state.airborne_at(at)
        who = "A squadron intercepts" if count == 1 else f"{count} squadrons intercept"
        spent = f", after the British spend {counted(attack.medals_spent, 'medal')}" if offered else ""
        deed, points = (
            f"{who} {mid_sentence(state.bomber_title(number))}",
            points_for(GERMAN, attack.german_vp),
        )
        gain = gain_from(state, log, attack, GERMAN, attack.german_vp, "Interceptions")
        cue = fight_over(at, f"Night fighters over {state.setup.name_of(at)}", points)
        log.report(attack, f"{deed}: {points}{spent}.", cue=cue, gains=[gain])


def ground_fire_in(state: Duel, at: int, low: bool, dice: Dice, spoof: bool = False) -> GroundFire:
    rules, trains = state.setup.rules, facing(state, RAIL_FLAK, at, spoof)
    return ground_fire(
        dice,
        flak=facing(state, FLAK, at, spoof),
        rail_flak=trains if rules.heavy_rail_flak else 0,
        searchlights=facing(state, SEARCHLIGHT, at, spoof),
        mirrors=facing(state, MIRROR, at, spoof),
        bomber_low=low,
        spoof=spoof,
        sky=state.weather().sky[at],
        window=at in state.jammed,
        corpse_cloth=rules.corpse_cloth,
        plain_rail_flak=0 if rules.heavy_rail_flak else trains,
        flak_value=rules.flak_value,
        searchlight_value=rules.searchlight_value,
        low_flak_bonus=rules.low_flak_bonus,
    )


def has_guns(state: Duel, at: int) -> bool:
    return state.count(FLAK, at) > 0 or state.count(RAIL_FLAK, at) > 0 or state.count(MIRROR, at) > 0


def fire_flak(state: Duel, number: int, dice: Dice) -> None:
    bomber = state.bombers[number]
    at, spoof = bomber.hex, is_spoof(state, bomber)
    if not has_guns(state, at):
        return
    if state.count(RAIL_FLAK, at) or state.setup.rules.spoof_ignores_grms:
        show_roles(state, dice)
    if state.count(RAIL_FLAK, at) and not spoof:
        dig_in(state, at)
    fire = ground_fire_in(state, at, bomber.altitude == LOW, dice, spoof)
    state.score(GERMAN, fire.german_vp)
    if fire.german_vp and (log := dice.log):
        doing = "Flak fires at" if fire.gun_vp or fire.light_vp else "Sound mirrors track"
        deed, points = (
            f"{doing} {mid_sentence(state.bomber_title(number))}",
            points_for(GERMAN, fire.german_vp),
        )
        gain = gain_from(state, log, fire, GERMAN, fire.german_vp, "Flak and ground defences")
        cue = fight_over(at, f"The defences of {state.setup.name_of(at)}", points)
        log.report(fire, f"{deed}: {points}.", cue=cue, gains=[gain])


def strike_on(state: Duel, at: int, low: bool, dice: Dice, spoof: bool = False) -> Strike:
    weather, rules, distances = state.weather(), state.setup.rules, state.setup.grid.distances[at]
    if spoof:
        return strike(
            dice,
            raid="spoof",
            sky=weather.sky[at],
            fog=weather.fog[at],
            richer=rules.richer_spoof,
            **rules.strike_numbers,
        )
    return strike(
        dice,
        value=state.setup.city_values[at],
        low=low,
        sky=weather.sky[at],
        fog=weather.fog[at],
        moon=weather.moon,
        markers=state.target_markers.count(at),
        searchlights=state.count(SEARCHLIGHT, at),
        bunkers=state.count(BUNKER, at),
        smoke=state.count(SMOKE, at),
        fire_here=state.count(FIRE, at),
        fire_near=sum(0 < distances[city] <= FIRE_DEPARTMENT_REACH for city in state.markers[FIRE]),
        mosquito_power=rules.mosquito_power,
        **rules.strike_numbers,
    )


def bomb_target(state: Duel, number: int, dice: Dice) -> None:
    bomber = state.bombers[number]
    raid = strike_on(state, bomber.hex, bomber.altitude == LOW, dice, bomber.plan.spoof)
    state.score(BRITISH, raid.british_vp)
    if log := dice.log:
        words = f"{state.bomber_title(number)} strikes {state.setup.city_names[bomber.hex]}"
        rule = "duel.blitz.spoof" if bomber.plan.spoof else None
        points, source = points_for(BRITISH, raid.british_vp), "Spoof Raid" if rule else "Strikes on cities"
        gain = gain_from(state, log, raid, BRITISH, raid.british_vp, source)
        cue = (over_hex if bomber.plan.spoof else fight_over)(bomber.hex, "Bombs away", points)
        log.report(raid, f"{words}: {points}.", rule=rule, cue=cue, gains=[gain])
