"""A study's report: who wins, by how much, how long it takes, and where on the board."""

from collections.abc import Callable, Iterator
from math import ceil, sqrt

from matplotlib.ticker import MaxNLocator, PercentFormatter

from fogline.drawing.html_page import INK, SERIES, chart, drawn, figure, page, table, tag
from fogline.drawing.svg import Svg
from fogline.engine.odds.calculation import in_words
from fogline.lab.heat_map import heat_maps
from fogline.lab.intervals import Spread
from fogline.lab.results import Results, Sweep, Tally
from fogline.lab.set_up import set_up_scene

MOST_BARS = 24
# Charts carry no text from a scenario file, which their font may lack.
LEGEND = ("as given", "with the change")


def study_report(results: Results, tallies: list[Tally], games_tracked: int) -> str:
    terms, compared = tallies[0].terms, results.comparison
    if results.sweep:
        return _sweep_report(f"{terms.game.title}: {terms.scenario.title}", results, results.sweep)
    every = [results, compared.results] if compared else [results]
    titles = ["As given", f"With {compared.change}"] if compared else [terms.scenario.title]
    first, second = terms.game.seats
    bots = ", ".join(f"{bot} plays {seat}" for seat, bot in zip(results.wins, results.bots, strict=True))
    return page(
        f"{terms.game.title}: {terms.scenario.title}",
        tag("p", f"{results.run_in_words()} Bots: {bots}."),
        tag("p", compared.verdict if compared else _balance(results), class_="lead"),
        tag("h2", "Who wins"),
        figure(_win_chart(every), "The share of games that each seat won, with 95% intervals."),
        (table(title, each.rows()) for title, each in zip(titles, every, strict=True)),
        tag("h2", "Scores and length"),
        tag(
            "div",
            figure(
                _histogram(every, lambda each: each.lead, "lead"),
                f"The score of {first} less that of {second}.",
            ),
            figure(_histogram(every, lambda each: each.length, "decisions"), "The length of a game."),
            class_="row",
        ),
        (tag("p", f"{title}. {each.length_in_words()}") for title, each in zip(titles, every, strict=True)),
        tag("h2", "Where the pieces stood"),
        _heat_maps(tallies, titles, min(results.games, games_tracked)),
        tag("h2", "Options"),
        table("As played", _options(every)),
    )


def _sweep_report(title: str, results: Results, sweep: Sweep) -> str:
    shares = [each.shares[sweep.seat] for each in sweep.results]
    are_numbers = all(type(value) is int for value in sweep.values)
    places = [int(value) if are_numbers else place for place, value in enumerate(sweep.values)]
    points = sorted(zip(places, shares, strict=True), key=lambda point: point[0])
    errors = [[s.value - s.low for _, s in points], [s.high - s.value for _, s in points]]
    with chart(9, 4) as axes:
        style = "o-" if are_numbers else "o"
        axes.errorbar(
            [at for at, _ in points],
            [s.value for _, s in points],
            errors,
            fmt=style,
            color=SERIES[0],
            capsize=4,
        )
        axes.axhline(0.5, color=INK, linewidth=0.6, linestyle=":", zorder=0)
        labels = [in_words(value).encode("ascii", "replace").decode()[:20] for value in sweep.values]
        axes.set_xticks(places, labels)
        axes.set(ylim=(-0.02, 1.02), ylabel=f"share of {sweep.seat}")
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        picture = drawn(axes)
    return page(
        title,
        tag("p", f"{results.run_in_words()} Bots: {' and '.join(results.bots)}."),
        figure(picture, f"The share of {sweep.seat} at each value of {sweep.name}, with 95% intervals."),
        table(f"The sweep of {sweep.name}", sweep.rows()),
        tag("p", sweep.legend),
    )


def _balance(results: Results) -> str:
    seat, share = max(results.shares.items(), key=lambda item: item[1].value)
    judged = "That edge is real." if share.low > 0.5 else "These games show no clear edge for either side."
    interval = f"95% interval {100 * share.low:.1f} to {share.high:.1%}"
    return f"With a draw as half, {seat} scores {share.value:.1%} ({interval}). {judged}"


def _win_chart(every: list[Results]) -> str:
    names, thickness = list(every[0].rates), 0.7 / len(every)
    with chart(9, 1.2 + 0.8 * len(every)) as axes:
        for number, results in enumerate(every):
            rates = list(results.rates.values())
            places = [row + thickness * (number - (len(every) - 1) / 2) for row in range(len(rates))]
            errors = [[r.value - r.low for r in rates], [r.high - r.value for r in rates]]
            style = {"color": SERIES[number], "ecolor": INK, "capsize": 3, "label": LEGEND[number]}
            bars = axes.barh(places, [r.value for r in rates], thickness, xerr=errors, **style)  # type: ignore[arg-type]
            axes.bar_label(bars, [f"{r.value:.1%}" for r in rates], padding=5)
        axes.axvline(0.5, color=INK, linewidth=0.6, linestyle=":", zorder=0)
        axes.set_yticks(range(len(names)), names)
        axes.set_xlim(0, 1.08)
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.invert_yaxis()
        if len(every) > 1:
            axes.legend(loc="lower right")
        return drawn(axes)


def _histogram(every: list[Results], measure: Callable[[Results], Spread], unit: str) -> str:
    spreads = list(map(measure, every))
    lowest, highest = min(each.lowest for each in spreads), max(each.highest for each in spreads)
    step = ceil((highest - lowest + 1) / min(MOST_BARS, 2 + sqrt(every[0].games)))
    edges = [edge - 0.5 for edge in range(lowest, highest + step + 1, step)]
    with chart(4.6, 3) as axes:
        axes.hist(
            [list(each.counts) for each in spreads],
            edges,
            weights=[list(each.counts.values()) for each in spreads],
            color=SERIES[: len(every)],
            label=list(LEGEND[: len(every)]),
            rwidth=0.88,
        )
        axes.set(xlabel=unit, ylabel="games")
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_locator(MaxNLocator("auto", integer=True))
        if len(every) > 1:
            axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=2)
        return drawn(axes)


def _heat_maps(tallies: list[Tally], titles: list[str], games: int) -> Iterator[Svg]:
    yield tag(
        "p",
        f"Both sides' pieces, turn by turn, in the first {games} games. "
        "Purple is seldom, red more often, and yellow most often.",
    )
    pictures = heat_maps([set_up_scene(tally.terms) for tally in tallies], [tally.heat for tally in tallies])
    captions = (f"Heat map of the board. {title}." for title in titles)
    yield tag("div", map(figure, pictures, captions), class_="row")


def _options(every: list[Results]) -> list[list[str]]:
    rows = [[name, *(in_words(each.options[name]) for each in every)] for name in every[0].options]
    return [["option", *LEGEND[: len(every)]], *rows]
