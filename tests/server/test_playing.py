import base64
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import fogline
from fogline.engine.registry import all_games
from tests.duel_lines import BASES, LONG_RAID, SHORT_RAID
from tests.served import Seat, play_until_a_roll, steps_in, wait_for

GAMES = {game.id: game for game in all_games()}


def test_a_move_answers_with_the_new_view(friends):
    british, german = friends
    before = british.view()
    assert {"id", "code", "text"} == set(before["moves"][0])
    assert german.view()["moves"] == []
    after = british.play("target 11")
    assert (after["seat"], after["to_act"], after["can_undo"]) == ("british", "british", True)
    assert after["step"] != before["step"]
    assert after["seeded"]


def test_since_leaves_out_the_start_of_the_log(friends):
    log = friends[0].view()["log"]
    assert len(log) > 1
    assert friends[0].get(since=1).json()["log"] == log[1:]


def test_refused_moves_name_their_cause_and_change_nothing(friends):
    british, german = friends
    before = british.view()
    for seat, body, status, cause in [
        (british, {"move": "target 1"}, 422, "city"),
        (british, {"move": "tagret 11"}, 422, "Did you mean 'target'"),
        (british, {"moves": ["target 11", "target 11"]}, 422, ""),
        (british, {}, 422, "`move`"),
        (british, {"move": "target 11", "step": "old"}, 409, "moved on"),
        (british, {"move": "target 11", "faces": [6]}, 403, "real dice"),
        (german, {"move": "target 11"}, 422, "not your move"),
        (british.spectator(), {"move": "target 11"}, 403, "token"),
    ]:
        response = seat.post("/moves", **{"step": seat.view()["step"]} | body)
        assert (response.status_code, cause in response.json()["error"]) == (status, True), response.text
    assert british.view() == before


def test_a_token_opens_only_its_own_match(server, friends):
    other = server.new("duel", {"british": "human", "german": "human"})["british"]
    assert Seat(server, friends[0].match, other.token).get().status_code == 403
    assert Seat(server, "no-such-match").get().status_code == 404


def test_undo_returns_to_the_position_under_a_new_step(friends):
    british, _ = friends
    before = british.view()
    moved = british.post("/moves", moves=["target 11", "start 16"], step=before["step"]).json()
    undone = british.post("/undo", step=moved["step"]).json()
    assert undone["moves"] == before["moves"]
    assert len({before["step"], moved["step"], undone["step"]}) == 3
    assert british.post("/undo", step=undone["step"]).status_code == 422


def test_a_move_sent_many_times_at_once_is_applied_once(friends):
    british, german = friends
    british.play(*SHORT_RAID)
    step = german.view()["step"]
    with ThreadPoolExecutor(8) as tabs:
        answers = list(tabs.map(lambda _: german.post("/moves", move="place flak 11", step=step), range(8)))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 7
    german.post("/resign")
    assert [played["move"] for played in german.get("/record").json()["steps"]].count("place flak 11") == 1


def test_a_short_and_a_long_route_send_the_german_the_same_bytes(server):
    def received(route):
        seats = server.new("duel", {"british": "human", "german": "human"}, seed=5)
        german, answers = seats["german"], []
        german.play(*BASES)
        with german.stream() as stream:
            steps = steps_in(stream)
            answers.append(next(steps))
            for code in route:
                seats["british"].play(code)
                answers.append(german.get().content)
            answers.append(next(steps))
        for seat in (german, german.spectator()):
            answers += [seat.get(part).content for part in ("", "/scene", "/company", "/record", "/log")]
            answers += [seat.get("/scene", at=lines).content for lines in range(5)]
        own_id = german.match.encode()
        return list(
            dict.fromkeys(each.replace(own_id, b"") if isinstance(each, bytes) else each for each in answers)
        )

    assert received(SHORT_RAID) == received(LONG_RAID)


def test_secrets_stay_shut_until_the_end(friends):
    british, german = friends
    british.play(*LONG_RAID)
    branch = {"at": 0, "seats": {"british": "human", "german": "human"}}
    assert german.get("/record").status_code == german.get("/log").status_code == 403
    assert german.get("/scene", at=1, seen_by="british").status_code == 403
    assert german.post("/branches", **branch).status_code == 403
    assert "secret plan" not in german.get().text
    assert '"seed"' not in british.get().text
    german.post("/resign")
    assert british.view()["winner"] == "british"
    assert "secret plan" in german.get("/log").text
    assert "secret plan" not in german.get("/log", seen_by="german").text


def test_against_a_bot_anything_may_be_taken_back_and_the_record_says_so(server):
    british = server.new("duel", {"british": "human", "german": "scripted"})["british"]
    british.await_turn()
    british.play(*SHORT_RAID)
    view = british.post("/undo", step=british.await_turn()["step"]).json()
    assert [move["code"] for move in view["moves"]] == ["done"]
    british.post("/resign")
    assert british.get("/record").json()["takebacks"] == 1


def test_help_sets_up_and_leaves_the_confirming_to_the_player(friends):
    british, _ = friends
    before = british.view()
    assert british.get("/suggestion").json() in before["moves"]
    view = british.helped()
    assert [move["code"] for move in view["moves"]] == ["done"]
    assert british.post("/undo", step=view["step"]).json()["moves"] == before["moves"]


@pytest.mark.parametrize("game", GAMES)
def test_a_served_record_opens_in_python_and_plays_on_at_the_table(server, game, tmp_path):
    first, second = GAMES[game].seats
    mine = server.new(game, {first: "human", second: "scripted"}, seed=3)[first]
    for _ in range(3):
        mine.await_turn()
        mine.helped()
    mine.await_turn()
    mine.post("/resign")
    (tmp_path / "game.json").write_bytes(record := mine.get("/record").content)
    assert fogline.load(tmp_path / "game.json").winner == second

    uploaded = server.http.post("/api/records", json={"file": base64.b64encode(record).decode()})
    assert server.seats_of(uploaded.json())[first].view()["log"] == mine.view()["log"]

    lines = [line.get("last") for line in mine.view()["log"]].index(True) + 1
    branch = mine.post("/branches", at=lines, seen_by=first, seats={first: "human", second: "human"})
    view = server.seats_of(branch.json())[first].view()
    assert not view["over"]
    assert view["log"] == mine.view()["log"][:lines]


def test_a_damaged_upload_is_refused_with_its_cause(server):
    newer = base64.b64encode(json.dumps({"format": 99}).encode()).decode()
    assert "newer fogline" in server.http.post("/api/records", json={"file": newer}).json()["error"]


def test_a_seeded_match_between_bots_repeats(server):
    def record():
        seats = {"british": "scripted", "german": "random"}
        started = server.http.post("/api/matches", json={"game": "duel", "seats": seats, "seed": 9}).json()
        onlooker = Seat(server, started["id"])
        wait_for(lambda: onlooker.view()["over"])
        return onlooker.get("/record").content

    assert record() == record()


def test_real_dice_are_asked_for_one_by_one_and_recorded(server):
    seats = server.new("bulge", {"axis": "human", "allies": "human"}, real_dice=True, seed=1)
    seat, move = play_until_a_roll(seats, "bulge", seed=1)
    before, faces = seat.view(), []
    while (answer := seat.post("/moves", move=move.code, step=before["step"], faces=faces)).is_error:
        assert (answer.json()["sides"], seat.view()) == (12, before)
        too_high = seat.post("/moves", move=move.code, step=before["step"], faces=[*faces, 13])
        assert "cannot show 13" in too_high.json()["error"]
        faces.append(len(faces) % 12 + 1)
    assert faces
    seat.post("/resign")
    assert seat.get("/record").json()["steps"][-1]["rolls"] == [{"sides": 12, "face": f} for f in faces]


def test_real_dice_need_everyone_at_one_screen(server):
    wanted = {"game": "bulge", "seats": {"axis": "human", "allies": "invite"}, "real_dice": True}
    assert "one screen" in server.http.post("/api/matches", json=wanted).json()["error"]


def test_a_roll_sent_twice_is_rolled_once_and_looking_again_never_rerolls(server):
    seats = server.new("bulge", {"axis": "human", "allies": "human"}, seed=1)
    seat, move = play_until_a_roll(seats, "bulge", seed=1)
    body = {"move": move.code, "step": seat.view()["step"]}
    rolled = seat.post("/moves", **body).json()
    assert seat.post("/moves", **body).status_code == 409
    assert seat.post("/undo", step=rolled["step"]).status_code == 422
    assert seat.view() == rolled


def test_with_secrets_a_move_that_has_asked_for_dice_stands(server):
    """Otherwise asking, and backing out, would count hidden units for nothing."""
    seats = server.new("steel", {"first": "human", "second": "human"}, real_dice=True, seed=1)
    seat, move = play_until_a_roll(seats, "steel", seed=1)
    before = seat.view()
    step = before["step"]
    assert seat.post("/moves", move=move.code, step=step, faces=[]).json()["sides"]
    assert seat.get("/company").json()["begun"] == [move.code]
    assert seat.spectator().get("/company").json()["begun"] == []
    ways_out = {
        "/moves": {"move": "halt", "step": step},
        "/undo": {"step": step},
        "/help": {"step": step},
        "/orders": {"orders": []},
        "/handover": {"bot": "scripted"},
    }
    for route, body in ways_out.items():
        assert "stands" in seat.post(route, **body).json()["error"]
    assert seat.post("/moves", move=move.code, step=step, faces=[1] * 100).is_success
    assert seat.get("/company").json()["begun"] == []
