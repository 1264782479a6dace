"""The routes that serve the page."""

import re

import pytest


def new_duel(server):
    return server.new("duel", {"british": "human", "german": "scripted"}, seed=1)["british"]


def test_scenes_and_files_travel_compressed_and_files_are_cached(server):
    script = re.search(r'src="(/static/\w+/main.js)"', (page := server.http.get("/")).text)[1]
    file, scene = server.http.get(script), new_duel(server).get("/scene")
    assert file.headers["content-encoding"] == scene.headers["content-encoding"] == "gzip"
    assert scene.num_bytes_downloaded < len(scene.content) / 3
    assert "immutable" in file.headers["cache-control"]
    assert page.headers["cache-control"] == "no-cache"
    assert scene.headers["cache-control"] == "no-store"
    assert server.http.get("/static/main.js").headers["cache-control"] == "no-cache"


def test_a_stream_is_not_compressed(server):
    with new_duel(server).stream() as stream:
        assert "content-encoding" not in stream.headers


@pytest.mark.parametrize(
    "query", [{"width": 0}, {"height": "tall"}, {"zoom": 0}, {"zoom": "nan"}, {"tray": -1}]
)
def test_an_impossible_screen_is_refused(server, query):
    response = new_duel(server).get("/scene", **query)
    assert response.status_code == 400
    assert next(iter(query)) in response.json()["error"]


def test_a_view_names_the_moves_made_for_its_seat_alone(server):
    british = new_duel(server)
    british.await_turn()
    view = british.helped()
    assert [(each["by"], each["moves"] > 1) for each in view["stand_ins"]] == [
        ("The helper played for you.", True)
    ]
    assert not view["undo_is_takeback"]
    assert british.spectator().view()["stand_ins"] == []
    assert british.post("/undo", step=view["step"]).json()["stand_ins"] == []
