"""Random play in two channels, with undo mixed in. After every move the stored game must be whole."""

import logging
import random
import re

import msgspec
import pytest

from bot.rules.newearth.samples import SAMPLES
from bot.rules.newearth.sheetfile import write_sheet
from bot.rules.newearth.steps import Question
from bot.rules.newearth.undo import played
from bot.sandbox import File
from bot.store import games
from tests.club import open_club
from tests.table.fights import make_party, tracker

SEEDS, MOVES = range(3), 200
CONDITIONS = ("bleeding", "berserk", "prone", "unconscious", "immobilised", "dead", "cursed")


async def game_of(club):
    return games.open_game(club.bot.store, await club.bot.store.read(club.server.id), club.server.id, 0)


async def state_of(club):
    """All that undo covers. Undo renews tickets and deadlines, so those are left out."""
    game = await game_of(club)
    state = {("world", field): value for field, value in msgspec.structs.asdict(game.campaign.world).items()}
    for channel, fight in game.fights.items():
        fight.round_id = fight.stack.ticket = fight.deadline = 0
        state["fight", channel] = fight
    return state | {("character", key): played(character) for key, character in game.characters.items()}


def differences(one, other):
    return {key for key in one.keys() | other.keys() if one.get(key) != other.get(key)}


def trackers_in(channel):
    """A question outside a fight names its character where the fight's own has 0."""
    public = (message for message in channel.messages if not (message.deleted or message.private))
    return [m for m in public if any(re.match(r"begin:|next:|answer:\d+:0:", each.custom_id) for each in m.controls)]


class Fuzzer:
    def __init__(self, club, seed):
        self.club, self.discord, self.random = club, club.discord, random.Random(seed)
        self.channels = [club.channel, club.server.add_channel("inn")]
        self.history = {channel.id: [] for channel in self.channels}  # The states before and after each action.
        self.undone = 0

    async def move(self):
        channel, before, depth = self.random.choice(self.channels), await state_of(self.club), await self.snapshots()
        if self.random.random() < 0.2:
            user = self.club.em if self.random.random() < 0.8 else self.random.choice(self.club.players)
            await self.discord.slash(user, channel, "undo")
            if await self.snapshots() != depth:
                self.check_undo(channel, before, await state_of(self.club))
            else:
                assert await state_of(self.club) == before
        else:
            moves = {self.press: 10, self.line_up: 5, self.act: 4, self.rule: 4, self.keep: 1, self.reach_deadline: 1}
            await self.random.choices(list(moves), list(moves.values()))[0](channel, await game_of(self.club))
            after, added = await state_of(self.club), await self.snapshots() - depth
            for _, where in added:
                self.history[where].append((before, after))
            assert added or not any(key in before and key in after for key in differences(before, after))
        await self.check_whole()

    async def snapshots(self):
        return set(await self.club.bot.store.query("SELECT id, channel FROM snapshots"))

    def check_undo(self, channel, before_undo, after_undo):
        before, after = self.history[channel.id].pop()
        changed = differences(before, after)
        assert differences(before_undo, after_undo) <= changed
        for key in changed:
            if key == ("world", "clock"):
                assert after_undo[key] == before_undo[key] - (after[key] - before[key])
            elif before_undo.get(key) == after.get(key) and (key in before or key[0] == "fight"):
                assert after_undo.get(key) == before.get(key)
        self.undone += 1

    async def check_whole(self):
        game = await game_of(self.club)
        seats = [(fighter.key, channel) for channel, fight in game.fights.items() for fighter in fight.fighters]
        assert sorted(seats) == sorted((key, each.fight) for key, each in game.characters.items() if each.fight)
        assert all(each.fight for each in game.characters.values() if each.copy)
        assert not (game.campaign.world.sunlight and game.campaign.world.darkness)
        shown = [message for channel in self.channels for message in channel.messages if not message.deleted]
        controls = " ".join(control.custom_id for message in shown for control in message.controls)
        for holder in (*game.fights.values(), *game.characters.values()):
            if isinstance(holder.stack.top, Question):
                assert f"answer:{holder.stack.ticket}:" in controls
        for channel in self.channels:
            fight, live = game.fights.get(channel.id), trackers_in(channel)
            assert len(live) == bool(fight and not fight.secret)
            for message in live:
                wanted = fight.stack.ticket if fight.stack.steps else fight.id
                assert any(str(wanted) in control.custom_id for control in message.controls)

    def anyone(self, game):
        """A character's name, and who plays them."""
        character = self.random.choice(list(game.characters.values()))
        return character.sheet.name, next((u for u in self.club.players if u.id == character.owner), self.club.em)

    async def press(self, channel, game):
        """Any recent control, whether or not it is still good, mostly by someone whom its message names."""
        recent = [message for message in channel.messages[-6:] if message.controls and not message.deleted]
        if not recent:
            return
        message = self.random.choice([*recent, *[tracker(channel) or recent[-1]] * 4])
        named = [user for user in self.club.players if f"<@{user.id}>" in message.content]
        user = message.viewer or self.random.choice([*named * 3, self.club.em, self.random.choice(self.club.players)])
        control = self.random.choice([control for control in message.controls if not control.disabled])
        if control.is_button:
            await self.discord.press(user, message, control.custom_id)
        elif control.options:
            await self.discord.choose(user, message, self.random.choice(control.options), menu=control.custom_id)

    async def line_up(self, channel, game):
        em, pick = self.club.em, self.random.choice
        name, player = self.anyone(game)
        if channel.id not in game.fights:
            user, options = pick([(em, {})] * 3 + [(em, {"ambush": True}), (player, {})])
            await self.discord.slash(user, channel, "combat start", **options)
            return
        user, command, options = pick([
            *[(player, "join", {"character": name}), (em, "add", {"template": pick([*SAMPLES, "Ogre"])})] * 3,
            *[(em, "next", {})] * 3, (em, "auto", {"rounds": 3}), (em, "timer", {"hours": pick([0, 1, 1])}),
            (player, "leave", {"character": name}), (em, "remove", {"combatant": name}), (em, "end", {}),
            (player, "status", {}), (player, "log", {}),
        ])  # fmt: skip
        await self.discord.slash(user, channel, f"combat {command}", **options)

    async def act(self, channel, game):
        (name, player), (target, _), pick = self.anyone(game), self.anyone(game), self.random.choice
        command, options = pick([
            ("attack", {"target": target}), ("cast", {"spell": "Fire Bolt", "target": target}),
            ("psi", {"power": "Telepathy"}), ("act", {"action": pick(["wait", "flee", "first aid", "reload"])}),
            ("orders", {"repeat": pick([True, False]), "defence": pick(["ask me", "none"])}), ("rest", {"hours": 2}),
            ("roll", {"what": pick(["Flashbacks", "Phobia"]), "secret": pick([True, False])}),
        ])  # fmt: skip
        await self.discord.slash(player, channel, command, character=name, **options)

    async def rule(self, channel, game):
        who, pick = {"character": self.anyone(game)[0]}, self.random.choice
        condition = pick(CONDITIONS)
        command, options = pick([
            ("em damage", who | {"stun": pick([3, 12, 200]), "wounds": pick([0, 1, 4])}),
            *[("em heal", who | {"restore": True})] * 2,
            ("em condition", who | {"condition": condition, "modifier": 40 * (condition == "bleeding")}),
            ("em scene", pick([{"sunlight": True}, {"darkness": pick([10, 20])}, {"new": True}])),
            ("em time", pick([{"hours": 5}, {"new_day": True}])), ("em check", {"what": "Intuition"}),
            ("campaign rules", {pick(["confirm_deaths", "declare_in_any_order"]): pick([True, False])}),
        ])  # fmt: skip
        await self.discord.slash(self.club.em, channel, command, **options)

    async def keep(self, channel, game):
        """Makes, gives away, deletes or rewrites a character."""
        (name, player), other = self.anyone(game), self.random.choice(self.club.players)
        match self.random.choice(["new", "give", "delete", "edit"]):
            case "give":
                await self.discord.slash(player, channel, "character give", character=name, player=other)
            case "delete" if len(game.rosters) > 2:
                asked = await self.discord.slash(player, channel, "character delete", character=name)
                if asked.message.controls:
                    await self.discord.press(player, asked, "Delete")
            case "edit":
                sample = self.random.choice(list(SAMPLES.values()))
                sheet = File("sheet.yaml", write_sheet(msgspec.structs.replace(sample, name=name)).encode())
                await self.discord.slash(player, channel, "character import", file=sheet, overwrite=True)
            case _:
                await self.discord.slash(other, channel, "character new", template=self.random.choice(list(SAMPLES)))

    async def reach_deadline(self, channel, game):
        store, server = self.club.bot.store, self.club.server.id
        if channel.id in game.fights and game.fights[channel.id].deadline:
            async with store.change(server) as documents:
                games.open_game(store, documents, server, channel.id).fights[channel.id].deadline = 1
            timer = self.club.bot.get_cog("Timer")
            await timer.look()
            await self.discord.until(lambda: not timer.firing)


@pytest.mark.parametrize("seed", SEEDS)
async def test_undo_amid_any_play_puts_back_what_was_stored_and_breaks_nothing(tmp_path, caplog, seed):
    async with open_club(tmp_path / "games.db", seed) as club:
        fuzzer = Fuzzer(club, seed)
        await make_party(club, "Mage", "Psi", *fuzzer.random.sample(list(SAMPLES), 2))
        await club.slash(club.em, "character new", template="Pugilist", name="Ogre", npc=True)
        for _ in range(MOVES):
            await fuzzer.move()
            assert not [record for record in caplog.records if record.levelno >= logging.ERROR]

    assert fuzzer.undone
