import pytest

from fogline.engine.registry import all_games


def test_the_table_offers_three_strengths(server):
    assert [bot["label"] for bot in server.http.get("/api/bots").json()] == ["Easy", "Medium", "Hard"]


@pytest.mark.slow
@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_search_bot_plays_its_whole_turn(server, game):
    mine = server.new(game.id, {game.seats[0]: "search:0.2s/turn", game.seats[1]: "human"})[game.seats[1]]
    while not mine.await_turn()["over"] and mine.view()["log_length"] < 25:
        mine.helped()
    players = mine.get("/company").json()["players"]
    assert players[0]["bot"] == "search:0.2s/turn", "no stand-in has taken over"


def test_the_suggestion_is_a_legal_move(server):
    mine = server.new("bulge", {"axis": "human", "allies": "search:200"})["axis"]
    assert mine.await_turn()["moves"].count(mine.get("/suggestion").json()) == 1


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("search:11s", "10 seconds"),
        ("search:1001", "1000 rollouts"),
        ("search:a", "search:0.5s"),
        ("os:getcwd", "bot"),
    ],
)
def test_a_search_beyond_the_limits_is_refused(server, bot, cause):
    response = server.http.post(
        "/api/matches", json={"game": "duel", "seats": {"british": "human", "german": bot}}
    )
    assert response.status_code == 422
    assert cause in response.json()["error"]
