"""Controls for shooting. Each unit starts on its best target, so one press fires them all."""

from fogline.base.errors import Refusal
from fogline.drawing.table import marks
from fogline.games.continent.phases.shooting import Aim, targets_of, why_not_aim
from fogline.games.continent.pieces import UNDECIDED, Unit
from fogline.games.continent.rules.bot_menu import nearest
from fogline.games.continent.rules.sight import muzzles, shots, why_not_shoot
from fogline.games.continent.scene import forecasts, warnings
from fogline.games.continent.scene.board import Board, Picked, refused
from fogline.games.continent.state import Continent
from fogline.games.continent.tactics.choose import best_target

AIM_TIP = (
    "Each arrow shows a unit's target and its chance to hit, and so disorder it. Choose a unit to change it."
)


def _planned(state: Continent, side: int) -> tuple[Continent, list[Unit], list[int]]:
    """The state with every shooter given orders, those shooters, and the moves that give the orders."""
    planned, moves = state.clone(), state.setup.moves
    shooters, orders = [], []
    for unit in planned.force(side):
        possible, number = targets_of(planned, unit), unit.listing.number
        shooters += [unit] * bool(possible)
        if possible and unit.target == UNDECIDED:
            # Shooting gives an ambush away, so that is left to the player.
            target = None if unit.is_hidden() else best_target(planned, unit, possible)
            orders.append(moves.aim.of(number, target.listing.number) if target else moves.hold.of(number))
            unit.target = target.listing.number if target else UNDECIDED
    return planned, shooters, orders


def aim(board: Board, ask: Aim) -> None:
    scene = board.scene
    state, shooters, orders = _planned(board.state, ask.side)
    picked = next((unit for unit in shooters if unit.listing.id == board.focus.piece), None)
    firing = [unit for unit in shooters if unit.target >= 0]
    board.button(*orders, board.moves.fire.of(), label="Fire!" if firing else "Hold fire", primary=True)
    scene.helper = "Choose targets for me"
    for unit in shooters:
        name = unit.listing.id
        odds = [forecasts.volley(state, unit, state.units[unit.target])] if unit.target >= 0 else []
        board.grips[name] = board.pick(
            f"Aim with {unit.listing.name}", Picked("" if unit is picked else name), odds
        )
        if picked is None or unit is picked:
            board.ready.add(name)
            _show_volley(board, state, unit, each_base=unit is picked)
    for unit in board.shown():
        if unit.listing.side == ask.side and unit.listing.id not in board.grips:
            why = _why_silent(state, unit)
            board.grips[unit.listing.id] = refused(
                unit.listing.name, why, f"{unit.listing.name} has no shot."
            )
    if shooters:
        board.tip("continent.shoot.declare", AIM_TIP)
        board.frame_from([picked or shooters[0]], shooters, [state.units[unit.target] for unit in firing])
    if picked:
        _offer_targets(board, state, picked)
        return
    scene.previews += [forecasts.all_volleys(state, firing)] if firing else []
    if lurking := [unit for unit in shooters if unit.is_hidden() and unit.target < 0]:
        board.named.add(lurking[0].listing.id)
        scene.prompt = f"{lurking[0].listing.name} could shoot from ambush. Choose it to give it a target."
    else:
        scene.prompt = "Fire, or choose a unit to change its target." if shooters else "Nobody has a target."


def _why_silent(state: Continent, unit: Unit) -> Refusal:
    if why := why_not_shoot(unit, state.turn):
        return why
    enemy = nearest(unit, state.visible_enemies(unit.listing.side))
    if enemy and (why := why_not_aim(state, unit, enemy)):
        return Refusal(why.rule, f"The nearest enemy is {enemy.listing.name}. {why.text}")
    return Refusal("continent.shoot.declare", "No enemy is in view.")


def _show_volley(board: Board, state: Continent, unit: Unit, each_base: bool) -> None:
    if unit.target < 0:
        return
    target = state.units[unit.target]
    lines = list(zip(muzzles(unit), shots(state.setup.ground, state.units, unit, target), strict=True))
    clear = [start for start, shot in lines if shot >= 0]
    middle = clear[len(clear) // 2]
    for start, shot in lines if each_base else []:
        end = target.footprint.nearest_point(*start)
        board.over.append(marks.sight_line(board.table, start, end, clear=shot >= 0))
    words = forecasts.chance_to_hit(state, unit, target)
    board.over.append(marks.sight_line(board.table, middle, target.footprint.nearest_point(*middle), words))


def _offer_targets(board: Board, state: Continent, shooter: Unit) -> None:
    scene, moves, number = board.scene, board.moves, shooter.listing.number
    scene.prompt = f"Choose a glowing target for {shooter.listing.name}."
    board.button(moves.hold.of(number), label="Hold its fire")
    board.cancel_button()
    board.named.add(shooter.listing.id)
    board.show_field_of_fire(shooter)
    for enemy in state.visible_enemies(shooter.listing.side):
        name, label = enemy.listing.id, f"Shoot at {enemy.listing.name}"
        if refusal := why_not_aim(state, shooter, enemy):
            board.grips[name] = refused(label, refusal)
            continue
        odds, order = forecasts.volley(state, shooter, enemy), moves.aim.of(number, enemy.listing.number)
        board.grips[name] = board.action(
            order, label=label, previews=[odds], warning=warnings.ambush(shooter)
        )
        board.ready.add(name)
        if enemy.listing.number == shooter.target:
            scene.previews.append(odds)
