"""The database's layout. A change is a new entry in MIGRATIONS; released entries never change."""

import sqlite3
from contextlib import closing
from pathlib import Path

from fogline.base.errors import InvalidInput

APPLICATION_ID = 0x464F474C  # "FOGL"
SECONDS_TO_WAIT = 1  # for another program's lock, during which no other game can be stored
MIGRATIONS = [
    """
    CREATE TABLE matches (id TEXT PRIMARY KEY, made TEXT NOT NULL, terms TEXT NOT NULL);
    CREATE TABLE heads (
        match TEXT PRIMARY KEY REFERENCES matches,
        bot_due INTEGER NOT NULL,
        summary TEXT NOT NULL,
        seating TEXT NOT NULL,
        head TEXT NOT NULL
    );
    CREATE TABLE steps (
        match TEXT REFERENCES matches, number INTEGER, played TEXT NOT NULL, PRIMARY KEY (match, number)
    );
    CREATE TABLE positions (
        match TEXT REFERENCES matches,
        after INTEGER,
        state_version INTEGER NOT NULL,
        state TEXT NOT NULL,
        PRIMARY KEY (match, after)
    );
    CREATE TABLE chat (
        match TEXT REFERENCES matches, number INTEGER, line TEXT NOT NULL, PRIMARY KEY (match, number)
    );
    """,
    """
    ALTER TABLE heads ADD COLUMN listed INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE heads ADD COLUMN changed REAL NOT NULL DEFAULT 0;
    UPDATE heads SET changed = CAST(strftime('%s', 'now') AS REAL);
    CREATE INDEX lobby ON heads (listed) WHERE listed;
    CREATE TABLE players (id TEXT PRIMARY KEY, name TEXT NOT NULL);
    CREATE TABLE keys (hash TEXT PRIMARY KEY, player TEXT REFERENCES players);
    CREATE INDEX keys_by_player ON keys (player);
    CREATE TABLE holdings (match TEXT REFERENCES matches, player TEXT, PRIMARY KEY (match, player));
    CREATE INDEX holdings_by_player ON holdings (player);
    CREATE TABLE reissues (
        match TEXT REFERENCES matches, place TEXT, invitation TEXT NOT NULL, PRIMARY KEY (match, place)
    );
    CREATE TABLE subscriptions (
        endpoint TEXT PRIMARY KEY, player TEXT NOT NULL REFERENCES players, keys TEXT NOT NULL
    );
    CREATE INDEX subscriptions_by_player ON subscriptions (player);
    CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    """,
]


def connect(path: Path, may_migrate: bool = True) -> sqlite3.Connection:
    """Opens the database and brings it up to date. A newer or foreign one is refused untouched."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        database = sqlite3.connect(_private(path), timeout=SECONDS_TO_WAIT, check_same_thread=False)
        try:
            _bring_up_to_date(database, path, may_migrate)
        except BaseException:
            database.close()
            raise
    except (OSError, sqlite3.Error) as error:
        raise InvalidInput(f"Cannot open the games in {path}: {error}.") from None
    return database


def _private(path: Path) -> Path:
    """A new file is its owner's alone, for it will hold every side's secrets."""
    if not path.exists():
        path.touch(mode=0o600)
    return path


def _bring_up_to_date(database: sqlite3.Connection, path: Path, may_migrate: bool) -> None:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    (owner,) = database.execute("PRAGMA application_id").fetchone()
    if owner != APPLICATION_ID and database.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise InvalidInput(f"{path} is some other program's database. Choose another folder with --data.")
    if version > len(MIGRATIONS):
        raise InvalidInput(
            f"{path} was written by a newer fogline, in schema {version}, and this one reads up to "
            f"schema {len(MIGRATIONS)}. Upgrade fogline to open it. Nothing was changed."
        )
    if version < len(MIGRATIONS) and not may_migrate:
        raise InvalidInput(f"An older fogline is serving {path}. Stop it first, so that it can be upgraded.")
    if 0 < version < len(MIGRATIONS):
        with closing(sqlite3.connect(_private(path.with_suffix(f".schema-{version}.backup")))) as backup:
            database.backup(backup)
    database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")
    database.execute("PRAGMA fullfsync = ON")  # or macOS leaves a commit in the drive's cache
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        marks = f"PRAGMA user_version = {number}; PRAGMA application_id = {APPLICATION_ID};"
        database.executescript(f"BEGIN; {script} {marks} COMMIT;")
