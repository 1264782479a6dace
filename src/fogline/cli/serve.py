"""`fogline serve`: the server, for play in a browser."""

import re
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import platformdirs
import segno
import typer

from fogline.base.errors import InvalidInput, quoted
from fogline.bots import BUILT_IN, make_bot
from fogline.cli.common import pairs

DEFAULT_PORT = 8470


def serve(
    host: Annotated[str | None, typer.Option(help="The address to listen on. [default: 127.0.0.1]")] = None,
    port: Annotated[int, typer.Option(help="0 takes any free port.")] = DEFAULT_PORT,
    data: Annotated[Path | None, typer.Option(metavar="DIR", help="Where the games are kept.")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
    share: Annotated[bool, typer.Option("--share", help="Let the local network join.")] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of a reverse proxy in front of this table.")
    ] = None,
    bots: Annotated[
        list[str] | None, typer.Option("--bot", metavar="NAME=module:factory", help="Offer your own bot.")
    ] = None,
    push_services: Annotated[
        list[str] | None,
        typer.Option(
            "--push-service", metavar="URL", help="A push service to allow, besides the browsers' own."
        ),
    ] = None,
) -> None:
    """Serve the table, on this machine alone unless told otherwise."""
    # Imported here because the web framework takes longer to load than any other command takes to run.
    from fogline.server.settings import Settings
    from fogline.server.web import serve as server

    hosted, public_url = _hosted_bots(pairs(bots)), _site(public_url)
    listener = server.listen(host or ("0.0.0.0" if share else "127.0.0.1"), port)
    loopback, here = server.is_loopback(listener), server.own_url(listener)
    there = public_url or (None if loopback else server.own_url(listener, for_others=True))
    services = tuple(str(_site(each, "--push-service")) for each in push_services or ())
    settings = Settings(data or usual_data(), loopback, there, hosted, services)

    def announce() -> None:
        print(f"fogline is at {here} (Ctrl-C stops it). Games are kept in {settings.data}.", flush=True)
        if there:
            print(f"Friends join at {there}")
        if share:
            with suppress(UnicodeEncodeError):  # a terminal without block characters still has the address
                segno.make_qr(there or here).terminal(compact=True)
        sys.stdout.flush()
        if not no_browser and sys.stdout.isatty():
            threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()

    server.serve(listener, settings, there or here, announce)


def usual_data() -> Path:
    return platformdirs.user_data_path("fogline", appauthor=False)


def _site(url: str | None, flag: str = "--public-url") -> str | None:
    if url is not None and not re.fullmatch(r"https?://[\w.:\[\]-]+/?", url, re.ASCII):
        raise InvalidInput(f"{flag} is a site with no path, like https://example.org, not {quoted(url)}.")
    # Browsers leave the usual port out of the headers that this is held against.
    return url and url.rstrip("/").removesuffix(":443" if url.startswith("https") else ":80")


def _hosted_bots(bots: dict[str, str]) -> dict[str, str]:
    for name, factory in bots.items():
        if not re.fullmatch(r"[\w -]{1,40}", name) or name in ("human", "invite", *BUILT_IN):
            raise InvalidInput(f"{quoted(name)} cannot name a bot: use a new name of letters and digits.")
        make_bot(factory)
    return bots
