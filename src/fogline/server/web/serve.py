"""Listens on an address, and runs the application there until it is stopped."""

import asyncio
import errno
import ipaddress
import socket
import sqlite3
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from fogline.base.errors import InvalidInput
from fogline.server import limits
from fogline.server.club.host import ClubHost
from fogline.server.settings import Settings
from fogline.server.web.app import make_app

DOCUMENTATION_ADDRESS = ("192.0.2.1", 9)
FILES_A_STREAM = 3  # a page with a stream open also keeps a connection or two for its requests
SPARE_FILES = 64
SECONDS_A_THREAD = 0.001  # a move waits this long for the thread that draws, at each of its steps
SOCKETS_ON_WINDOWS = 512  # all that its `select` takes


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()  # friends are given the IPv4 address
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, OverflowError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise InvalidInput(
                f"Port {port} is in use. If fogline is already running, open http://127.0.0.1:{port}. "
                "Otherwise choose another with --port."
            ) from None
        raise InvalidInput(f"Cannot listen on {host}, port {port}: {error}.") from None


def is_loopback(listener: socket.socket) -> bool:
    return ipaddress.ip_address(listener.getsockname()[0]).is_loopback


def own_url(listener: socket.socket, for_others: bool = False) -> str:
    host, port = listener.getsockname()[:2]
    if ipaddress.ip_address(host).is_unspecified:
        host = _network_address() if for_others else "::1" if ":" in host else "127.0.0.1"
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _network_address() -> str:
    """This machine's address on its network. Connecting a datagram socket picks a route and sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(DOCUMENTATION_ADDRESS)
        return str(probe.getsockname()[0])
    return socket.gethostname()


def room_for_streams() -> int:
    """Asks the system for enough open files, and says how many streams fit in what it gives."""
    if sys.platform == "win32":
        files = SOCKETS_ON_WINDOWS
    else:
        import resource

        files, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = FILES_A_STREAM * limits.MOST_STREAMS + SPARE_FILES
        if files == resource.RLIM_INFINITY or files >= wanted:
            return limits.MOST_STREAMS
        files = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    return min(limits.MOST_STREAMS, (files - SPARE_FILES) // FILES_A_STREAM)


class _Server(uvicorn.Server):
    def __init__(self, host: ClubHost, ready: Callable[[], object]) -> None:
        # No access log: it would tell the host's screen how many moves a secret took.
        config = uvicorn.Config(
            make_app(host),
            log_level="warning",
            access_log=False,
            server_header=False,
            ws="none",
            lifespan="off",  # a second Ctrl-C would cut it short, with a traceback
            timeout_keep_alive=30,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        self.host = host
        self.ready = ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await self.host.start()
        await super().startup(sockets)
        self.ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.host.turns.stop()
        self.host.streams.close()
        await super().shutdown(sockets)
        self.host.close()


def serve(listener: socket.socket, settings: Settings, address: str, ready: Callable[[], object]) -> None:
    # Small answers must not wait for more to send. Accepted sockets inherit this.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    sys.setswitchinterval(SECONDS_A_THREAD)
    host = ClubHost(settings, room_for_streams())
    with suppress(sqlite3.Error):  # a full disk must not keep the games from being read
        host.disk.people.note("address", address)  # for the links that `fogline matches` gives
    # Windows' usual loop closes the listener when a client drops out while it is being accepted.
    runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
    with suppress(KeyboardInterrupt), runner:
        runner.run(_Server(host, ready).serve([listener]))
