"""The server behind a proxy, on other addresses, and under the system's limits."""

import socket
from contextlib import closing

import pytest

from fogline.server.web import serve
from tests.served import Server


def test_every_link_behind_a_proxy_is_the_public_one(tmp_path):
    with Server(tmp_path / "data", "--public-url", "https://club.example:443") as server:
        proxied, wanted = {"host": "club.example"}, {"british": "human", "german": "invite"}
        started = server.http.post(
            "/api/matches", json={"game": "duel", "seats": wanted}, headers=proxied
        ).json()
        path, invitation = f"/api/matches/{started['id']}", started["seats"]["german"]["url"]
        claimed = server.http.post(
            f"{path}/claim", json={"invite": invitation.split("=")[1]}, headers=proxied
        )
        on_loopback = server.http.get(f"{path}/company").json()["address"]
        for link in (started["seats"]["british"]["url"], invitation, claimed.json()["url"], on_loopback):
            assert link.startswith(f"https://club.example/play/{started['id']}")
        assert "Basic password" in server.http.get(path, auth=("club", "word")).json()["error"]


def test_head_is_answered_as_get_is(server):
    for path in ("/", "/api/games", "/static/main.js", "/nothing"):
        head, get = server.http.head(path), server.http.get(path)
        assert (head.status_code, head.content) == (get.status_code, b"")
        assert head.headers["content-length"] == get.headers["content-length"]


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this machine has no IPv6")
def test_listening_on_every_ipv6_address_takes_ipv4_too():
    with closing(serve.listen("::", 0)) as listener:
        assert listener.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY) == 0


@pytest.mark.parametrize(("files", "streams"), [((256, 4096), 1000), ((256, 256), 64)])
def test_streams_are_limited_to_the_files_that_the_system_will_give(monkeypatch, files, streams):
    asked = []
    monkeypatch.setattr("resource.getrlimit", lambda _: files)
    monkeypatch.setattr("resource.setrlimit", lambda _, limits: asked.append(limits))
    assert serve.room_for_streams() == streams
    assert asked == [(min(3064, files[1]), files[1])]
