import base64

import pytest

from tests.served import Server

HUMANS = {"british": "human", "german": "human"}


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"host": "elsewhere.example"}, 403),
        ({"host": "localhost.elsewhere.example"}, 403),
        ({"origin": "http://elsewhere.example"}, 403),
        ({"origin": "http://127.0.0.1:1"}, 403),
        ({"origin": "null"}, 403),
        ({"host": "localhost:9000", "origin": "http://localhost:9000"}, 200),
    ],
)
def test_a_loopback_server_refuses_foreign_hosts_and_origins(server, headers, status):
    assert server.http.get("/api/games", headers=headers).status_code == status


@pytest.mark.parametrize("path", ["/", "/api/games", "/static/main.js", "/nowhere"])
def test_every_answer_carries_the_policies(server, path):
    headers = server.http.get(path).headers
    assert "default-src 'none'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["referrer-policy"] == "no-referrer"


def test_tokens_and_invitations_are_long_and_never_written_down(server):
    seats = server.new("duel", {"british": "invite", "german": "human"})
    seats["german"].play("base me1 19")
    written = b"".join(path.read_bytes() for path in [server.output, *server.data.iterdir()])
    for secret in (seats["german"].token, seats["british"].partition("#invite=")[2]):
        assert len(base64.urlsafe_b64decode(secret)) == 24
        assert secret.encode() not in written
    assert seats["german"].url.partition("#")[2] == f"token={seats['german'].token}"


def test_no_request_names_a_file_or_an_import(server, tmp_path):
    (scenario := tmp_path / "mine.toml").write_text("format = 1")
    including = base64.b64encode(f'include = ["{scenario}"]'.encode()).decode()
    for wanted, cause in [
        ({"scenario": str(scenario)}, "Unknown scenario"),
        ({"scenario_file": including}, "include"),
        ({"seats": HUMANS | {"german": "tests.server.bots:first_mover"}}, "Unknown bot"),
        ({"game": "fogline.games.duel.game:GAME"}, "Unknown game"),
    ]:
        response = server.http.post("/api/matches", json={"game": "duel", "seats": HUMANS} | wanted)
        assert (response.status_code, cause in response.json()["error"]) == (422, True), response.text
    assert server.http.get("/static/%2e%2e/app.py").status_code == 404


@pytest.mark.parametrize(
    ("wanted", "cause"),
    [
        ({"options": {"night": 2}}, "Did you mean 'nights'"),
        ({"options": {"nights": 99}}, "from 1 to 10"),
        ({"seats": {"british": "human"}}, "Say who takes german"),
        ({"seats": HUMANS | {"french": "human"}}, "Unknown seat 'french'"),
        ({"seed": 10**19}, "seed"),
        ({"seats": 3}, "seats"),
        ({"scenaro": "first-night"}, "scenaro"),
    ],
)
def test_a_bad_new_match_is_told_its_cause(server, wanted, cause):
    response = server.http.post("/api/matches", json={"game": "duel", "seats": HUMANS} | wanted)
    assert response.status_code in (400, 422)
    assert cause in response.json()["error"]


def test_size_nesting_and_length_are_limited(server, friends):
    british, _ = friends
    assert "limit of 64 kB" in british.post("/chat", text="x" * 70_000).json()["error"]
    assert "1000" in british.post("/chat", text="x" * 1001).json()["error"]
    assert british.post("/chat", text='[{"\\' * 200).status_code == 200
    assert "nested deeper" in server.http.post("/api/matches", content=b"[" * 50_000).json()["error"]
    unannounced = (b"x" * 10_000 for _ in range(7))
    assert server.http.post(f"{british.path}/chat", content=unannounced).status_code == 413
    assert server.http.post("/api/matches", content=b"{").json().keys() == {"error"}


def test_new_matches_and_streams_are_limited_and_a_proxy_is_let_in(tmp_path):
    proxy = ["--public-url", "https://club.example"]
    with Server(tmp_path / "data", *proxy, MATCHES_A_MINUTE=2, MOST_STREAMS=1) as server:
        seats = server.new("duel", {"british": "human", "german": "invite"})
        assert seats["german"].startswith("https://club.example/play/")
        proxied = {"host": "club.example", "origin": "https://club.example"}
        for status in (201, 429):
            response = server.http.post(
                "/api/matches", json={"game": "duel", "seats": HUMANS}, headers=proxied
            )
            assert response.status_code == status
        assert "2 games a minute" in response.json()["error"]
        with seats["british"].stream() as stream:
            lines = stream.iter_lines()
            next(lines)
            assert seats["british"].get("/events").status_code == 429
