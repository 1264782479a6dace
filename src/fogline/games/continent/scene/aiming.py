"""Controls for shooting. Each unit starts on its best target, so one press fires them all."""

from fogline.drawing.scene import Action, Tip
from fogline.drawing.table import marks
from fogline.games.continent.phases.shooting import Aim, targets_of, why_not_aim
from fogline.games.continent.pieces import UNDECIDED, Unit
from fogline.games.continent.rules.sight import muzzles, shots
from fogline.games.continent.scene import forecasts, handling
from fogline.games.continent.scene.board import Board, field_of_fire
from fogline.games.continent.state import Continent
from fogline.games.continent.tactics.choose import best_target

AIM_TIP = Tip(
    "continent.shoot.declare",
    "Each arrow shows a unit's target and its chance of causing disorder. Click a unit to change its target.",
)


def _planned(state: Continent, side: int) -> tuple[Continent, list[Unit], list[int]]:
    """The state with every shooter given orders, those shooters, and the moves that give the orders."""
    planned, moves = state.clone(), state.setup.moves
    shooters, orders = [unit for unit in planned.force(side) if targets_of(planned, unit)], []
    for unit in shooters:
        if unit.target == UNDECIDED:
            # Shooting gives an ambush away, so that is left to the player.
            target = None if unit.is_hidden() else best_target(planned, unit, targets_of(planned, unit))
            number = unit.listing.number
            orders.append(moves.aim.of(number, target.listing.number) if target else moves.hold.of(number))
            unit.target = target.listing.number if target else UNDECIDED
    return planned, shooters, orders


def aim(board: Board, ask: Aim) -> None:
    scene = board.scene
    state, shooters, orders = _planned(board.state, ask.side)
    picked = next((unit for unit in shooters if unit.listing.id == board.focus), None)
    firing = [unit for unit in shooters if unit.target >= 0]
    scene.buttons.append(
        Action("Fire!" if firing else "Hold fire", (*map(board.code, orders), "fire"), primary=True)
    )
    scene.helper = "Choose targets for me"
    for unit in shooters:
        name = unit.listing.id
        odds = (
            forecasts.volley(state, unit, state.units[unit.target])
            if unit.target >= 0
            else forecasts.card(unit)
        )
        board.clicks[name] = Action(
            f"Aim with {unit.listing.name}", focus="" if unit is picked else name, previews=(odds,)
        )
        if picked is None or unit is picked:
            board.ready.add(name)
            _show_volley(board, state, unit, each_base=unit is picked)
    scene.tips += [AIM_TIP] * bool(shooters)
    if picked:
        _offer_targets(board, state, picked)
    elif lurking := [unit.listing.name for unit in shooters if unit.is_hidden() and unit.target < 0]:
        scene.prompt = f"{lurking[0]} could shoot from ambush: click it to give it a target."
    else:
        scene.prompt = "Fire, or click a unit to change its target." if shooters else "Nobody has a target."


def _show_volley(board: Board, state: Continent, unit: Unit, each_base: bool) -> None:
    if unit.target < 0:
        return
    target = state.units[unit.target]
    lines = list(zip(muzzles(unit), shots(state.setup.ground, state.units, unit, target), strict=True))
    clear = [start for start, shot in lines if shot >= 0]
    middle = clear[len(clear) // 2]
    for start, shot in lines if each_base else []:
        board.over.append(
            marks.sight_line(board.table, start, target.footprint.nearest_point(*start), clear=shot >= 0)
        )
    words = forecasts.chance_to_hit(state, unit, target)
    board.over.append(marks.sight_line(board.table, middle, target.footprint.nearest_point(*middle), words))


def _offer_targets(board: Board, state: Continent, shooter: Unit) -> None:
    scene, moves, number = board.scene, state.setup.moves, shooter.listing.number
    scene.prompt = f"Click a target for {shooter.listing.name}."
    scene.buttons.append(Action(f"{shooter.listing.name}: hold fire", (board.code(moves.hold.of(number)),)))
    board.under += field_of_fire(board.table, shooter)
    for enemy in state.visible_enemies(shooter.listing.side):
        label = f"Shoot at {enemy.listing.name}"
        if refusal := why_not_aim(state, shooter, enemy):
            board.clicks[enemy.listing.id] = handling.refused(label, refusal)
            continue
        odds, code = (
            forecasts.volley(state, shooter, enemy),
            board.code(moves.aim.of(number, enemy.listing.number)),
        )
        board.clicks[enemy.listing.id] = Action(label, (code,), previews=(odds,))
        board.ready.add(enemy.listing.id)
        if enemy.listing.number == shooter.target:
            scene.previews.append(odds)
