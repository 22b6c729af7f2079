"""Every command and control, tried by the wrong person."""

import sqlite3
from contextlib import closing

import pytest

import data
from bot.sandbox import File, Impossible
from tests.club import open_club
from tests.table.fights import open_fight, tracker

SECRETS = ("Boss", "Zweihander", "Xenolore", "Semi-Automatic 30", "150/150", "Peripheral Vision", "rolled 23")
BOSS = b"""
name: Boss
stats: {Strength: 50, Agility: 50, Physical Endurance: 50, Intuition: 50, Intelligence: 50, Mental Endurance: 50,
  Persuasion: 50, Popularity: 50, Appearance: 50, Luck: 50, Inner Strength: 50, Occult Endurance: 50}
skills: {Xenolore: 77, Long Blade: 40}
weapons: [{name: Zweihander, skill: Long Blade, damage: 5}]
"""

# What any member may do with what is their own, or is public. Whatever else is in the command tree must be below.
FOR_ANYONE = {
    "help", "rules", "table", "campaign info", "character list", "combat join", "combat status", "combat log",
    "combat start", "macro save", "macro list", "macro delete", "hero new", "hero list", "hero import", "data repair",
}  # fmt: skip


def attempts(club):
    """Each aimed at the real fight, Ada's things or the EM's."""
    for who in ("Ada", "Thug", "Boss"):
        yield from (
            ("roll", {"what": "dodge", "character": who}),
            ("odds", {"what": "dodge", "character": who}),
            ("attack", {"character": who, "target": "Ada"}),
            ("cast", {"spell": "Fire Bolt", "character": who}),
            ("psi", {"power": "Telepathy", "character": who}),
            ("act", {"action": "flee", "character": who}),
            ("orders", {"defence": "none", "character": who}),
            ("rest", {"hours": 8, "character": who}),
            ("combat leave", {"character": who}),
            ("combat join", {"character": who}),
            ("combat remove", {"combatant": who}),
            ("combat add", {"template": who}),
            ("character use", {"character": who}),
            ("character edit", {"character": who}),
            ("character export", {"character": who}),
            ("character give", {"character": who, "player": club.dov}),
            ("character delete", {"character": who}),
            ("em damage", {"character": who, "stun": 5}),
            ("em heal", {"character": who, "restore": True}),
            ("em condition", {"character": who, "condition": "dead"}),
            ("em check", {"what": "dodge", "character": who, "secret": True}),
        )
    yield from (("sheet", {"character": who}) for who in ("Thug", "Boss"))
    yield from ((f"hero {verb}", {"hero": "Comet"}) for verb in ("use", "edit", "export", "delete"))
    yield from (
        ("hero sheet", {"hero": "Nobody"}),
        ("hero feat", {"what": "fighting", "hero": "Comet", "karma": "green"}),
        ("character new", {"template": "Mage", "npc": True}),
        ("character import", {"file": File("mage.yaml", data.read("newearth/characters/mage.yaml")), "npc": True}),
        ("rest", {"hours": 8, "party": True}),
        ("combat add", {"template": "Mage"}),
        ("combat quick", {"name": "Rat"}),
        ("combat timer", {"hours": 1}),
        ("em check", {}),
        ("em check", {"what": "dodge"}),
        ("em scene", {"sunlight": True}),
        ("em time", {"days": 1}),
        ("campaign rules", {"equal_succeeds": True}),
        ("data export", {"campaign": True}),
        *((f"combat {verb}", {}) for verb in ("begin", "next", "auto", "end", "simulate")),
        ("undo", {}),
    )  # fmt: skip


def managing(club):
    return [
        ("campaign em", {"user": club.dov}),
        ("campaign new", {}),
        ("campaign delete", {}),
        ("data erase", {"server": True}),
    ]


def campaign(club):
    with closing(sqlite3.connect(club.database)) as database:
        return [
            database.execute(f"SELECT * FROM {table} WHERE shelf = ?1 AND scope = ?1", (club.server.id,)).fetchall()
            for table in ("documents", "journal", "snapshots", "notes")
        ]


async def set_the_table(club):
    """A real fight, with a copy of every public message that had a control at any time."""
    seen = []
    club.discord.world.watchers.append(lambda message, before: message.deleted or seen.append(message.copy()))
    await open_fight(club, "Psi", initiative=[10, 1])
    await club.slash(club.em, "character import", file=File("boss.yaml", BOSS), npc=True)
    await club.slash(club.ada, "hero new", name="Comet")
    club.dice.rolls += [23]
    await club.slash(club.em, "roll", what="xenolore", character="Boss", secret=True)
    await club.slash(club.em, "em check", what="luck")
    return seen


async def wrong_person(club, who):
    """The user, and the channel from which they reach for Ada's campaign."""
    discord, user, where = club.discord, club.bram, club.channel
    if who == "manager":
        user = discord.add_user("Manager", manager=True)
    elif who == "practice starter":
        await discord.slash(user, club.channel.add_thread("sparring"), "combat start")
    elif who in ("other campaign's EM", "other server's EM"):
        home = (club.server if who == "other campaign's EM" else discord.add_server("Far")).add_channel("home")
        await discord.settle()
        await discord.slash(club.em, home, "campaign new")
        await discord.slash(club.em, home, "campaign em", user=user)
        where = club.channel if who == "other campaign's EM" else home
    return user, where


WRONG = ["player", "practice starter", "manager", "other campaign's EM", "other server's EM"]


@pytest.mark.parametrize("who", WRONG)
async def test_no_command_changes_or_leaks_anything(club, who):
    await set_the_table(club)
    user, where = await wrong_person(club, who)
    before = campaign(club)

    for command, options in [*attempts(club), *([] if who == "manager" else managing(club))]:
        reply = await club.discord.slash(user, where, command, **options)
        shown = reply.text + "".join(file.decode(errors="replace") for file in reply.files.values())
        assert not [secret for secret in SECRETS if secret in shown and secret not in options.values()], command
        assert where is not club.channel or (reply.private and not reply.modal and not reply.files), (command, options)
        assert campaign(club) == before, (command, options)
    for command in ("combat status", "combat log", "character list", "campaign info", "data export"):
        reply = await club.discord.slash(user, where, command)
        shown = reply.text + "".join(file.decode(errors="replace") for file in reply.files.values())
        assert not [secret for secret in SECRETS if secret in shown], command


async def test_every_command_is_tried(club):
    names = {command.qualified_name for command in club.bot.tree.walk_commands() if not hasattr(command, "commands")}

    assert names == FOR_ANYONE | {command for command, _ in [*attempts(club), *managing(club)]}


@pytest.mark.parametrize("who", WRONG[:4])
async def test_no_control_changes_or_leaks_anything(club, who):
    seen = await set_the_table(club)
    user, _ = await wrong_person(club, who)
    pressed = set()

    async def press_everything():
        before = campaign(club)
        for message in [each for each in seen if each.channel is club.channel and not each.private]:
            for control in message.controls:
                if control.disabled or control.label == "Join":
                    continue
                if control.is_button:
                    reply = await club.discord.press(user, message, control.custom_id)
                else:
                    reply = await club.discord.choose(user, message, control.options[0], menu=control.label)
                pressed.add(control.label.split()[0])
                assert reply.private, control
                assert not [secret for secret in SECRETS if secret in reply.text], control
        assert campaign(club) == before

    await press_everything()
    await club.slash(club.ada, "act", action="wait")
    await press_everything()
    club.dice.rolls += [20]
    await club.slash(club.em, "combat next")
    await press_everything()
    assert pressed >= {
        "Begin",
        "Add",
        "Attack…",
        "More",
        "Skip",
        "Auto",
        "Resolve",
        "Redirect",
        "Dodge",
        "Read",
        "Reveal",
        "Roll",
    }


async def test_a_private_panel_stops_working_for_an_em_who_is_dismissed(club):
    await open_fight(club, "Psi", initiative=[10, 1])
    panel = await club.discord.choose(club.em, await club.discord.press(club.em, tracker(club.channel), "More"), "Thug")
    await club.slash(club.em, "campaign em", user=club.em, remove=True)
    before = campaign(club)

    assert "not your character" in (await club.discord.choose(club.em, panel.messages[0], "Flee")).text
    assert campaign(club) == before


async def test_an_npcs_hidden_numbers_change_no_players_odds_or_suggestions(tmp_path):
    views = []
    for foe in ("Officer", "Entrepreneur", "Mage", "Scholar"):
        async with open_club(tmp_path / f"{foe}.db") as club:
            await open_fight(club, "Diplomat", foe=foe, initiative=[10, 1])
            view = [
                (await club.slash(club.ada, "odds", what=what, **options)).text
                for what, options in (("Light Pistol", {"target": "Thug"}), ("dodge", {}))
            ]
            for command in club.bot.tree.walk_commands():
                for option in getattr(command, "parameters", []):
                    for others in ({}, {"character": "Thug"}) if option.autocomplete else ():
                        try:
                            reply = await club.discord.autocomplete(
                                club.ada, club.channel, command.qualified_name, option.name, "", **others
                            )
                        except Impossible, TypeError:
                            continue
                        view.append((command.qualified_name, option.name, list(reply.choices)))
            panel = await club.discord.choose(
                club.ada, await club.discord.press(club.ada, tracker(club.channel), "More"), "Light Pistol"
            )
            views.append([*view, [control.options for control in panel.message.controls]])

    assert len(views[0]) > 60
    assert all(view == views[0] for view in views)
