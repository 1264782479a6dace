import re
from collections import Counter
from pathlib import Path

import pytest

import fogline
from fogline.engine.registry import all_games

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_python_examples_run(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.S)), {})
    assert capsys.readouterr().out


def test_the_open_tables_example_runs():
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/open-table.md").read_text("utf-8"), re.S)
    exec(example, names := {})
    assert 'data-piece="d1"' in names["scene"].board


def test_every_public_name_is_documented():
    text = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    assert [name for name in fogline.__all__ if f"`{name}" not in text] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def words_of(name):
    return " ".join((ROOT / name).read_text(encoding="utf-8").split())


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_the_counts_of_rules_are_the_manuals(game):
    sources = Counter(rule.source for rule in game.manual.rules.values())
    counts = [sources.total(), *(sources[source] for source in ("sheet", "published", "ruling", "house"))]
    sentence = r"Of the {} rules, {} are from [a-z ]+, {} are from [a-z ]+, {} are rulings and {} are `house`"
    assert re.search(sentence.format(*counts), words_of(f"docs/games/{game.id}.md")), counts


def test_the_readmes_figures_are_those_of_the_tables():
    def column(name, pattern):
        return [float(cell.replace(",", "")) for cell in re.findall(pattern, words_of(f"docs/{name}.md"))]

    speeds = column("performance", r"\| `\w+` [a-z-]+ \| (\d+,\d+) \|")
    ratios = column("performance", r"([\d.]+)× `dark_chess`")
    ours, icepools = column("performance", r"worst legal attack \| \w+ \| [\d,]+ \| ([\d.]+)")
    (moves,) = column("performance", r"\| 100 \| \d+ / (\d+)")
    (scenes,) = column("performance", r"\| 100 \| \d+ / \d+ \| \d+ / (\d+)")
    picks = column("performance", r"\| `\w+` \| \d{3,} \| \d+ \| (\d+) \| \d+ \| \d+ \|")
    scores = column("bots", r"\| `\w+` \| [\d.]+ \| ([\d.]+)%")
    shares = column("balance", r"\| \d+ / \d+ / \d+ \| ([\d.]+)%")
    widest = max(abs(share - 50) for share in shares)
    figures = [
        f"{min(speeds):,.0f} to {max(speeds):,.0f} random decisions",
        f"{min(ratios):.1f} to {max(ratios):.1f} times",
        f"{ours:.2f} s, against {icepools:.2f} s",
        f"moves are answered within {moves:.0f} ms, and 95% of scenes within {scenes:.0f} ms",
        f"picks are answered within {max(picks):.0f} ms",
        f"{min(scores):.0f} to {max(scores):.0f}% against",
        f"{50 - widest:.0f} to {50 + widest:.0f}% in all {len(shares)} scenarios",
    ]
    assert [figure for figure in figures if figure not in words_of("README.md")] == []
