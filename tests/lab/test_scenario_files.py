import base64
import json
import re
import tomllib
import unicodedata
from xml.etree import ElementTree

import msgspec
import pytest

import fogline
from fogline.engine.match import Match
from fogline.engine.scenarios.export import export
from fogline.engine.scenarios.mistakes import BadScenario
from fogline.engine.scenarios.schema import expected, keys_of, table_in
from fogline.engine.scenarios.toml import Document
from tests.lab.samples import GAMES, edited, exported, read

SCENARIOS = [(game.id, scenario) for game in GAMES.values() for scenario in game.scenarios]


def mistakes_in(game, text):
    with pytest.raises(BadScenario) as refusal:
        read(game, text)
    return [str(mistake) for mistake in refusal.value.mistakes]


def line_with(words, text):
    return text[: text.index(words)].count("\n") + 1


def all_keys(table):
    for key in keys_of(table).values():
        yield table, key
        if inner := table_in(key.kind):
            yield from all_keys(inner)


@pytest.mark.parametrize(("game", "scenario"), SCENARIOS)
def test_an_export_reads_back_as_the_same_scenario(game, scenario):
    text = exported(game, scenario)
    assert tomllib.loads(text)["name"] == scenario
    assert msgspec.json.encode(read(game, text)) == msgspec.json.encode(GAMES[game].built_in(scenario))


@pytest.mark.parametrize("game", GAMES)
def test_an_export_names_every_key_and_option(game):
    words = set(re.findall(r"[\w-]+", exported(game)))
    assert {key.name for _, key in all_keys(GAMES[game].scenario_type)} <= words
    assert {option.name for option in GAMES[game].settings} <= words


@pytest.mark.parametrize("game", GAMES)
def test_every_key_is_explained_by_a_comment_on_its_field(game):
    keys = list(all_keys(GAMES[game].scenario_type))
    assert [f"{table.__name__}.{key.attribute}" for table, key in keys if not key.note] == []
    assert [key.name for _, key in keys if "of the form" in expected(key.kind)] == []


@pytest.mark.parametrize("title", ['a "b" \\ # [c]\n\n\nd = 夜 😀 “e”', '"""\n# a\\\n[b]"'])
def test_an_export_keeps_awkward_text(title):
    scenario = msgspec.structs.replace(GAMES["duel"].built_in(), title=title)
    assert read("duel", export(GAMES["duel"], scenario)).title == title


def values_changed(pattern, change):
    return lambda text: re.sub(r"(?m)^[^#\n].*", lambda line: re.sub(pattern, change, line[0]), text)


SAVED = {
    "byte-order mark and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-be"),
    "accents as macOS stores them": lambda text: unicodedata.normalize("NFD", text),
    "capitals and underscores in keys": values_changed(
        r"([\w-]+) = ", lambda key: f"{key[1].upper().replace('-', '_')} = "
    ),
    "numbers in quotes": values_changed(r'("[^"]*")|(?<=[ \[])(-?\d+)(?! =)', lambda n: n[1] or f'" {n[2]}"'),
    "numbers with a point": values_changed(r"= (\d+)", r"= \1.0"),
    "spaces inside quotes": values_changed(r'"([^"]+)"', r'" \1  "'),
    "curly quotes": values_changed(r'"([^"]*)"', r"“\1”"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "True and yes": lambda text: text.replace("= true", "= Yes").replace("= false", "= FALSE"),
}


@pytest.mark.parametrize("way", SAVED)
@pytest.mark.parametrize("game", GAMES)
def test_a_file_as_people_save_it_gives_the_same_scenario(game, way):
    assert read(game, SAVED[way](exported(game))) == GAMES[game].built_in()


@pytest.mark.parametrize("change", [str.upper, str.lower])
@pytest.mark.parametrize("game", GAMES)
def test_letter_case_matters_only_in_what_players_read(game, change):
    changed = GAMES[game].terms(read(game, change(exported(game))))
    match, usual = Match.start(changed, fogline.Dice(1)), fogline.new(game, seed=1)
    assert (match.state.legal(), match.state.move_count) == (usual.state.legal(), usual.state.move_count)
    assert export(changed.game, changed.scenario).lower() == exported(game).lower()


@pytest.mark.parametrize(
    ("game", "old", "new", "meant"),
    [
        ("bulge", 'edge = "east"', 'edge = "eats"', "east"),
        ("continent", 'kind = "bush"', 'kind = "buhs"', "bush"),
        ("continent", ": soldiers", ": soldeirs", "soldiers"),
        ("continent", " breech-loader", " breach-loader", "breech-loader"),
        ("flames", 'aircraft = "yak-9"', 'aircraft = "yak9"', "yak-9"),
        ("steel", 'type = "rifle"', 'type = "rifel"', "rifle"),
    ],
)
def test_a_name_that_only_the_game_knows_gets_its_nearest(game, old, new, meant):
    (only,) = mistakes_in(game, edited(game, (old, new)))
    assert f"(did you mean {meant!r}?)" in only


def test_every_mistake_is_listed_with_its_line_and_the_nearest_name():
    text = edited(
        "duel",
        ("\nminutes", "\nminuets"),
        ('"Emden", hex = 11', '"Emden", hex = 2'),
        ('"Essen", hex', '"Essen", hxe'),
        ('"Berlin", hex = 22, value = ', '"Berlin", hex = 22, value = 1'),
        ('colour = "green"', 'colour = "gren"'),
        ('title = "Dornier", ', ""),
        ("# nights = 1", "nihgts = 2"),
    )
    found = mistakes_in("duel", text)
    wanted = {
        "minuets": "minuets: unknown key. Did you mean 'minutes'?",
        "gren": "cities[1].colour: expected one of green, red, yellow, not 'gren'. Did you mean 'green'?",
        "Emden": "cities[1].hex: hex 2 is not in the continent.",
        "hxe": "cities[3].hxe: unknown key. Did you mean 'hex'?",
        "Berlin": "cities[11].value: expected a whole number from 1 to 40, not 1",
        '"do"': "squadrons[4].title: this key is missing.",
        "nihgts": "options.nihgts: Unknown option 'nihgts'. Did you mean 'nights'?",
    }
    assert len(found) == len(wanted)
    for mistake, (words, start) in zip(found, wanted.items(), strict=True):
        assert mistake.startswith(f"line {line_with(words, text) + words.count(chr(10))}: {start}")


def test_a_wrong_value_brings_no_false_mistakes_after_it():
    (only,) = mistakes_in("duel", edited("duel", ('"Emden", hex = 11', '"Emden", hex = "eleven"')))
    assert "cities[1].hex: expected a whole number from 1 to 199, not 'eleven'." in only


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("format = 1", "format = 2", "Upgrade fogline"),
        ("format = 1", "format = 0", "format: expected 1, not 0"),
        ('game = "duel"', 'game = "bulge"', "is a scenario for 'bulge', not for 'duel'"),
        ("\nminutes = ", "\nminutes = 1.000 #", "not '1.000'"),
        ("\nminutes = ", '\nminutes = "1,5" #', "not '1,5'"),
        ("\nminutes = ", "\nminutes = true #", "not true"),
        ("\nminutes = ", "\nminutes = 1979-05-27 #", "not datetime.date(1979, 5, 27)"),
        ("\nminutes = ", "\nMinutes = 1\nminutes = ", "minutes is given twice, in two spellings"),
        ("\nminutes = ", "\nminutes = 1\nminutes = ", "This key is given twice"),
        ("\nminutes = ", '\ninclude = ["other.toml"]\nminutes = ', "include: unknown key"),
        (
            '"First Night"',
            "First Night",
            "'title = First Night' is not valid TOML (Invalid value). Text goes",
        ),
        ('"First Night"', '"\\u001b[2J"', "It holds a control character"),
        ("# nights = 1", "nights = 2\nNights = 3", "this option is given twice"),
    ],
)
def test_what_is_ambiguous_or_wrong_is_refused_with_its_cause(old, new, complaint):
    with pytest.raises(fogline.InvalidInput, match=f"^mine.toml.*{re.escape(complaint)}"):
        read("duel", edited("duel", (old, new)))


def test_an_old_windows_encoding_is_refused_at_its_first_accent():
    text = exported("duel").replace("−", "-")
    line = line_with(re.search(r"[^\0-\x7f]", text)[0], text)
    with pytest.raises(fogline.InvalidInput, match=f"line {line}: this is not UTF-8"):
        read("duel", text.encode("cp1252", "replace"))


PAST_THE_LIMITS = {
    "larger than the limit of 1 MB": "#" * 2**20 + "\n",
    "nested more than 16": "a = " + "[" * 500_000,
    "line 2: this is nested": "\n" + "a." * 400_000 + "a = 1",
    "a word of over 100": "minutes = 0x" + "f" * 500_000,
    "not valid TOML": 'a = "' + '\\"' * 400_000,
    "Invalid value": "a = " + "‘„" * 100_000,
    "at least 100 mistakes": "".join(f"key{number} = 1\n" for number in range(3000)),
    "expected 0 to 1000 entries": f"rivers = [{'[1],' * 3000}]",
}


@pytest.mark.parametrize("complaint", PAST_THE_LIMITS)
def test_a_file_past_the_limits_is_refused(complaint):
    with pytest.raises(fogline.InvalidInput, match=complaint):
        read("duel", PAST_THE_LIMITS[complaint])


def test_every_way_to_write_a_key_has_its_line():
    lines = [
        'a = """ [x]',
        'b = 1 """  # c = 2',
        "\"d.e\".'f' = [ 1.5, [2],",
        "  { g = 1979-05-27 07:32:00 } ]",
        "[[h]]",
        "[[h]]",
        "[h.i]",
        "j = {}",
    ]
    document = Document("\n".join(lines), "")
    paths = [("a",), ("b",), ("d.e", "f", 1, 0), ("d.e", "f", 2, "g"), ("h", 1, "lost"), ("h", 1, "i", "j")]
    assert list(map(document.line_of, paths)) == [1, 1, 3, 4, 6, 8]


@pytest.mark.parametrize("game", GAMES)
def test_a_scenario_is_exported_checked_and_drawn(run, game, tmp_path):
    assert run("scenario", "export", game, "--output", "mine.toml").code == 0
    assert run("scenario", "export", game, GAMES[game].scenarios[0]).out == exported(game)
    ran = run("scenario", "check", "mine.toml", "--picture", "mine.svg")
    assert ran.code == 0 and ran.out.startswith("No mistakes")
    assert ElementTree.parse(tmp_path / "mine.svg").findall(".//*[@data-piece]")
    assert fogline.new(game, "mine.toml", seed=1).record() == fogline.new(game, seed=1).record()


def test_an_export_never_replaces_a_file(run, tmp_path):
    (tmp_path / "mine.toml").write_text("a day's work")
    assert "already there" in run("scenario", "export", "duel", "-o", "mine.toml").err
    assert (tmp_path / "mine.toml").read_text() == "a day's work"


def test_the_check_exits_2_and_can_list_its_mistakes_as_json(run, tmp_path):
    (tmp_path / "mine.toml").write_text('\ngame = "dual"')
    ran = run("scenario", "check", "mine.toml", "--json")
    assert ran.code == 2 and "mine.toml, line 2: game: unknown game 'dual'. Did you mean 'duel'?" in ran.err
    assert [(found["line"], found["key"]) for found in json.loads(ran.out)["mistakes"]] == [(2, "game")]


def test_the_check_tries_the_files_own_options(run, tmp_path):
    (tmp_path / "mine.toml").write_bytes(edited("duel", ("# swap-sides = false", "swap-sides = on")).encode())
    ran = run("scenario", "check", "mine.toml")
    assert ran.code == 2 and "swap-sides" in ran.err


@pytest.mark.slow
def test_an_upload_goes_through_the_same_reader(server):
    def upload(data):
        body = {"scenario_file": base64.b64encode(data).decode()}
        return server.http.post("/api/games/duel/terms", json=body).json()

    assert (
        upload(edited("duel", ('title = "First Night"', "TITLE = “Mine”")).encode("utf-16"))["title"]
        == "Mine"
    )
    faulty = edited("duel", ("\nminutes", "\nminuets"), ('"green"', '"gren"'))
    assert upload(faulty.encode())["error"].split("\n  ")[1:] == mistakes_in("duel", faulty)
