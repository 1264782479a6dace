"""What lies on the map: the routes, the contents of each hex, and the map's own labels."""

from collections import Counter, defaultdict

from fogline.drawing.hexes import hexagon
from fogline.drawing.labels import Label
from fogline.drawing.svg import Svg, el
from fogline.games.duel.names import NOWHERE
from fogline.games.duel.pieces import Bomber
from fogline.games.duel.scene import palette as hue
from fogline.games.duel.scene.aircraft import Aircraft, aircraft_on_the_map
from fogline.games.duel.scene.builder import DuelBuilder
from fogline.games.duel.scene.chart import track
from fogline.games.duel.scene.contents import Contents
from fogline.games.duel.state import Duel

MOST_REGIONS_DRAWN = 40
LEAST_NUMBERED = 58  # narrower hexes, in pixels, leave their numbers to their cards


def markers_by_hex(state: Duel) -> dict[int, dict[str, int]]:
    kinds = {"flare": state.target_markers, "medal": state.stakes, "window": state.jammed}
    found: dict[int, dict[str, int]] = defaultdict(dict)
    for kind, hexes in (kinds | state.markers | {"crater": state.airfield_hits}).items():
        for at, count in Counter(hexes).items():
            found[at][kind] = count
    return found


def route(
    builder: DuelBuilder, bomber: Bomber, lane: int, colours: tuple[str, str], first: int = 0
) -> list[Svg]:
    """Out and home lie a little apart, so that a way flown twice shows twice. So do the raids' lanes."""
    plan, drawn, px = bomber.plan, [], builder.px
    if plan.target != NOWHERE and (builder.state.over or not bomber.has_struck()):
        sight = {"fill": "none", "stroke": colours[1], "stroke_width": 2.5 * px, "stroke_dasharray": "22 9"}
        drawn.append(hexagon(builder.places[plan.target], hue.RADIUS - 4 * px, **sight))
    if plan.origin == NOWHERE:
        return drawn
    last = builder.places[[plan.origin, *plan.route][min(first, len(plan.route))]]
    for card, number in list(enumerate(plan.route))[first:]:
        homeward, (x, y) = 0 < plan.outbound <= card, builder.places[number]
        stop = (x + 22 * lane + (12 if homeward else -12), y + 6 * lane + (12 if homeward else -4))
        colour, past = colours[homeward], card < bomber.flown and not builder.state.over
        drawn.append(track([last, stop], colour, px, opacity=0.35 if past else 0.95))
        if not past:
            words = f"{card + 1}" + " Window" * (card + 1 in plan.windows)
            builder.labels.add(
                Label(stop, words, colour, [words[:-5]] * (" " in words), hue.INK, rank=2, reach=7)
            )
        last = stop
    return drawn


def routes(builder: DuelBuilder) -> Svg:
    state = builder.state
    drawn = route(builder, state.bombers[0], 0, hue.ROUTE_COLOURS[0])
    if builder.setup.rules.baby_blitz:
        second = state.bombers[1]
        shared = state.shared or (second.flown if state.is_joint() else 0)
        shared = min(shared, len(state.bombers[0].plan.route))
        drawn += route(builder, second, 1, hue.ROUTE_COLOURS[1], shared)
        drawn += route(builder, state.he177, -1, hue.ROUTE_COLOURS[2])
    return el("g", drawn, pointer_events="none")


def label_the_map(builder: DuelBuilder) -> None:
    places = builder.places
    if builder.hex_pixels >= LEAST_NUMBERED:
        for number, (x, y) in places.items():
            builder.labels.add(
                Label((x, y + hue.RADIUS - 10 * builder.px), str(number), hue.MUTED, rank=1, reach=0)
            )
    for region in builder.setup.scenario.regions[:MOST_REGIONS_DRAWN]:
        if all(number in places for number in region.between):
            (x, y), (to_x, to_y) = (places[number] for number in region.between)
            middle, size = ((x + to_x) / 2, (y + to_y) / 2), min(15, builder.hex_pixels / 8)
            builder.labels.add(Label(middle, region.name, hue.FAINT, size=size, reach=7, italic=True))


def occupants(builder: DuelBuilder) -> list[Svg]:
    markers, planes = markers_by_hex(builder.state), defaultdict[int, list[Aircraft]](list)
    for each in aircraft_on_the_map(builder.state):
        planes[each.hex].append(each)
    drawn = [routes(builder)]
    for number in builder.places:
        drawn += Contents(builder, number, planes[number], markers[number]).draw()
    return drawn


def pieces(builder: DuelBuilder) -> list[Svg]:
    drawn = occupants(builder)
    label_the_map(builder)
    return drawn
