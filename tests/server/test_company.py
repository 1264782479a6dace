import pytest

from fogline.engine.registry import all_games
from tests.served import Seat, wait_for


def claim(host, link, name=""):
    return host.spectator().post("/claim", invite=link.partition("#invite=")[2], name=name)


def test_an_invitation_is_claimed_once(server):
    seats = server.new("duel", {"british": "human", "german": "invite"})
    host, link = seats["british"], seats["german"]
    assert Seat(server, host.match, link.partition("=")[2]).get().status_code == 403
    friend = Seat(server, host.match, claim(host, link, "Friend").json()["token"])
    assert friend.view()["seat"] == "german"
    assert "already been claimed" in claim(host, link).json()["error"]
    assert [player["name"] for player in host.get("/company").json()["players"]] == ["", "Friend"]


def test_the_list_shows_only_the_matches_of_its_tokens(server, friends):
    british, german = friends
    other = server.new("duel", {"british": "human", "german": "human"})["british"]
    held = [(british.match, [british.token]), (german.match, [german.token])]
    held += [(other.match, [british.token]), (other.match, []), ("gone", [british.token])]
    matches = [{"id": match, "tokens": tokens} for match, tokens in held]
    listed = server.http.post("/api/my-matches", json={"matches": matches}).json()
    assert [(each["places"], each["yours"]) for each in listed] == [(["british"], True), (["german"], False)]
    assert server.http.get("/api/matches").status_code == 405


def test_chat_reaches_the_players_but_no_spectator_and_leaves_the_step_alone(friends):
    british, german = friends
    step = german.view()["step"]
    british.post("/chat", text=" Good luck ")
    assert german.get("/company").json()["chat"] == [{"place": "british", "text": "Good luck"}]
    assert german.spectator().get("/company").json()["chat"] == []
    assert german.spectator().post("/chat", text="Psst").status_code == 403
    assert german.view()["step"] == step


def test_a_seat_is_handed_to_a_bot_and_taken_back(friends):
    british, german = friends
    british.post("/handover", bot="scripted")
    assert not german.await_turn()["can_undo"]
    british.post("/handover", bot=None)
    german.helped()
    german.play("done")
    assert british.view()["yours"]


@pytest.mark.parametrize("game", [game for game in all_games() if game.standing_orders], ids=lambda g: g.id)
def test_standing_orders_are_kept_for_their_giver_alone(server, game):
    first, second = server.new(game.id, dict.fromkeys(game.seats, "human")).values()
    names = [order.name for order in game.standing_orders]
    assert first.post("/orders", orders=names).json()["orders"] == names
    assert "Unknown standing order" in first.post("/orders", orders=["win"]).json()["error"]
    assert first.get("/company").json()["orders"] == names
    assert second.get("/company").json()["orders"] == []


def test_people_who_share_a_side_move_only_their_own_aircraft_and_a_bot_takes_a_place(server):
    wanted = {"british/1": "human", "british/2": "scripted", "german/1": "human", "german/2": "human"}
    seats = server.new("duel", wanted, scenario="steinbock", options={"players": 4}, seed=2)
    movers = set()
    while movers != set(seats):
        place = wait_for(lambda: next((place for place in seats if seats[place].view()["yours"]), None))
        code = seats[place].view()["moves"][0]["code"]
        for other in (seat for name, seat in seats.items() if name != place):
            view = other.view()
            assert (view["moves"], view["can_undo"]) == ([], False)
            assert other.post("/moves", move=code, step=view["step"]).status_code == 422
        movers.add(place)
        seats[place].helped()
