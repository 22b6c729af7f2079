"""What goes into an export: a user's own data, or for its EM a whole campaign."""

from collections.abc import Iterator
from itertools import groupby

from bot.rules.errors import Refused
from bot.rules.marvel.team import Saved
from bot.rules.newearth.campaign import Campaign
from bot.rules.newearth.character import Character
from bot.rules.newearth.events import Event
from bot.rules.roster import NPCS
from bot.store import holdings
from bot.store.database import Store
from bot.store.documents import Damaged, Documents, decode
from bot.store.notes import Note
from bot.ui.archive import Entry
from cogs.macros import macros_in

MOST_LOG_BYTES = 32 * 2**20  # As stored. It bounds the time and memory of one export.
WITHOUT_LOGS = "Run it again with logs:False. /combat log gives a channel's latest fight."


class Export:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.entries: list[Entry] = []
        self.damaged = 0  # Records that had to be left out.

    async def add_user(self, user: int) -> None:
        macros = macros_in(await self._store.read(user))
        self.damaged += len(macros.damaged())
        own: dict[str, object] = {"saved rolls": next((each.rolls for each in macros.values()), None)}
        again: list[str] = []
        for shelf in await holdings.shelves_of(self._store, user):
            documents = await self._store.read(shelf)
            sql = "SELECT scope, body FROM notes WHERE shelf = ? AND user = ? ORDER BY id"
            rows = await self._store.query(sql, shelf, user)
            for scope in sorted({*documents.scopes(), *(scope for scope, _ in rows)}):
                notes = list(self._readable([body for within, body in rows if within == scope], Note))
                if scope:
                    self._add_part_in(documents, scope, user, notes)
                else:
                    again += [note.text for note in notes]
        self._add_facts("", "rolls", own | {"kept for Roll again": again})

    def _add_part_in(self, documents: Documents, scope: int, user: int, notes: list[Note]) -> None:
        folder, campaigns = f"campaign-{scope}/", documents.drawer("campaign", scope, Campaign).values()
        facts: dict[str, object] = {
            "you are an EM": any(user in campaign.ems for campaign in campaigns),
            "characters": self._add_sheets(documents, scope, folder, user),
            "secret rolls": [note.text for note in notes if not (note.blind or note.form)],
            "refused edits": [note.form for note in notes if note.form],
        }
        self._add_facts(folder, "details", facts)

    async def add_campaign(self, shelf: int, scope: int, *, logs: bool) -> None:
        documents = await self._store.read(shelf)
        rows = await self._store.query("SELECT body FROM notes WHERE shelf = ? AND scope = ? ORDER BY id", shelf, scope)
        notes = self._readable([body for (body,) in rows], Note)
        facts: dict[str, object] = {
            "campaign": documents.drawer("campaign", scope, Campaign).get(scope),
            "characters": self._add_sheets(documents, scope, "", None),
            "secret rolls": [note.for_em or note.text for note in notes if not note.form],
        }
        self._add_facts("", "details", facts)
        if logs:
            await self._add_logs(shelf, scope)

    async def _add_logs(self, shelf: int, scope: int) -> None:
        ours = "FROM journal WHERE shelf = ? AND scope = ?"
        [(size,)] = await self._store.query(f"SELECT total(length(events)) {ours}", shelf, scope)
        if size > MOST_LOG_BYTES:
            raise Refused(f"This campaign's logs are over the limit of {MOST_LOG_BYTES // 2**20} MB. {WITHOUT_LOGS}")
        rows = await self._store.query(f"SELECT fight, events {ours} ORDER BY fight, id", shelf, scope)
        for number, (_, fight) in enumerate(groupby(rows, lambda row: row[0]), 1):
            actions = self._readable([body for _, body in fight], list[Event])
            self.entries.append(("logs/", f"fight {number:03}", [event for each in actions for event in each]))

    def _add_sheets(self, documents: Documents, scope: int, folder: str, owner: int | None) -> list[object]:
        """One owner's or everyone's. Returns what characters' files do not hold."""
        characters, heroes = documents.drawer("character", scope, Character), documents.drawer("hero", scope, Saved)
        damaged = {*characters.damaged(), *heroes.damaged()}
        self.damaged += len(damaged if owner is None else damaged & holdings.keys_owned(documents, scope, owner))
        for saved in heroes.values():
            if owner in (None, saved.owner):
                self.entries.append((f"{folder}heroes/", saved.hero.name, saved.hero))
        kept = [each for each in characters.values() if owner in (None, each.owner) and not each.copy]
        for each in kept:
            self.entries.append(
                (folder + ("npcs/" if each.owner == NPCS else "characters/"), each.sheet.name, each.sheet)
            )
        return [
            {"name": each.sheet.name, "player": str(each.owner), "condition": each.condition, "orders": each.orders}
            for each in kept
        ]

    def _add_facts(self, folder: str, name: str, facts: dict[str, object]) -> None:
        if kept := {key: value for key, value in facts.items() if value}:
            self.entries.append((folder, name, kept))

    def _readable[T](self, bodies: list[bytes], shape: type[T]) -> Iterator[T]:
        for body in bodies:
            try:
                yield decode(body, shape, "roll or log", "")
            except Damaged:
                self.damaged += 1
