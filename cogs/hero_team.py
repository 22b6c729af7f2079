"""Loads and saves the heroes of the campaign that a call came from."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.responder import Call
from bot.rules.marvel.team import Saved, Team
from bot.rules.roster import Roster
from bot.store.documents import Documents


def team_in(documents: Documents, scope: int) -> Team:
    return Team(documents.drawer("hero", scope, Saved), documents.drawer("hero roster", scope, Roster))


async def read_team(call: Call) -> Team:
    documents = await call.bot.store.read(call.server)
    return team_in(documents, documents.scope(call.places))


@asynccontextmanager
async def change_team(call: Call) -> AsyncIterator[Team]:
    async with call.bot.store.change(call.server) as documents:
        yield team_in(documents, documents.scope(call.places))
