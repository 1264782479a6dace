"""What can be clicked on a support card."""

from fogline.drawing.scene import Action, Preview
from fogline.drawing.svg import el
from fogline.drawing.table.pointer import Movable, Pose
from fogline.engine.dice import Dice
from fogline.engine.odds.calculation import bar, chance, percent
from fogline.engine.odds.exact import exact_odds
from fogline.engine.odds.procedure import Odds
from fogline.games.steel.names import FIRST, SECOND
from fogline.games.steel.phases import support_card
from fogline.games.steel.pieces import Unit
from fogline.games.steel.procedures import FireResult
from fogline.games.steel.scene import symbols
from fogline.games.steel.scene.calculations import RESULT_LABELS
from fogline.games.steel.scene.layout import Layout, name_of, spot_of
from fogline.games.steel.state import Steel
from fogline.geometry.lines import Spot

SHELLS = "shells"


def call_support(layout: Layout) -> None:
    state, moves, ask = layout.state, layout.moves, layout.state.asking()
    assert isinstance(ask, support_card.CallSupport)
    layout.scene.helper = "Choose for me"
    if state.allows(moves.starshell.of()):
        layout.button(moves.starshell.of(), previews=[_starshell_preview(state)])
        layout.tip(
            "steel.night.starshell",
            "A starshell lets both sides see and fire as by day. It pays if your fire card is to come.",
        )
    if ask.bombardments:
        _place_shells(layout)
    for move in filter(moves.strike.has, state.legal()):
        _offer_strike(layout, move, state.armies[1 - ask.side][moves.strike.arg(move)])
    layout.button(moves.done.of(), primary=len(state.legal()) == 1)


def _starshell_preview(state: Steel) -> Preview:
    words = (
        f"{state.army_name(side)} fire card: {'still to come' if state.is_to_come('fire', side) else 'gone'}."
        for side in (FIRST, SECOND)
    )
    return Preview("Light the whole table for this turn", " ".join(words), "steel.night.starshell")


def _offer_strike(layout: Layout, move: int, target: Unit) -> None:
    odds = exact_odds(
        lambda dice: support_card.roll_against(layout.state, target, support_card.AIR_DIE, dice)
    )
    harm = percent(chance(odds, lambda result: result != "miss"))
    bars = tuple(bar(RESULT_LABELS[result], p) for result, p in odds.items())
    preview = Preview(
        f"Air strike on {target.profile.name}", f"{harm} to pin or kill", support_card.AIR, bars=bars
    )
    layout.grips[name_of(target)] = layout.action(move, previews=[preview])
    layout.mark_target(target, harm)


def _fate(state: Steel, unit: Unit, aim: Spot) -> Odds[FireResult]:
    def shell(dice: Dice) -> FireResult:
        east, north = support_card.roll_drift(dice)
        if not support_card.is_under(unit, aim[0] + east, aim[1] + north):
            return "miss"
        return support_card.roll_against(state, unit, support_card.ARTILLERY_DIE, dice)

    return exact_odds(shell)


def _bombardment_preview(layout: Layout, aim: Spot) -> Preview:
    bars = []
    for unit in layout.units:
        if unit.on_table and (
            harm := chance(_fate(layout.state, unit, aim), lambda result: result != "miss")
        ):
            bars.append(bar(unit.profile.name, harm))
    headline = (
        "Each unit's chance to be pinned or killed" if bars else "No unit that you know of is in danger"
    )
    bars.sort(key=lambda each: -each.share)
    return Preview(
        "A d8 on all within 5 cm; one in three drifts", headline, support_card.ARTILLERY, bars=tuple(bars)
    )


def _place_shells(layout: Layout) -> None:
    state, table = layout.state, layout.table
    pointer = layout.point_with([Movable(SHELLS, "the impact point", None, 0, 0)], SHELLS)
    if state.setup.night.artillery:
        observed = el("circle", r=support_card.OBSERVER_REACH)
        discs = (table.at(spot_of(unit), observed) for unit in state.armies[state.to_act] if unit.on_table)
        wash = el("g", discs, fill=table.palette.fire, opacity=0.13)
        layout.under.append(el("svg", wash, width=table.width, height=table.height, pointer_events="none"))
        layout.tip(
            "steel.night.artillery",
            "Shells must be aimed within 20 cm of a friend, in the tinted area. They hit hidden units too.",
        )

    def judge(pose: Pose) -> Action:
        return layout.action(
            layout.moves.bombard.of(*pose.spot), "Fire!", [_bombardment_preview(layout, pose.spot)]
        )

    blast = el("circle", r=support_card.BLAST, fill=table.palette.fire, opacity=0.25)
    layout.over.append(
        pointer.propose((blast, symbols.crosshairs(support_card.BLAST, table.palette.fire)), judge)
    )
