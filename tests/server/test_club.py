"""Keys, lost seats, the lobby, rematches, clocks, notices, and the host's commands."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest

import fogline
from fogline.cli import main
from tests.duel_lines import BASES, LONG_RAID, SHORT_RAID
from tests.served import Member, Seat, wait_for


class Pair:
    """Ann, who is British, has invited Bob."""

    def __init__(self, server, is_claimed=True, **terms):
        self.ann, self.bob = Member(server), Member(server)
        seats = {"british": "human", "german": "invite"}
        started = self.ann.post("matches", game="duel", seats=seats, name="Ann", seed=5, **terms).json()
        self.id, self.token = started["id"], started["seats"]["british"]["token"]
        self.invite, self.path = (
            started["seats"]["german"]["url"].partition("#invite=")[2],
            f"matches/{self.id}",
        )
        self.british, self.german = self.ann.seat(self.id, "british"), self.bob.seat(self.id, "german")
        if is_claimed:
            self.claim(self.bob).raise_for_status()

    def claim(self, member, invite=None):
        return member.post(f"{self.path}/claim", invite=invite or self.invite, name="Bob")


@pytest.fixture
def command(server, capsys):
    def run(*words):
        with suppress(SystemExit):
            main(["matches", *map(str, words), "--data", str(server.data)])
        return "".join(capsys.readouterr())

    return run


def test_a_key_opens_its_own_seats_and_no_others_and_is_stored_hashed(server):
    pair = Pair(server)
    assert pair.bob.games()[pair.id]["places"] == ["german"]
    assert pair.german.view()["seat"] == "german"
    assert pair.bob.seat(pair.id, "british").get().status_code == 403
    assert Seat(server, pair.id, "key:british").get().status_code == 403
    stored = b"".join(path.read_bytes() for path in server.data.glob("fogline.db*"))
    assert pair.id.encode() in stored
    assert [key for key in (pair.ann.key, pair.bob.key) if key.encode() in stored] == []


def test_a_token_joins_the_key_that_shows_it_and_goes_on_working(server):
    seat, member = server.new("duel", {"british": "human", "german": "invite"})["british"], Member(server)
    assert member.games(matches=[{"id": seat.match, "tokens": ["wrong"]}]) == {}
    assert [*member.games(matches=[{"id": seat.match, "tokens": [seat.token]}])] == [seat.match]
    assert member.seat(seat.match, "british").view() == seat.view()


def test_replacing_a_key_shuts_out_the_old_one_and_whatever_it_has_let_in(server):
    pair, thief, renewed = Pair(server), Member(server), Member(server)
    thief.games(matches=[{"id": pair.id, "tokens": [pair.token]}])
    for _ in range(2):  # as after a broken connection
        assert pair.ann.post("me/key", key=renewed.key).is_success
    assert pair.ann.post("me").status_code == 410
    for seat in (pair.british, thief.seat(pair.id, "british"), Seat(server, pair.id, pair.token)):
        assert seat.get().status_code == 403
    assert renewed.seat(pair.id, "british").view()["seat"] == "british"
    assert pair.german.get().is_success


def test_an_opponents_key_cannot_be_taken_for_ones_own(server):
    pair, other_device = Pair(server), Member(server)
    assert "plays against you" in pair.ann.post("me/adopt", key=pair.bob.key).json()["error"]
    assert pair.bob.seat(pair.id, "british").get().status_code == 403
    other_device.games()
    assert pair.ann.post("me/adopt", key=other_device.key).is_success
    later = other_device.post("matches", game="bulge", seats={"axis": "human", "allies": "human"}).json()[
        "id"
    ]
    assert {*other_device.games()} == {*pair.ann.games()} == {pair.id, later}


def test_a_seats_link_lends_it_to_anyone_but_the_opponent_and_the_lender_keeps_it(server):
    pair, borrower = Pair(server), Member(server)
    link = [{"id": pair.id, "tokens": [pair.token]}]
    assert pair.bob.games(matches=link)[pair.id]["places"] == ["german"]
    assert borrower.games(matches=link)[pair.id]["places"] == ["british"]
    assert borrower.post("me/key", key=Member(server).key).is_success
    assert pair.british.get().is_success


def test_a_rematch_of_three_leaves_nobody_out(server):
    members, places = [Member(server) for _ in range(3)], {}
    seats = server.http.post("/api/games/duel/terms", json={"options": {"players": 3}}).json()["places"]
    wanted = dict.fromkeys([place for side in seats.values() for place in side], "invite")
    started = members[0].post("matches", game="duel", seats=wanted, options={"players": 3}).json()
    for member, (place, ticket) in zip(members, started["seats"].items(), strict=True):
        member.post(f"matches/{started['id']}/claim", invite=ticket["url"].partition("#invite=")[2])
        places[place] = member.seat(started["id"], place)
    places[place].post("/resign")
    rematch = [seat.post("/rematch-offer").json()["rematch"] for seat in places.values()][-1]
    assert [member.games()[rematch]["places"] for member in members] == [[place] for place in places]


def test_a_claim_can_be_retried_by_its_own_key_alone(server):
    pair = Pair(server)
    assert Seat(server, pair.id, pair.claim(pair.bob).json()["token"]).view()["seat"] == "german"
    assert pair.claim(pair.ann).status_code == 403
    assert server.http.post(f"/api/{pair.path}/claim", json={"invite": pair.invite}).status_code == 403


def test_the_maker_can_invite_again_only_until_the_seat_is_claimed(server):
    pair = Pair(server, is_claimed=False)
    assert pair.bob.post(f"{pair.path}/invitations", place="german").status_code == 403
    invite = pair.british.post("/invitations", place="german").json()["url"].partition("#invite=")[2]
    assert pair.claim(pair.bob).status_code == 403
    assert pair.claim(pair.bob, invite).is_success
    assert pair.british.post("/invitations", place="german").status_code == 403


def test_only_the_host_gets_the_link_of_a_lost_seat(server, command):
    pair, found = Pair(server), Member(server)
    assert found.post(f"{pair.path}/lost-seat", place="german").status_code == 403
    asked = pair.british.post("/lost-seat", place="german")
    assert asked.is_success and "#invite=" not in asked.text
    assert "Bob, asks for the seat again" in next(line for line in command().splitlines() if pair.id in line)
    address, _, invite = command("invite", pair.id, "german").strip().partition("#invite=")
    assert address == f"{server.url}/play/{pair.id}"
    assert pair.claim(found, invite).is_success
    assert pair.claim(pair.ann, invite).status_code == 403
    assert pair.german.get().status_code == 403
    assert "issued the seat of Bob again" in found.seat(pair.id, "german").get("/company").text


def test_the_host_exports_deletes_and_prunes_beside_a_running_server(server, command, tmp_path):
    old, running, doomed = Pair(server), Pair(server), Pair(server)
    old.german.post("/resign")
    command("export", old.id, tmp_path / "game.json")
    assert fogline.load(tmp_path / "game.json").winner == "british"
    assert "one of the inputs" in command("export", old.id, server.data / "fogline.db")
    with closing(sqlite3.connect(server.data / "fogline.db", timeout=10)) as database, database:
        database.execute("UPDATE heads SET changed = 0 WHERE match IN (?, ?)", [old.id, running.id])
    assert "Deleted 1 game." in command("prune", "--yes")
    assert "no game 'nothing'" in command("delete", doomed.id, "nothing", "--yes")
    assert "Deleted 1 game." in command("delete", doomed.id, "--yes")
    listed = {entry["id"] for entry in json.loads(command("list", "--json"))}
    assert listed & {old.id, running.id, doomed.id} == {running.id}
    wait_for(lambda: doomed.british.get().status_code == 404)
    assert server.http.get("/api/health").json() == {"status": "ok"}


def lobby_of(server):
    return {
        part: {game["id"]: game for game in games}
        for part, games in server.http.get("/api/lobby").json().items()
    }


def test_the_lobby_lists_only_what_its_maker_asks_and_a_challenge_goes_to_one_taker(server):
    private, challenge = Pair(server, is_claimed=False), Pair(server, is_claimed=False, is_challenge=True)
    assert private.id not in str(lobby_of(server)) and challenge.id in lobby_of(server)["challenges"]
    assert private.bob.post(f"{private.path}/claim").status_code == 403
    takers = [challenge.bob, challenge.bob, Member(server)]
    assert [each.post(f"{challenge.path}/claim").status_code for each in takers] == [200, 200, 403]
    assert challenge.id not in str(lobby_of(server))
    assert challenge.german.post("/listing", is_challenge=False, is_watchable=True).status_code == 403
    challenge.british.post("/listing", is_challenge=False, is_watchable=True)
    assert challenge.id in lobby_of(server)["games"]


def test_secret_moves_change_nothing_in_the_lobby_the_clock_or_the_notices(server, push_service):
    told = []
    for raid in (SHORT_RAID, LONG_RAID):
        pair = Pair(server, is_watchable=True, days_a_move=30)
        pair.german.play(*BASES)
        pair.bob.post("me/push", **push_service.subscription())
        before = lobby_of(server)["games"][pair.id], pair.bob.games()
        pair.british.play(*raid[:-1])
        assert (lobby_of(server)["games"][pair.id], pair.bob.games()) == before
        pair.british.play(raid[-1])
        entry = lobby_of(server)["games"][pair.id]
        notices = wait_for(lambda pair=pair: push_service.texts(pair.id))
        told.append(
            (entry | {"id": "", "since": 0, "deadline": round(entry["deadline"] - entry["since"])}, notices)
        )
    assert told[0] == told[1]


def test_home_shows_unread_chat_offers_and_a_game_that_was_only_arranged(server):
    pair = Pair(server)
    for text in ("one", "two"):
        pair.german.post("/chat", text=text)
    pair.british.post("/read", lines=1)
    assert [member.games()[pair.id]["unread"] for member in (pair.ann, pair.bob)] == [1, 0]
    arranged = pair.ann.post("matches", game="duel", seats={"british": "invite", "german": "invite"}).json()[
        "id"
    ]
    assert pair.ann.games()[arranged]["places"] == []


def test_two_offers_at_once_make_one_rematch_that_a_spectator_can_follow(server):
    pair = Pair(server)
    assert pair.british.post("/rematch-offer").status_code == 422
    pair.german.post("/resign")
    with ThreadPoolExecutor() as both:
        list(both.map(lambda seat: seat.post("/rematch-offer"), [pair.british, pair.german] * 2))
    rematch = pair.british.spectator().get("/company").json()["rematch"]
    assert {id: game["places"] for id, game in pair.ann.games().items()} == {
        pair.id: ["british"],
        rematch: ["german"],
    }
    assert pair.bob.seat(rematch, "british").get().is_success


@pytest.mark.parametrize("bot", [None, "scripted"])
def test_time_can_be_called_only_by_the_waiting_player_once_it_has_run_out(server, bot):
    assert Pair(server, days_a_move=30).british.post("/timeout", bot=bot).status_code == 422
    waiting, pair = Pair(server, is_claimed=False, days_a_move=1), Pair(server, days_a_move=1)
    wait_for(lambda: pair.british.get("/company").json()["seconds_left"] < 0)
    assert waiting.british.post("/timeout", bot=bot).status_code == 422
    assert pair.german.post("/timeout", bot=bot).status_code == 422
    assert pair.british.post("/timeout", bot=bot).is_success
    view = pair.british.await_turn()
    assert (view["prompt"] == "German ran out of time. British won.") == (bot is None)
    assert pair.german.post("/handover", bot=None).is_success


def test_a_notice_tells_of_a_move_a_chat_line_the_end_and_an_offer_and_quotes_nothing(server, push_service):
    pair = Pair(server)
    pair.ann.post("me/push", **push_service.subscription()).raise_for_status()
    deeds = {
        "It is your move.": lambda: pair.german.play(*BASES),
        "There is a new line in the chat.": lambda: pair.german.post("/chat", text="I know your route"),
        "The game is over.": lambda: pair.german.post("/resign"),
        "You are offered a rematch.": lambda: pair.german.post("/rematch-offer"),
    }
    for count, deed in enumerate(deeds.values(), 1):
        deed()
        wait_for(lambda count=count: len(push_service.texts(pair.id)) == count)
    assert push_service.texts(pair.id) == [*deeds]


def test_a_stalled_service_delays_no_move_and_a_dead_device_is_dropped(server, push_service):
    def devices():
        with closing(sqlite3.connect(server.data / "fogline.db")) as database:
            return [row[0] for row in database.execute("SELECT endpoint FROM subscriptions")]

    pair, device = Pair(server), push_service.subscription("/dying")
    pair.ann.post("me/push", **device)
    try:
        push_service.status = 307
        push_service.is_answering.clear()
        pair.german.play(*BASES)
        wait_for(lambda: push_service.texts(pair.id))
        pair.british.play(*SHORT_RAID)  # while the service has still not answered
        push_service.status = 410
        push_service.is_answering.set()
        wait_for(lambda: "could not be sent" in server.said())
        assert device["endpoint"] in devices() and "/elsewhere" not in push_service.paths
        pair.german.post("/chat", text="hello")
        wait_for(lambda: device["endpoint"] not in devices())
    finally:
        push_service.status = 201
        push_service.is_answering.set()


def test_only_a_known_push_service_is_accepted(server, push_service):
    """Nothing is sent to these: the player has no game."""
    member, keys = Member(server), push_service.subscription()["keys"]
    for endpoint in (
        f"{push_service.url}@club.invalid/a",
        "https://fcm.googleapis.com.invalid/a",
        server.url + "/a",
    ):
        assert member.post("me/push", endpoint=endpoint, keys=keys).status_code == 422


def test_the_menu_is_offered_only_the_orders_that_the_match_can_use(server):
    seat = server.new("duel", {"british": "human", "german": "human"}, options={"medals": True})["british"]
    offered = seat.get("/company").json()["possible_orders"]
    assert "medals" in offered and not {"v1s", "rail-flak", "press-on"} & {*offered}


def test_there_is_no_playing_on_from_the_last_position(server):
    seat = server.new("bulge", {"axis": "human", "allies": "scripted"}, seed=1)["axis"]
    while not seat.await_turn()["over"]:
        seat.helped()
    wanted = {
        "at": len(seat.get("/log").json()),
        "seen_by": "everything",
        "seats": {"axis": "human", "allies": "human"},
    }
    assert "over in that position" in seat.post("/branches", **wanted).json()["error"]
