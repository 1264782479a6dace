"""The chances of winning over time, as a picture."""

from bisect import bisect_right
from itertools import pairwise

from fogline.drawing import svg
from fogline.drawing.svg import Point, Svg, el
from fogline.review.findings import Review

WIDTH, HEIGHT, LEFT, EDGE, FOOT = 460, 170, 50, 12, 26
# Neither share has a hue that a game might give to the other side.
FIRST, SECOND, INK, MARK, DIM = "#6b7485", "#272e3b", "#ffffff", "#f2c661", "#a3b0c3"
BACKDROP = "#11161f"


def chart(review: Review) -> Svg:
    """The first seat's share fills from the bottom. A column's `data-line` is its place in the log."""
    first, second = review.titles
    step = WIDTH / max(1, len(review.chances) - 1)
    curve = [(n * step, HEIGHT * point.chances[second]) for n, point in enumerate(review.chances)]
    picture = [
        el("rect", width=WIDTH, height=HEIGHT, fill=SECOND),
        el("polygon", points=svg.points([(0, HEIGHT), *curve, (WIDTH, HEIGHT)]), fill=FIRST),
        el("path", d=f"M0 {HEIGHT / 2}H{WIDTH}", stroke=INK, stroke_opacity=0.4, stroke_dasharray="3 4"),
        el("polyline", points=svg.points(curve), fill="none", stroke=INK, stroke_width=2),
        svg.text((8, 14), review.titles[second], 15, INK, SECOND, text_anchor="start"),
        svg.text((8, HEIGHT - 14), review.titles[first], 15, INK, FIRST, text_anchor="start"),
        [svg.text((-6, HEIGHT * (1 - p)), f"{p:.0%}", 13, DIM, text_anchor="end") for p in (0, 0.5, 1)],
        svg.text((0, HEIGHT + 15), review.chances[0].heading, 13, DIM, text_anchor="start"),
        svg.text((WIDTH, HEIGHT + 15), review.chances[-1].heading, 13, DIM, text_anchor="end"),
        [_mark(n, _place(review, curve, point.move)) for n, point in enumerate(review.turning_points, 1)],
        _columns(review, step),
    ]
    box = (-LEFT, -EDGE, LEFT + WIDTH + EDGE, EDGE + HEIGHT + FOOT)
    label = f"The chance that {review.titles[first]} would win, from start to end"
    backdrop = el("rect", x=box[0], y=box[1], width=box[2], height=box[3], fill=BACKDROP)
    return svg.document(box, backdrop, picture, role="img", aria_label=label)


def _place(review: Review, curve: list[Point], move: int) -> Point:
    moves = [point.move for point in review.chances]
    leg = max(0, min(len(moves) - 2, bisect_right(moves, move) - 1))
    (x, y), (next_x, next_y) = list(pairwise(curve))[leg]
    share = (move - moves[leg]) / max(1, moves[leg + 1] - moves[leg])
    return x + share * (next_x - x), y + share * (next_y - y)


def _mark(number: int, place: Point) -> Svg:
    return svg.at(place, el("circle", r=10, fill=MARK), svg.text((0, 0), number, 13, "#000", font_weight=700))


def _columns(review: Review, step: float) -> list[Svg]:
    columns = []
    for n, point in enumerate(review.chances):
        shares = ", ".join(f"{review.titles[seat]} {p:.0%}" for seat, p in point.chances.items())
        left, right = max(0.0, (n - 0.5) * step), min(WIDTH, (n + 0.5) * step)
        size = {"x": left, "width": right - left, "height": HEIGHT}
        tip = el("title", f"{point.heading}: {shares}")
        columns.append(el("rect", tip, fill=INK, fill_opacity=0, data_line=point.line, **size))
    return columns
