"""A review in words, for the terminal, the page and the report alike."""

from msgspec import Struct

from fogline.review.findings import Entry, LuckyRoll, Review, TurningPoint

ACCOUNT_COLUMNS = ("Roll", "More helps", "Times", "Result", "Expected")
ON_CHANCES = "Estimated by letting the scripted bots play on from each point. A draw counts half."


class Remark(Struct):
    """Something worth a look, and where in whose log it stands."""

    title: str
    lines: list[str]
    line: int
    seen_by: str


class Told(Struct):
    on_chances: str
    turning_points: list[Remark]
    on_decisions: str
    strokes: list[Remark]
    account: list[tuple[str, ...]]  # its first row names the columns
    on_luck: str


def tell(review: Review) -> Told:
    account = [_row(review, entry) for entry in review.luck.account]
    return Told(
        on_chances=ON_CHANCES,
        turning_points=[_turning_point(review, n, point) for n, point in enumerate(review.turning_points, 1)],
        on_decisions=_on_decisions(review),
        strokes=[_lucky_roll(review, lucky) for lucky in review.luck.strokes],
        account=[ACCOUNT_COLUMNS, *account] if account else [],
        on_luck=_on_luck(review),
    )


def _turning_point(review: Review, number: int, point: TurningPoint) -> Remark:
    lines = [
        f"Played: {point.played.text}",
        f"Better: {point.better.text}",
        f"Cost: about {point.loss:.0%} in the chance of winning (±{max(0.01, 2 * point.error):.0%}).",
    ]
    return Remark(f"{number}. {review.titles[point.seat]} · {point.heading}", lines, point.line, point.seat)


def _on_decisions(review: Review) -> str:
    found = "" if review.turning_points else "No decision stands out from the search's noise. "
    return (
        f"{found}The search tried other moves at {review.decisions_examined} of {review.decisions} "
        "decisions, each judged only on what that player knew, and with fresh dice."
    )


def _lucky_roll(review: Review, lucky: LuckyRoll) -> Remark:
    other = next(title for seat, title in review.titles.items() if seat != lucky.seat)
    way = "many" if lucky.rolled > lucky.expected else "few"
    figures = (
        f"{lucky.measure}: {lucky.rolled:g}, against {lucky.expected:g} expected. The chance of "
        f"this {way} was {lucky.odds}. It moved the game by about {max(0.01, lucky.swing):.0%}."
    )
    title = f"Lucky for {review.titles[lucky.seat]}, unlucky for {other} · {lucky.heading}"
    return Remark(title, [lucky.text, figures], lucky.line, "everything")


def _row(review: Review, entry: Entry) -> tuple[str, ...]:
    helps = "unclear" if entry.seat is None else review.titles[entry.seat]
    return (
        f"{entry.title}: {entry.measure}",
        helps,
        str(entry.rolls),
        f"{entry.rolled:g}",
        f"{entry.expected:g}",
    )


def _on_luck(review: Review) -> str:
    if not review.luck.account:
        return "No result in this game was left to dice or to a turned card."
    cards = any(entry.full_deck for entry in review.luck.account)
    return "Expected results come from the exact odds" + (
        ", for cards on a full standard deck." if cards else "."
    )
