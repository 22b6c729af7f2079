"""SIGKILL at random moments of a busy run. `KILLS=200` makes it the full run."""

import asyncio
import os
import random
import re
import shutil
import signal
import sqlite3
from contextlib import closing, suppress
from itertools import count

from bot.rules.newearth.campaign import MINUTE
from bot.rules.newearth.undo import played
from bot.sandbox import Impossible, Sandbox
from bot.store import games
from bot.store.database import open_store

KILLS = int(os.environ.get("KILLS", "2"))


class Run:
    """Three servers at play at once. It remembers what their users were shown."""

    def __init__(self, discord):
        self.discord, self.em, self.numbers = discord, discord.add_user("EM", manager=True), count(1)
        self.making, self.waiting, self.fighting = (discord.add_server(name).add_channel("table") for name in "ABC")
        self.names, self.minutes, self.minutes_asked, self.shown = set(), 0, 0, 0

    async def make_characters(self):
        while True:
            player = self.discord.add_user(f"Player {next(self.numbers)}")
            for _ in range(20):
                name = f"Pat {next(self.numbers)}"
                reply = await self.act(player, self.making, "character new", template="Mage", name=name)
                assert name in reply.text
                self.names.add(name)

    async def pass_time(self):
        while True:
            self.minutes_asked += 1
            assert "Time passes" in (await self.act(self.em, self.waiting, "em time", minutes=1)).text
            self.minutes += 1

    async def fight(self):
        while True:
            if "There is no fight" in (await self.act(self.em, self.fighting, "combat next")).text:
                await self.act(self.em, self.fighting, "combat start")
            elif "needs two sides" in self.fighting.messages[-1].text:
                for side in ("Reds", "Blues"):
                    await self.act(self.em, self.fighting, "combat add", template="Officer", count=3, side=side)

    async def act(self, user, channel, command, /, **options):
        reply = await self.discord.slash(user, channel, command, **options)
        await self.discord.until(lambda: not reply.thinking or reply.excused, 60)
        if not reply.answered or reply.thinking or (reply.deferred and reply.excused):
            raise Impossible("The bot was killed first.")
        if reply.deferred:
            await self.discord.until(lambda: reply.text != "Done." or self.process.ended.done(), 60)
            if reply.text == "Done.":
                raise Impossible("The bot was killed first.")
        assert "bug" not in reply.text
        self.shown += 1
        return reply

    async def play_until_killed(self, seconds):
        async def table(play):
            with suppress(Impossible):
                await play()

        before = self.shown
        tables = asyncio.gather(*map(table, [self.make_characters, self.pass_time, self.fight]))
        await self.discord.until(lambda: self.shown > before + 5 or tables.done(), 60)
        await asyncio.sleep(seconds)
        self.process.kill()
        await tables
        assert await self.process.wait() == -signal.SIGKILL

    async def check(self, store):
        game = await game_in(store, self.making)
        listed = {key: name for roster in game.rosters.values() for key, name in roster.names.items()}
        assert listed == {key: character.sheet.name for key, character in game.characters.items()}
        assert self.names <= set(listed.values())

        clock = (await game_in(store, self.waiting)).campaign.world.clock
        assert self.minutes * MINUTE <= clock <= self.minutes_asked * MINUTE
        self.minutes = self.minutes_asked = clock // MINUTE
        if clock:
            assert (await last_snapshot(store, self.waiting)).world[1].clock == clock

        game, server = await game_in(store, self.fighting), self.fighting.server.id
        fight = game.fights.get(self.fighting.id)
        assert {fighter.key for fighter in (fight.fighters if fight else [])} == set(game.characters)
        if fight:
            log = await games.read_log(store, server, server, self.fighting.id, fight.id)
            assert log[len(log) - len(fight.story) :] == fight.story
            for key, (_, after) in (await last_snapshot(store, self.fighting)).characters.items():
                assert played(after) == played(game.characters.get(key))
        self.check_the_round_shown(fight)

    def check_the_round_shown(self, fight):
        """A tracker's buttons name its question, and tickets only rise."""
        tickets = [
            int(found[1])
            for message in self.fighting.messages
            for control in message.controls
            if (found := re.fullmatch(r"next:(\d+)", control.custom_id))
        ]
        if fight and tickets:
            assert max(tickets) <= max(fight.id, fight.stack.ticket)


async def game_in(store, channel):
    return games.open_game(store, await store.read(channel.server.id), channel.server.id, channel.id)


async def last_snapshot(store, channel):
    return await games.take_snapshot(store, await store.read(channel.server.id), channel.server.id, channel.id)


async def test_a_kill_loses_nothing_that_was_shown_and_leaves_nothing_half_done(tmp_path):
    moments, live, copy = random.Random(1), tmp_path / "live", tmp_path / "copy"
    async with Sandbox(quiet=0, deadline=30) as discord:
        run = Run(discord)
        for kill in range(KILLS):
            run.process = await discord.spawn(env={"NEWEARTH_DATABASE": live / "games.db"})
            if not kill:
                for channel in (run.waiting, run.fighting):
                    await run.act(run.em, channel, "campaign em", user=run.em)
            await run.play_until_killed(moments.uniform(0, 0.3))
            assert "Traceback" not in run.process.log

            # A copy is checked, so that it is the next bot that recovers the real one.
            shutil.rmtree(copy, ignore_errors=True)
            shutil.copytree(live, copy)
            with closing(sqlite3.connect(copy / "games.db")) as database:
                assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            async with open_store(copy / "games.db") as store:
                await run.check(store)
    assert run.names
    assert run.minutes
    print(f"{KILLS} kills among {run.shown} answered commands")
