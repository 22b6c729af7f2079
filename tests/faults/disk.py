"""Reaching the database from outside the bot."""

import sqlite3
from contextlib import closing, contextmanager

from bot.store.retention import DAY


def sql(club, statement, *values):
    with closing(sqlite3.connect(club.database, autocommit=True)) as database:
        return database.execute(statement, values).fetchall()


def rows(club, table):
    return sql(club, f"SELECT count(*) FROM {table}")[0][0]


async def offline(club, statement, *values):
    """The bot caches documents, so they are changed while it is stopped."""
    await club.discord.stop()
    sql(club, statement, *values)
    await club.start()
    await club.discord.settle()


async def age(club, table, column, days):
    await offline(club, f"UPDATE {table} SET {column} = {column} - ?", days * DAY)


@contextmanager
def locked(club):
    with closing(sqlite3.connect(club.database, autocommit=True)) as database:
        database.execute("BEGIN IMMEDIATE")
        yield


def every_byte(club):
    return b"".join(file.read_bytes() for file in club.database.parent.glob(f"{club.database.name}*"))
