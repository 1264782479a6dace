"""What can be clicked in the air."""

from fogline.drawing.scene import Preview
from fogline.games.bulge.names import FIGHTER
from fogline.games.bulge.phases import air
from fogline.games.bulge.phases.ground import is_target
from fogline.games.bulge.rules.wording import dice_in_words
from fogline.games.bulge.scene import palette as hue
from fogline.games.bulge.scene.calculations import forecast_dogfight, forecast_raid
from fogline.games.bulge.scene.hand import Hand, lay_tray
from fogline.games.bulge.scene.table import Table

USUAL_FLIGHT = [0] * FIGHTER + [3, 1]


def choose_order(table: Table, ask: air.ChooseOrder) -> None:
    table.button(table.moves.place_first.of(ask.side))
    table.button(table.moves.place_first.of(1 - ask.side), primary=True)
    table.scene.prompt = "Who places aircraft first? Going second, you see where the enemy's have gone."


def _forecasts(table: Table, side: int, at: int, own: tuple[int, int]) -> list[Preview]:
    state, opposing = table.state, air.aircraft_over(table.state, 1 - side, at)
    previews = [forecast_dogfight(state, side, own, opposing)] if any(opposing) else []
    return previews + (forecast_raid(state, side, at, *own) if is_target(state, side, at) else [])


def place_aircraft(table: Table, ask: air.PlaceAircraft) -> None:
    state, fly = table.state, table.moves.fly
    hand = Hand(table, [0] * FIGHTER + list(air.unplaced(state, ask.side)), USUAL_FLIGHT)
    key = [("", "Who flies?"), (hue.DANGER, "enemy to fight")]
    lay_tray(table, "Aircraft to place", key, hand.tiles())
    if not hand.taken:
        table.scene.prompt = "Pick the aircraft that fly together."
        return
    fighters, bombers = hand.counts[FIGHTER:]
    flight = air.aircraft_in_words(fighters, bombers)
    table.scene.prompt = f"Pick a hex for {flight} to strike."
    for at in range(table.setup.size):
        there, name = air.aircraft_over(state, ask.side, at), table.setup.name_of(at)
        previews = _forecasts(table, ask.side, at, (there[0] + fighters, there[1] + bombers))
        warning = "" if previews else _idle(table, ask, at)
        moves = [fly.of(0, at)] * fighters + [fly.of(1, at)] * bombers
        action = table.action(*moves, label=f"Fly {flight} to {name}", previews=previews, warning=warning)
        table.offer(at, action, hue.DANGER if previews else hue.GRID, faint=not previews)
    enemies = [at for at in range(table.setup.size) if is_target(state, ask.side, at)]
    table.centre = max(enemies, key=state.power_in, default=None)
    options = table.setup.options
    table.tip(
        "bulge.air.strike",
        "The sky has cleared. Aircraft go anywhere and need no supply. A fighter strikes with "
        f"{dice_in_words(options.fighter_dice)} and a bomber with {options.bomber_dice}, once they have "
        "beaten enemy aircraft there and survived the fire from the ground.",
    )


def _idle(table: Table, ask: air.PlaceAircraft, at: int) -> str:
    """Aircraft that are placed first over their own side's pieces are guarding them."""
    if table.state.owner[at] == ask.side and any(air.unplaced(table.state, 1 - ask.side)):
        return ""
    return f"There is no enemy in or over {table.called(at)}, so they may find nothing to fight."


def pick_air_hex(table: Table, ask: air.PickAirHex) -> None:
    state, resolve = table.state, table.moves.resolve
    hexes = air.hexes_under_aircraft(state)
    for at in hexes:
        side = ask.side if any(air.aircraft_over(state, ask.side, at)) else 1 - ask.side
        previews = _forecasts(table, side, at, air.aircraft_over(state, side, at))
        table.offer(at, table.action(resolve.of(at), previews=previews), hue.CHOICE)
    table.refuse_the_rest(resolve.of)
    table.centre = max(
        hexes, key=lambda at: table.setup.strike_power(*air.aircraft_over(state, ask.side, at))
    )
    table.button(resolve.of(table.centre), label=f"Fight over {table.called(table.centre)}", primary=True)
    last = f"The last aircraft are over {table.called(table.centre)}. Let them fight."
    table.scene.prompt = "Pick the hex where aircraft fight next." if len(hexes) > 1 else last
