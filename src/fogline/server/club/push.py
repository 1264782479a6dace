"""Sends notices by Web Push. It never holds up a move, and posts only to the push services that it knows."""

import asyncio
import base64
import logging
import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import msgspec

from fogline.server import limits
from fogline.server.club.notices import Notice
from fogline.server.limits import RequestRefused
from fogline.server.settings import Settings
from fogline.server.storage.disk import Disk

# Chrome's, Firefox's, Safari's and Edge's.
BROWSERS_SERVICE = re.compile(
    r"https://(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com)/"
)
GONE = (404, 410)
SECONDS_KEPT = 7 * 86_400  # by the service, for a phone that is switched off
SENDERS = 8
SIGNING_KEY = "push key"
logger = logging.getLogger("fogline")


class Push:
    """Its libraries are slow to load, so each is imported where it is first needed."""

    def __init__(self, disk: Disk, settings: Settings) -> None:
        self._disk, self._settings = disk, settings
        self._senders = ThreadPoolExecutor(SENDERS)
        self._waiting: set[asyncio.Task[None]] = set()

    def allows(self, endpoint: str) -> bool:
        own = tuple(f"{origin}/" for origin in self._settings.push_services)
        return bool(BROWSERS_SERVICE.match(endpoint)) or endpoint.startswith(own)

    async def public_key(self) -> str:
        return await asyncio.to_thread(_public_half, await self._signing_key())

    def send(self, players: Sequence[str], notice: Notice) -> None:
        for player in players:
            if len(self._waiting) < limits.MOST_WAITING_NOTICES:
                self._waiting.add(task := asyncio.create_task(self._tell(player, notice)))
                task.add_done_callback(self._waiting.discard)

    def close(self) -> None:
        for task in self._waiting:
            task.cancel()
        self._senders.shutdown(wait=False, cancel_futures=True)

    async def _signing_key(self) -> str:
        people = self._disk.people
        if (key := await self._disk.do(people.fact, SIGNING_KEY)) is None:
            fresh = await asyncio.to_thread(_new_signing_key)
            await self._disk.do(people.note, SIGNING_KEY, fresh, False)
            return await self._signing_key()
        return key

    async def _tell(self, player: str, notice: Notice) -> None:
        with suppress(RequestRefused):
            devices = await self._disk.do(self._disk.people.subscriptions, player)
            await asyncio.gather(
                *(self._deliver(player, *each, notice) for each in devices if self.allows(each[0]))
            )

    async def _deliver(self, player: str, endpoint: str, keys: str, notice: Notice) -> None:
        arguments = endpoint, keys, notice, await self._signing_key()
        if await asyncio.get_running_loop().run_in_executor(self._senders, self._post, *arguments) in GONE:
            await self._disk.do(self._disk.people.unsubscribe, player, endpoint)

    def _post(self, endpoint: str, keys: str, notice: Notice, signing_key: str) -> int | None:
        """The service's status, if it refused."""
        import requests
        from py_vapid import Vapid
        from pywebpush import WebPushException, webpush

        site = self._settings.public_url or ""
        contact = re.sub(r":\d+$", "", site) if site.startswith("https") else "mailto:fogline@localhost"
        try:
            with requests.Session() as session:
                session.max_redirects = 0  # or a service could send us to any host
                webpush(
                    {"endpoint": endpoint, "keys": msgspec.json.decode(keys)},
                    msgspec.json.encode(notice).decode(),
                    Vapid.from_pem(signing_key.encode()),
                    {"sub": contact},
                    timeout=limits.PUSH_SECONDS,
                    ttl=SECONDS_KEPT,
                    requests_session=session,
                )
        except Exception as error:  # each of the libraries beneath fails in its own way
            response = error.response if isinstance(error, WebPushException) else None
            status: int | None = getattr(response, "status_code", None)
            if status not in GONE:  # the endpoint is a secret, and the error would quote it
                logger.warning("A notice could not be sent: %s.", status or type(error).__name__)
            return status
        return None


def _new_signing_key() -> str:
    from py_vapid import Vapid

    vapid = Vapid()
    vapid.generate_keys()
    return str(vapid.private_pem().decode())


def _public_half(signing_key: str) -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid

    point = Vapid.from_pem(signing_key.encode()).public_key.public_bytes(
        Encoding.X962, PublicFormat.UncompressedPoint
    )
    return base64.urlsafe_b64encode(point).decode().rstrip("=")
