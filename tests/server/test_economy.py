"""What the server sends and keeps stays small."""

import base64
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fogline.server.cache import Cache
from fogline.server.web.patches import patch
from tests.served import Server, patched

PIECES = st.lists(
    st.sampled_from(["<g id='a long enough piece to copy'>", '{"label":"Grüße, and more words"}', "<a", "\n"])
)


@given(PIECES, PIECES)
def test_a_patch_makes_the_new_answer_from_the_old(old, new):
    old, new = "".join(old).encode(), "".join(new).encode()
    assert patched(old, patch(old, new)) == new


def test_a_scene_after_a_move_costs_a_small_part_of_a_whole_one(server):
    axis = server.new("bulge", {"axis": "human", "allies": "human"}, scenario="campaign", seed=1)["axis"]

    def scene(base):
        query = {"ground": axis.get("/scene").json()["ground_key"]}
        answer = server.http.get(f"{axis.path}/scene", params=query, headers=axis.headers | {"x-base": base})
        return answer, axis.get("/scene", **query)

    first, _ = scene("none")
    axis.play(axis.view()["moves"][-1]["code"])
    second, whole = scene(first.headers["x-base"])
    assert patched(patched(b"", first.content), second.content) == whole.content
    assert second.num_bytes_downloaded < whole.num_bytes_downloaded / 3
    forgotten, _ = scene("no such name")
    assert patched(b"", forgotten.content) == whole.content


def test_a_brief_view_lacks_only_its_moves(friends):
    assert friends[0].get(brief=True).json() == friends[0].view() | {"moves": []}


def test_the_cache_is_bounded_by_size_and_drops_the_least_recently_used():
    cache = Cache(10)
    for name in "abc":
        cache.put(name, name, 4)
        cache.get("a")
    assert ([cache.get(name) for name in "abc"], cache.bytes) == (["a", None, "c"], 8)
    cache.put("huge", "huge", 99)
    assert (cache.get("huge"), cache.bytes) == ("huge", 99)


@pytest.mark.slow
def test_games_play_on_when_none_fits_in_memory(tmp_path):
    with Server(tmp_path / "data", MEMORY_FOR_RUNNING_GAMES=0) as server:
        seats = [
            server.new("flames", {"allies": "human", "axis": "scripted"}, seed=2)["allies"] for _ in range(2)
        ]
        for seat in seats * 4:
            seat.await_turn()
            seat.helped()
        assert seats[0].await_turn() == seats[1].await_turn()


def test_an_upload_that_would_swell_in_memory_is_refused_unread(server):
    file = base64.b64encode(json.dumps([[]] * 200_000).encode()).decode()
    assert "far more values" in server.http.post("/api/records", json={"file": file}).json()["error"]


@pytest.mark.slow
def test_scenes_that_are_asked_for_at_once_are_the_same_whoever_draws_them(server):
    seat = server.new("steel", {"first": "human", "second": "human"}, scenario="three-bridges")["first"]
    with ThreadPoolExecutor(8) as askers:
        scenes = list(askers.map(lambda _: seat.get("/scene").raise_for_status().content, range(8)))
    assert len(set(scenes)) == 1
