"""`fogline matches`: the host's view of a server's games. It works while the server runs."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import typer

from fogline.base.errors import InvalidInput, quoted, unknown
from fogline.base.files import check_writable
from fogline.base.words import counted
from fogline.cli.common import harmless, print_json
from fogline.cli.serve import DEFAULT_PORT, usual_data
from fogline.server.hosted import HostedMatch, Summary
from fogline.server.seating import Player, Seating
from fogline.server.storage.disk import explained
from fogline.server.storage.people import People
from fogline.server.storage.restoring import read_row, restore
from fogline.server.storage.store import Store

app = typer.Typer(name="matches", help="List, export and delete a server's games, or issue a seat again.")
Data = Annotated[Path | None, typer.Option(metavar="DIR", help="Where the games are kept.")]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]
AN_ID_MAY_START_WITH_A_HYPHEN = {"ignore_unknown_options": True, "help_option_names": ["--help"]}
SECONDS_A_DAY = 86_400


@contextmanager
def _opened(data: Path | None) -> Iterator[Store]:
    if not (path := (data or usual_data()) / "fogline.db").is_file():
        raise InvalidInput(f"There are no games in {path.parent}. Name the server's folder with --data.")
    with closing(Store(path, beside_a_server=True)) as store:
        try:
            yield store
        except sqlite3.DatabaseError as error:
            raise explained(error) from None


def _no_such(match: str) -> InvalidInput:
    return InvalidInput(f"There is no game {quoted(match)}. `fogline matches` lists them.")


def _match(store: Store, match: str) -> HostedMatch:
    if (rows := store.rows_of(match)) is None:
        raise _no_such(match)
    return restore(rows)


def _sitter(player: Player) -> str:
    who = "invited" if player.invitation else player.name or "a player" if player.is_claimed else player.bot
    return f"{who}{', asks for the seat again' * player.is_asked_for}"


def _entries(store: Store) -> Iterator[dict[str, Any]]:
    for match, changed in store.last_changes().items():
        glance = store.glance(match)
        summary = glance and read_row(glance.summary, Summary)
        seating = glance and read_row(glance.seating, Seating)
        entry = {
            "id": match,
            "changed": datetime.fromtimestamp(changed).astimezone().isoformat(timespec="seconds"),
        }
        if not (summary and seating):
            yield entry | {"game": "", "scenario": "", "state": "damaged", "seats": {}}
            continue
        state = "over" if summary.over else f"{str(summary.place).partition('/')[0]} to move"
        seats = {player.place: _sitter(player) for player in seating.players}
        yield entry | {"game": summary.game, "scenario": summary.scenario, "state": state, "seats": seats}


def _print(entry: dict[str, Any]) -> None:
    seats = "; ".join(f"{place}: {who}" for place, who in entry["seats"].items())
    columns = entry["id"], entry["changed"][:10], f"{entry['game']:9}", f"{entry['state']:16}", seats
    print(harmless("  ".join(columns).replace("\n", " ")))


@app.callback(invoke_without_command=True)
def _with_no_command(context: typer.Context, data: Data = None, json: Json = False) -> None:
    if context.invoked_subcommand is None:
        list_matches(data, json)
    elif data:  # it may come before the command's name, too
        context.default_map = {context.invoked_subcommand: {"data": data}}


@app.command("list")
def list_matches(data: Data = None, json: Json = False) -> None:
    """List every game, with the most recently changed last."""
    with _opened(data) as store:
        entries = [*_entries(store)]
    if json:
        return print_json(entries)
    for entry in entries:
        _print(entry)
    return print(f"{counted(len(entries), 'game')}.")


@app.command(context_settings=AN_ID_MAY_START_WITH_A_HYPHEN)
def export(match: str, file: Path, data: Data = None) -> None:
    """Save a game's record. It holds both sides' secrets."""
    with _opened(data) as store:
        check_writable(file, (data or usual_data()).glob("fogline.*"))
        _match(store, match).match.save(file)


@app.command(context_settings=AN_ID_MAY_START_WITH_A_HYPHEN)
def delete(matches: list[str], data: Data = None, yes: Yes = False) -> None:
    """Delete games for good."""
    with _opened(data) as store:
        entries = {entry["id"]: entry for entry in _entries(store)}
        for match in matches:
            if match not in entries:
                raise _no_such(match)
        _delete(store, [entries[match] for match in dict.fromkeys(matches)], yes)


@app.command()
def prune(
    days: Annotated[int, typer.Option(min=0, max=100_000, help="Since a game last changed.")] = 90,
    unfinished: Annotated[bool, typer.Option("--unfinished", help="Abandoned games too.")] = False,
    data: Data = None,
    yes: Yes = False,
) -> None:
    """Delete the finished games that have not changed for a long time."""
    with _opened(data) as store:
        old = {
            match
            for match, when in store.last_changes().items()
            if when <= time.time() - days * SECONDS_A_DAY
        }
        _delete(
            store,
            [e for e in _entries(store) if e["id"] in old and (unfinished or e["state"] == "over")],
            yes,
        )


def _delete(store: Store, entries: list[dict[str, Any]], is_sure: bool) -> None:
    for entry in entries:
        _print(entry)
    if entries and not is_sure:
        typer.confirm(f"Delete {counted(len(entries), 'game')} for good?", abort=True, err=True)
    store.delete([entry["id"] for entry in entries])
    print(f"Deleted {counted(len(entries), 'game')}.")


@app.command(context_settings=AN_ID_MAY_START_WITH_A_HYPHEN)
def invite(match: str, seat: str, data: Data = None) -> None:
    """Issue a seat again. Whoever opens the link gets its secrets, so send it to its player alone."""
    with _opened(data) as store:
        people, players = People(store.database), _match(store, match).seating.players
        places = [player.place for player in players if player.is_claimed or player.invitation]
        if seat not in places:
            raise unknown("person's seat", seat, places)
        address = people.fact("address") or f"http://127.0.0.1:{DEFAULT_PORT}"
        print(f"{address}/play/{match}#invite={people.reissue(match, seat)}")
