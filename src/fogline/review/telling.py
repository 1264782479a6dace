"""A review in words, for the terminal, the page and the report alike."""

from msgspec import Struct

from fogline.review.findings import Entry, LuckyRoll, Review, Swing, TurningPoint

ACCOUNT_COLUMNS = ("Roll", "Rolled by", "Times", "Result", "Expected", "Luck")
ON_CHANCES = "Estimated for players about as strong as the scripted bot. A draw counts half."


class Remark(Struct):
    """Something worth a look, and where in whose log it stands."""

    title: str
    lines: list[str]
    line: int
    seen_by: str


class Told(Struct):
    on_chances: str
    swings: list[Remark]
    turning_points: list[Remark]
    on_decisions: str
    strokes: list[Remark]
    account: list[tuple[str, ...]]  # its first row names the columns
    on_luck: str


def tell(review: Review) -> Told:
    account = [_row(review, entry) for entry in review.luck.account]
    return Told(
        on_chances=_on_chances(review),
        swings=[_swing(review, swing) for swing in review.swings if swing.cause != "unclear"],
        turning_points=[_turning_point(review, n, point) for n, point in enumerate(review.turning_points, 1)],
        on_decisions=_on_decisions(review),
        strokes=[_lucky_roll(review, lucky) for lucky in review.luck.strokes],
        account=[ACCOUNT_COLUMNS, *account] if account else [],
        on_luck=_on_luck(review),
    )


def _on_chances(review: Review) -> str:
    unclear = "; ".join(swing.heading for swing in review.swings if swing.cause == "unclear")
    note = f" No one move was found to explain these swings, which may have built up or be noise: {unclear}."
    return ON_CHANCES + note * bool(unclear)


def _swing(review: Review, swing: Swing) -> Remark:
    by, gained = review.titles[swing.by], swing.by == swing.seat
    causes = {
        "roll": f"Luck. {swing.text}",
        "decision": f"A {'good' if gained else 'costly'} decision by {by}: {swing.text}",
        "secret": f"A secret came out. {by} guessed {'right' if gained else 'wrong'}: {swing.text}",
    }
    title = f"{review.titles[swing.seat]} from {swing.before:.0%} to {swing.after:.0%} · {swing.heading}"
    return Remark(title, [causes[swing.cause]], swing.line, "everything")


def _turning_point(review: Review, number: int, point: TurningPoint) -> Remark:
    played, better = point.played.text, point.better.text
    if point.sequel:
        played += ", and the next move" if point.sequel == 1 else f", and the next {point.sequel} moves"
        better += ", and the rest as the scripted bot would play it"
    lines = [
        f"Played: {played}",
        f"Better: {better}",
        f"Cost: about {point.loss:.0%} in the chance of winning (±{max(0.01, 2 * point.error):.0%}).",
    ]
    return Remark(f"{number}. {review.titles[point.seat]} · {point.heading}", lines, point.line, point.seat)


def _on_decisions(review: Review) -> str:
    blamed = any(point.seat == review.reader for point in review.turning_points)
    found = "" if blamed else f"No clear mistake by {review.titles[review.reader]} was found. "
    return (
        f"{found}Other moves were tried at {review.decisions_examined} of both sides' {review.decisions} "
        "choices, large and small. Each was judged only on what that player knew, and with fresh dice."
    )


def _lucky_roll(review: Review, lucky: LuckyRoll) -> Remark:
    good = lucky.seat == lucky.roller
    figures = (
        f"{lucky.measure}: {lucky.rolled:g}, against {lucky.expected:g} expected. "
        f"The chance of doing this {'well' if good else 'badly'} was {lucky.odds}. "
        f"It moved the game by about {max(0.01, lucky.swing):.0%}."
    )
    title = f"{'Good' if good else 'Bad'} luck for {review.titles[lucky.roller]} · {lucky.heading}"
    return Remark(title, [lucky.text, figures], lucky.line, "everything")


def _row(review: Review, entry: Entry) -> tuple[str, ...]:
    surplus = entry.rolled - entry.expected
    luck = "usual" if abs(surplus) <= entry.deviation else "good" if surplus > 0 else "bad"
    return (
        f"{entry.title}: {entry.measure}",
        review.titles[entry.seat] if entry.seat else "nobody",
        str(entry.rolls),
        f"{entry.rolled:g}",
        f"{entry.expected:g}",
        luck if entry.seat else "",
    )


def _on_luck(review: Review) -> str:
    if not review.luck.account:
        return "No result in this game was left to dice or to a turned card."
    cards = any(entry.full_deck for entry in review.luck.account)
    return (
        f"Expected results come from the exact odds{', for cards on a full standard deck' * cards}. A higher "
        "result is better for the side that rolled, and luck is usual within one standard deviation."
    )
