"""The database as a file: claiming it, bringing it up to date and copying it."""

import logging
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from bot.store.schema import APPLICATION_ID, MIGRATIONS

log = logging.getLogger(__name__)

OWNER_ONLY = 0o600  # SQLite gives its -wal and -shm files the database's own mode.

_WRITABLE = "Set NEWEARTH_DATABASE to a file in a folder that you can write to."
_FIXES = {
    sqlite3.SQLITE_BUSY: "Close the program that has it open.",
    sqlite3.SQLITE_CORRUPT: "Restore a backup.",
    sqlite3.SQLITE_FULL: "Free some space on its disk.",
    sqlite3.SQLITE_NOTADB: "Restore a backup, or set NEWEARTH_DATABASE to a different file.",
}


class Unusable(Exception):
    """Why a database cannot be used, with the fix, for the host."""


@contextmanager
def claim(path: Path, migrations: Sequence[str] = MIGRATIONS) -> Iterator[None]:
    """Holds the database for this process alone, migrated. Documents are cached, so a second bot would lose writes."""
    with ExitStack() as stack:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            stack.enter_context(_sole_use(path))
            if not path.exists():
                path.touch(OWNER_ONLY)
            _migrate(path, migrations)
        except (OSError, sqlite3.Error) as error:
            fix = _FIXES.get(getattr(error, "sqlite_errorcode", 0), _WRITABLE)
            raise Unusable(f"The database at {path} cannot be used ({error}). {fix}") from None
        yield


@contextmanager
def _sole_use(path: Path) -> Iterator[None]:
    """An empty database held open for writing is a lock on every platform, and goes when its process does."""
    with closing(sqlite3.connect(f"{path.resolve()}.lock", timeout=0, autocommit=True)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise Unusable(f"Another bot process is using {path}. Stop it first.") from None
        yield


def _migrate(path: Path, migrations: Sequence[str]) -> None:
    with closing(sqlite3.connect(path, autocommit=True)) as database:
        version, application, tables = database.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version, pragma_application_id"
        ).fetchone()
        if tables and application != APPLICATION_ID:
            raise Unusable(f"{path} is another program's database. Set NEWEARTH_DATABASE to a different file.")
        if version > len(migrations):
            raise Unusable(f"{path} was written by a newer version of the bot. Upgrade, or restore a backup.")
        database.execute("PRAGMA journal_mode = WAL")
        if 0 < version < len(migrations):
            copy = path.with_name(f"{path.name}.format-{version}.backup")
            copy.unlink(missing_ok=True)
            backup(path, copy)
            log.info("Migrating the database. A copy of the old one is at %s", copy)
        for number, script in enumerate(migrations[version:], version + 1):
            database.executescript(f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT")


def backup(path: Path, copy: Path) -> None:
    """A consistent copy, even while the bot is running. It never overwrites a file."""
    if not path.is_file():
        raise Unusable(
            f"There is no database at {path}. Run this with the bot's NEWEARTH_DATABASE, or beside its .env."
        )
    try:
        copy.touch(OWNER_ONLY, exist_ok=False)
    except FileExistsError:
        raise Unusable(f"{copy} already exists. Name a new file for the backup.") from None
    except OSError as error:
        raise Unusable(f"{copy} cannot be written ({error.strerror}). Name a file in a folder of yours.") from None
    with ExitStack() as unfinished:
        unfinished.callback(copy.unlink)  # Half a backup would pass for a whole one.
        try:
            with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
                database.execute("VACUUM INTO ?", (copy.resolve().as_uri(),))
        except sqlite3.Error as error:
            raise Unusable(f"{path} could not be copied to {copy} ({error}).") from None
        unfinished.pop_all()
