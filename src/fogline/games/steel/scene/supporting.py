"""What can be clicked on a support card."""

from fractions import Fraction
from math import dist
from zlib import crc32

from fogline.drawing.scene import Action, Preview
from fogline.drawing.svg import Svg, el
from fogline.engine.dice import Dice
from fogline.engine.odds.calculation import bar, chance, grouped, percent
from fogline.engine.odds.exact import exact_odds
from fogline.games.steel import procedures
from fogline.games.steel.names import BASE
from fogline.games.steel.phases import support_card
from fogline.games.steel.phases.support_card import AIR_DIE, ARTILLERY_DIE, BLAST, CallSupport
from fogline.games.steel.pieces import Unit
from fogline.games.steel.procedures import FireResult
from fogline.games.steel.scene import symbols
from fogline.games.steel.scene.builder import SteelBuilder, called, spot_of
from fogline.games.steel.scene.calculations import RESULT_LABELS
from fogline.games.steel.scene.forecasts import harm_in_words
from fogline.games.steel.state import Steel
from fogline.geometry.lines import Spot, within
from fogline.scenes.focus import write_focus
from fogline.scenes.pointer import Movable, PointerFocus, Pose

SHELLS = Movable("shells", "the impact point", None, BASE, 0)
MOST_TAGS = 3  # more would stray from their units, and the preview lists them all
LOST = "Support that is not used now is lost."


def call_support(builder: SteelBuilder) -> None:
    ask = builder.state.asking()
    assert isinstance(ask, CallSupport)
    builder.scene.helper = "Choose for me"
    if ask.bombardments:
        _offer_shells(builder, ask.bombardments)
    elif ask.air_strike:
        _offer_strikes(builder)
    else:
        builder.button(builder.moves.done.of(), primary=True)


def _roll_against(state: Steel, unit: Unit, die: int, dice: Dice) -> FireResult:
    """A second pin does nothing."""
    result = support_card.roll_against(state, unit, die, dice).result
    return "miss" if unit.pinned and result == "pin" else result


def _offer_strikes(builder: SteelBuilder) -> None:
    state, strike, offers = builder.state, builder.moves.strike, []
    for target in builder.enemies:
        odds = _fates(state, target, AIR_DIE)
        kill, pin = (odds.get(result, Fraction(0)) for result in ("kill", "pin"))
        bars = tuple(bar(RESULT_LABELS[result], p) for result, p in odds.items())
        headline = harm_in_words(target, kill, pin)
        preview = Preview(f"Air strike on {called(target)}", headline, support_card.AIR, bars=bars)
        move = strike.of(target.profile.index)
        builder.grips[target.profile.piece] = builder.action(move, previews=[preview])
        if state.allows(move):
            builder.mark_target(target, f"{percent(kill + pin)} hit")
            offers.append((kill * target.profile.points, move, preview, target))
    if offers:
        _, move, preview, target = max(offers, key=lambda offer: offer[0])
        builder.button(move, label=f"Strike the {target.profile.title}", previews=[preview], primary=True)
        builder.scene.previews.append(preview)
        builder.look_at([spot_of(target), *map(spot_of, builder.enemies)])
    else:
        grounded = support_card.why_no_air(state)
        words, rule = (
            (grounded.text, grounded.rule) if grounded else ("No enemy is spotted.", support_card.AIR)
        )
        builder.scene.buttons.append(Action("Air strike", refusal=words, rule=rule))
    builder.button(builder.moves.done.of(), warning=LOST if offers else "", primary=not offers)


def _starshell(builder: SteelBuilder) -> Action:
    state = builder.state
    mine, theirs = (
        "is to come" if state.is_to_come("fire", side) else "is gone"
        for side in (state.to_act, 1 - state.to_act)
    )
    odds = Preview(
        "Light the whole table for this turn",
        f"Your fire card {mine}. The enemy's {theirs}.",
        "steel.night.starshell",
    )
    warning = "The table is lit already, and a second starshell adds nothing." if state.starshell else ""
    words = "A starshell lets both sides see and fire as by day. It pays if your fire card is to come."
    builder.tip("steel.night.starshell", words)
    return builder.action(builder.moves.starshell.of(), label="Starshell", previews=[odds], warning=warning)


def _dangers(builder: SteelBuilder, aim: Spot) -> list[tuple[Fraction, Unit]]:
    """Each known unit's chance to be newly pinned or killed, drift allowed for. The greatest is first."""
    drifts, found = grouped(procedures.drift.odds({}), support_card.offset_of), []
    for unit in builder.units:
        if unit.on_table and within(unit.x, unit.y, *aim, 2 * BLAST):
            under = sum(
                p
                for (east, north), p in drifts.items()
                if support_card.is_under(unit, aim[0] + east, aim[1] + north)
            )
            if harm := under * _harm(builder.state, unit, ARTILLERY_DIE):
                found.append((harm, unit))
    return sorted(found, key=lambda danger: -danger[0])


def _fates(state: Steel, unit: Unit, die: int) -> dict[FireResult, Fraction]:
    return exact_odds(lambda dice: _roll_against(state, unit, die, dice))


def _harm(state: Steel, unit: Unit, die: int) -> Fraction:
    return chance(_fates(state, unit, die), lambda result: result != "miss")


def _bombard(builder: SteelBuilder, pose: Pose) -> Action:
    move = builder.moves.bombard.of(*pose.spot)
    dangers = _dangers(builder, pose.spot) if builder.state.allows(move) else []
    own = [(harm, unit) for harm, unit in dangers if unit.profile.side == builder.seat]
    enemy = [(harm, unit) for harm, unit in dangers if unit.profile.side != builder.seat]
    for harm, unit in dangers[:MOST_TAGS]:
        builder.mark_target(unit, f"{percent(harm)} hit")
    headline = "No spotted enemy is under it, but hidden ones may be"
    if enemy:
        others = f", with {len(enemy) - 1} more of the enemy in danger" if len(enemy) > 1 else ""
        headline = f"{percent(enemy[0][0])} to hit {called(enemy[0][1])}{others}"
    bars = tuple(bar(unit.profile.name, harm) for harm, unit in dangers)
    odds = Preview("A d8 on all within 5 cm", headline, support_card.ARTILLERY, bars=bars)
    risks = ", ".join(f"{called(unit)} ({percent(harm)})" for harm, unit in own)
    warning = f"The shells may pin or kill your own {risks}." if own else ""
    return builder.action(move, label="Fire!", previews=[odds], warning=warning)


def _likely_targets(builder: SteelBuilder) -> list[Spot]:
    """Known enemies, then markers and the enemy's flags, where shells may be aimed. Safe ones come first."""
    state, side = builder.state, builder.state.to_act
    known = [spot_of(enemy) for enemy in builder.enemies]
    spots = sorted(known, key=lambda spot: -sum(dist(spot, other) <= BLAST for other in known))
    spots += [(seen.x, seen.y) for enemy in state.armies[1 - side] if (seen := enemy.last_seen)]
    spots += [(each.x, each.y) for each in state.setup.objectives if each.owner != side]
    friends = [spot_of(unit) for unit in builder.army if unit.on_table]
    observed = [spot for spot in spots if support_card.is_observed(state, side, *spot)]
    return sorted(observed, key=lambda spot: sum(dist(spot, friend) <= BLAST for friend in friends))


def _invitation(state: Steel, bombardments: int) -> str:
    night = state.setup.night
    card = "Two bombardments" if bombardments > 1 else "A bombardment"
    where, light = " inside the orange line" * night.artillery, ", or fire a starshell" * night.starshells
    return f"{card}: choose a spot{where}{light}."


def _observed_area(builder: SteelBuilder) -> Svg:
    """A wash with one outline round it all, which a mask cuts from the friends' discs."""
    table, reach = builder.table, support_card.observer_reach(builder.state)
    places = [table.place(spot_of(unit)) for unit in builder.army if unit.on_table]
    rim, inside = (
        el("g", (el("circle", cx=x, cy=y, r=radius) for x, y in places), fill=shade)
        for radius, shade in ((reach + 2.5 * builder.px, "#fff"), (reach, "#222"))
    )
    name = f"observed-{crc32(rim.encode()):x}"
    wash = el("rect", width=table.width, height=table.height, fill=table.palette.fire, mask=f"url(#{name})")
    return el("g", el("defs", el("mask", rim, inside, id=name)), wash, pointer_events="none")


def _offer_shells(builder: SteelBuilder, bombardments: int) -> None:
    state, table, scene = builder.state, builder.table, builder.scene
    pointer, targets = builder.point_with([SHELLS], SHELLS.name), _likely_targets(builder)
    builder.look_at([*targets, *(spot_of(unit) for unit in builder.army if unit.on_table)])
    if state.setup.night.artillery:
        builder.under.append(_observed_area(builder))
        reach = state.setup.options.night_artillery_cm
        words = f"Aim shells within {reach} cm of a friend, inside the line. They hit hidden units too."
        builder.tip("steel.night.artillery", words)
    if pointer.pose:
        scene.prompt = "Fire, or choose another spot. One bombardment in three drifts 5 cm."
    else:
        scene.prompt = _invitation(state, bombardments)
        if targets:
            focus = write_focus(PointerFocus(SHELLS.name, table.place(targets[0])))
            scene.buttons.append(Action("Aim the guns", focus=focus, primary=True))
        if state.setup.night.starshells:
            scene.buttons.append(_starshell(builder))
        builder.button(builder.moves.done.of(), label="Hold fire", warning=LOST if targets else "")
    blast = (
        el("circle", r=BLAST, fill=table.palette.fire, opacity=0.25),
        symbols.crosshairs(BLAST, table.palette.fire),
    )
    proposal = pointer.propose(blast, lambda pose: _bombard(builder, pose))
    builder.over.append(proposal)
