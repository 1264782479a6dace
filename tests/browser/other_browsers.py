"""WebKit and Firefox, as Debian builds them. Each can open a page, run a script and click a point."""

import json
import os
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress

import httpx
import psutil
import pytest
from websockets.sync.client import connect

from tests.served import wait_for

# Firefox is to ask no host but the table, whose address is a number.
OFFLINE = {"network.dns.disabled": True, "network.captive-portal-service.enabled": False}


def installed(*names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    missing = f"NO {names[0].upper()}: its smoke test did not run."
    return (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(missing)


def a_click(x, y):
    steps = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
    steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


@contextmanager
def driver(command, port_flag):
    """Runs a program that listens on a free port, and ends it with all that it started."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    software = os.environ | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    started = psutil.Popen([*command, f"{port_flag}={port}"], env=software, **quiet)

    def is_listening():
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
            return True

    try:
        wait_for(is_listening)
        yield port
    finally:
        for process in [*started.children(recursive=True), started]:
            with suppress(psutil.NoSuchProcess):
                process.terminate()
        started.wait()


class Firefox:
    """Playwright drives only its own builds of these two, so this speaks WebDriver BiDi."""

    def __init__(self, line):
        self.line = line
        self._ask("session.new", capabilities={})
        self.tab = self._ask("browsingContext.create", type="tab")["context"]
        self._ask("browsingContext.setViewport", context=self.tab, viewport={"width": 1280, "height": 800})

    def _ask(self, method, **params):
        self.line.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self.line.recv(timeout=90))
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        self._ask("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def run(self, function):
        script = f"JSON.stringify(({function})() ?? null)"
        answer = self._ask(
            "script.evaluate", expression=script, target={"context": self.tab}, awaitPromise=False
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def click(self, x, y):
        self._ask("input.performActions", context=self.tab, actions=a_click(x, y))


@contextmanager
def firefox(profile):
    (profile / "user.js").write_text(
        "".join(f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in OFFLINE.items())
    )
    command = [installed("firefox-esr", "firefox"), "--headless", "--no-remote", "--profile", str(profile)]
    with (
        driver(command, "--remote-debugging-port") as port,
        connect(f"ws://127.0.0.1:{port}/session", proxy=None, ping_interval=None) as line,
    ):
        yield Firefox(line)


class WebKit:
    """This speaks classic WebDriver."""

    def __init__(self, http):
        self.http, self.session = http, ""
        self.session = "/" + self._ask("", capabilities={})["sessionId"]

    def _ask(self, route, **body):
        response = self.http.post(f"/session{self.session}{route}", json=body)
        assert response.is_success, response.text
        return response.json()["value"]

    def open(self, url):
        self._ask("/url", url=url)

    def run(self, function):
        return self._ask("/execute/sync", script=f"return ({function})()", args=[])

    def click(self, x, y):
        self._ask("/actions", actions=a_click(x, y))


@contextmanager
def webkit():
    screen = [installed("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1400x1000x24"]
    with driver([*screen, installed("WebKitWebDriver")], "--port") as port:
        yield WebKit(httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=90, trust_env=False))
