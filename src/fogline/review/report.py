"""A review as one HTML file."""

from collections.abc import Iterator

from fogline.drawing.html_page import figure, page, table, tag
from fogline.drawing.svg import Svg
from fogline.engine.match import Match
from fogline.review.chart import chart
from fogline.review.diagram import diagram
from fogline.review.findings import Review
from fogline.review.telling import Remark, tell


def report(match: Match, review: Review) -> str:
    told = tell(review)
    return page(
        review.title,
        tag("p", review.verdict, class_="lead"),
        tag("h2", "Chances of winning"),
        figure(chart(review), told.on_chances),
        map(_remark, told.swings),
        tag("h2", "Decisions that cost most"),
        zip(map(_remark, told.turning_points), _positions(match, review), strict=True),
        tag("p", told.on_decisions),
        tag("h2", "Luck"),
        table("Rolled against expected", told.account) if told.account else None,
        tag("p", told.on_luck),
        map(_remark, told.strokes),
    )


def _remark(remark: Remark) -> list[Svg]:
    return [tag("h3", remark.title), *(tag("p", line) for line in remark.lines)]


def _positions(match: Match, review: Review) -> Iterator[Svg]:
    for point in review.turning_points:
        yield figure(diagram(match, point), f"The position as {review.titles[point.seat]} saw it.")
