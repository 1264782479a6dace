"""What each release stored still opens, says the same, and can be played on."""

import json
import tarfile

import pytest

import fogline
from tests.formats.make_samples import SAMPLES
from tests.served import Member, Seat, Server

MOVES_PLAYED_ON = 30


@pytest.fixture(params=sorted(SAMPLES.glob("*.tar.xz")), ids=lambda path: path.name)
def stored(request, tmp_path):
    with tarfile.open(request.param) as archive:
        archive.extractall(tmp_path / "stored", filter="data")
    return tmp_path / "stored"


def expected(stored, part):
    return json.loads((stored / "expected.json").read_text())[part]


def play_on(match):
    bot = fogline.bot("random", seed=1)
    for _ in range(MOVES_PLAYED_ON):
        if not match.over:
            match.play(bot.choose(match.view(match.to_act)))
    assert not match.state.faults()


def test_records_open_whole(stored):
    for name, facts in expected(stored, "records").items():
        match = fogline.load(stored / name)
        assert {"winner": match.winner, "to_act": match.to_act, "scores": [*match.state.scores()]} == facts
        steps = json.loads((stored / name).read_text(encoding="utf-8"))["steps"]
        told = [event["text"] for step in steps for event in step["events"]]
        assert [event.text for step in match.history.steps for event in step.events] == told
        play_on(match)


def test_scenario_files_open(stored):
    files = sorted(stored.glob("*.toml"))
    assert files
    for file in files:
        play_on(fogline.new(file.stem, file, seed=1))


def test_the_database_opens_whole(stored):
    with Server(stored) as server:
        for match in expected(stored, "matches"):
            seat = Seat(server, match["id"], match["token"])
            view = seat.view()
            assert {key: view[key] for key in match["view"]} == match["view"]
            assert seat.get("/company").json()["chat"][-1]["text"] == "Grüße"
            assert seat.get("/scene", at=1).status_code == 200
            assert seat.play(view["moves"][0]["code"])["step"] != view["step"]


def test_a_first_release_database_keeps_its_tokens_and_open_invitations(tmp_path):
    with tarfile.open(SAMPLES.parent / "invited-in-0.1.0.tar.xz") as archive:
        archive.extractall(tmp_path / "data", filter="data")
    started = json.loads((tmp_path / "data/started.json").read_text())
    match, tickets = started["id"], started["seats"]
    with Server(tmp_path / "data") as server:
        ann, bob = Member(server), Member(server)
        assert [*ann.games(matches=[{"id": match, "tokens": [tickets["british"]["token"]]}])] == [match]
        bob.post(f"matches/{match}/claim", invite=tickets["german"]["url"].partition("#invite=")[2])
        assert bob.seat(match, "german").view()["yours"]
        assert Seat(server, match, tickets["british"]["token"]).view()["seat"] == "british"
    assert (tmp_path / "data/fogline.schema-1.backup").is_file()
