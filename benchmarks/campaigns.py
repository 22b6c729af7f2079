"""Servers to play in, and their databases. These are written by the bot's own rules and store, before it starts."""

from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from itertools import cycle, islice

from msgspec.structs import replace

from benchmarks.rig import Rig
from bot.client import Bot
from bot.randomness import RandomDice
from bot.rules.newearth import engine
from bot.rules.newearth.actions import campaigns, characters, lineup, opening, pace, rulings
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.deeds import Strike
from bot.rules.newearth.samples import SAMPLES
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.sheet import Damage, Location, Sheet
from bot.sandbox import Channel, User
from bot.store.database import open_store
from bot.store.documents import Documents
from cogs.table import Sitting

PARTY = [SAMPLES[name] for name in ("Survivalist", "Pugilist", "Rogue", "Officer")]
FOE = replace(SAMPLES["Officer"], name="Raider")


def tough(sheet: Sheet) -> Sheet:
    """The same character, but only an instant death can drop them."""
    return replace(sheet, stats=sheet.stats | {"Physical Endurance": 999}, body=dict.fromkeys(Location, 999))


def numbered(sheets: Sequence[Sheet], count: int) -> list[Sheet]:
    return [replace(sheet, name=f"{sheet.name} {n}") for n, sheet in enumerate(islice(cycle(sheets), count), 1)]


@dataclass
class Table:
    """A server with one campaign. Each player has the character at the same place in `party`."""

    channel: Channel
    em: User
    players: list[User]
    party: Sequence[Sheet]
    foe: Sheet

    @property
    def server(self) -> int:
        assert self.channel.server
        return self.channel.server.id


def add_table(rig: Rig, party: Sequence[Sheet] = PARTY, foe: Sheet = FOE) -> Table:
    discord = rig.discord
    players = [discord.add_user(f"Player {number}") for number in range(len(party))]
    channel = discord.add_server("Club").add_channel("table")
    return Table(channel, discord.add_user("EM", manager=True), players, party, foe)


class Scribe:
    """Plays actions at a table as the bot would, all in one transaction."""

    def __init__(self, bot: Bot, documents: Documents, table: Table) -> None:
        self._bot, self.documents, self.table = bot, documents, table

    def play[**P](self, user: User, action: engine.Action[P, object], /, *args: P.args, **options: P.kwargs) -> Scene:
        sitting = Sitting(self._bot, self.documents, self.table.server, self.table.channel.id, user.id)
        engine.play(sitting.scene, action, *args, **options)
        sitting.record()
        return sitting.scene

    def found(self, spares: int = 0) -> None:
        """Names the EM and stores the characters: the party, the foe, and spare NPCs."""
        table = self.table

        def enrol(scene: Scene) -> None:
            campaigns.appoint(scene, table.em.id, remove=False, manager=True)
            scene.is_em = True
            for sheet in [*numbered(list(SAMPLES.values()), spares), table.foe]:
                characters.keep(scene, sheet, npc=True)

        self.play(table.em, enrol)
        for player, sheet in zip(table.players, table.party, strict=True):
            self.play(player, characters.keep, sheet)

    def open_fight(self, foes: int) -> None:
        em = self.table.em
        self.play(em, lineup.start, [self.table.channel.id, self.table.server])
        self.play(em, lineup.bring_party)
        self.play(em, lineup.add, self.table.foe.name, foes)
        self.play(em, opening.begin)

    def fight_on(self, until_round: int) -> None:
        """One default at a time, so that the log has the rows that presses would leave. Then everyone is mended."""
        while (scene := self.play(self.table.em, _press_on)).here.round < until_round:
            self._mend(actor for actor in scene.fighters.values() if not actor.standing)
        self._mend(scene.fighters.values())

    def _mend(self, actors: Iterable[Actor]) -> None:
        for actor in actors:
            self.play(self.table.em, rulings.heal, actor.name, Damage(), restore=True)


def _press_on(scene: Scene) -> None:
    for actor in pace.awaited(scene):
        actor.fighter.last = Strike(scene.foes(actor)[0].key, actor.in_hand.name)
    pace.advance(scene)


type Desk = Callable[[Table], AbstractAsyncContextManager[Scribe]]


@asynccontextmanager
async def writing(rig: Rig) -> AsyncIterator[Desk]:
    bot = Bot(rig.database, RandomDice(1))

    @asynccontextmanager
    async def at(table: Table) -> AsyncIterator[Scribe]:
        async with bot.store.change(table.server) as documents:
            yield Scribe(bot, documents, table)

    async with open_store(rig.database) as bot.store:
        yield at


async def open_tables(rig: Rig, count: int = 1, party: Sequence[Sheet] = PARTY, foe: Sheet = FOE) -> list[Table]:
    """Starts the bot on a new database with this many campaigns."""
    tables = [add_table(rig, party, foe) for _ in range(count)]
    async with writing(rig) as at:
        for table in tables:
            async with at(table) as scribe:
                scribe.found()
    await rig.start()
    return tables


async def long_fight(at: Desk, table: Table, foes: int, rounds: int) -> None:
    """Leaves a fight under way in that round. Its combatants must be tough."""
    async with at(table) as scribe:
        scribe.open_fight(foes)
    for stop in [*range(10, rounds, 10), rounds]:
        async with at(table) as scribe:
            scribe.fight_on(stop)


def copy_log(scribe: Scribe, source: Table, fight: int, rows: int = -1) -> None:
    """Gives a table the log of an old fight, copied from another's: playing a million rows takes too long."""
    scribe.documents.also(
        """INSERT INTO journal (shelf, scope, channel, fight, events)
           SELECT ?1, ?1, ?2, ?3, events FROM journal WHERE shelf = ?4 LIMIT ?5""",
        scribe.table.server, scribe.table.channel.id, fight, source.server, rows,
    )  # fmt: skip
