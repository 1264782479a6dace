"""How a view looks, and what can be clicked."""

from fogline.drawing.scene import Box, Scene
from fogline.drawing.svg import join
from fogline.games.flames.names import NONE, SIDES
from fogline.games.flames.phases.briefing import ChooseAltitudes
from fogline.games.flames.pieces import Plane
from fogline.games.flames.scene import controls, palette, panels
from fogline.games.flames.scene.landscape import backdrop
from fogline.games.flames.scene.layout import BOARD_HEIGHT, BOARD_WIDTH, Layout, box_round, lay_out
from fogline.games.flames.scene.offers import Offers, Stage
from fogline.games.flames.scene.sky import PICKS_BOX, TARGET_BOX, aircraft_aloft, asked_plane
from fogline.games.flames.scene.table_edge import cards_on_table
from fogline.games.flames.scene.tips import tips_for
from fogline.games.flames.state import Flames


def draw(state: Flames, seat: int | None, focus: str) -> Scene:
    scene = Scene((0, 0, BOARD_WIDTH, BOARD_HEIGHT), palette.BACKDROP, _goal(state, seat))
    scene.helper, scene.facts, scene.tips = "Play this for me", panels.facts(state), tips_for(state, seat)
    offers, layout = Offers(scene, focus), lay_out(state)
    if seat == state.to_act:
        controls.offer(offers, Stage(state))
    actor = asked_plane(state) if offers.actor == NONE else state.planes[offers.actor]
    edge, cards_in_play = cards_on_table(state)
    scene.ground = backdrop(state.setup, layout)
    scene.bands = tuple(sorted(bottom for _, bottom in layout.bands.values()))
    scene.board = join(aircraft_aloft(state, layout, offers, actor), edge)
    _lay_out_hands(state, seat, offers, actor)
    scene.panels.append(panels.points(state))
    scene.interest = _interest(state, layout, offers, actor, cards_in_play)
    return scene


def _goal(state: Flames, seat: int | None) -> str:
    setup, target = state.setup, state.setup.mission.target
    if setup.mission_side == NONE:
        return "Shoot down the enemy: 5 points a kill, 2 for a cripple. The higher score wins."
    mission = f"strike {target}" if any(setup.mission.values) else f"get the supplies through to {target}"
    if seat == setup.mission_side:
        return f"{mission[0].upper()}{mission[1:]}, and keep your aircraft alive. The higher score wins."
    stop = " Shoot them down." if seat is not None else ""
    return f"The {SIDES[setup.mission_side]} mean to {mission}.{stop} The higher score wins."


def _lay_out_hands(state: Flames, seat: int | None, offers: Offers, actor: Plane | None) -> None:
    """The tray holds the hand that matters now, and a panel holds the others that this seat knows."""
    known = [plane for plane in state.planes if plane.flying and panels.is_known(plane, seat)]
    held = [plane for plane in known if plane.role == "leader" or plane.hand]
    ask, attack = None if state.over else state.asking(), state.attack
    wanted = [actor.number] if actor else []
    if isinstance(ask, ChooseAltitudes) and (leader := ask.unplaced(state)):
        wanted.append(leader.number)
    wanted += [attack.target, attack.attacker] if attack.target != NONE else []
    wanted += [state.leader(state.element).number] if state.element != NONE else []
    fighting = [plane for number in wanted for plane in known if plane.number == number]
    shown = next((plane for plane in fighting if plane in held or plane.throttles), held[0] if held else None)
    if shown and (state.round or shown.hand):
        offers.scene.tray = panels.tray(state, shown, offers)
    if others := [plane for plane in held if plane is not shown and plane.hand]:
        offers.scene.panels.append(panels.hands(state, others))
    if not state.over:
        offers.scene.panels.append(panels.unseen(state))


def _interest(state: Flames, layout: Layout, offers: Offers, actor: Plane | None, cards: Box) -> Box | None:
    if actor is None:
        return PICKS_BOX if offers.picks else None
    numbers = [actor.number] + [number for number, action in offers.planes.items() if not action.refusal]
    boxes = [TARGET_BOX] if offers.target else []
    if state.attack.target != NONE:
        numbers += [state.attack.attacker, state.attack.target]
        boxes.append(cards)
    else:
        numbers += [
            enemy.number
            for enemy in state.planes
            if enemy.side != actor.side and abs(enemy.altitude - actor.altitude) <= 1
        ]
    return box_round(boxes + [layout.box_of(number) for number in numbers if number in layout.places], 36)
