"""Setting up and playing fights through the real bot."""

import sqlite3
from contextlib import closing

from bot.rules.newearth.sheetfile import write_sheet
from bot.sandbox import File

PARTY = ("Survivalist", "Officer", "Rogue", "Pugilist")


def tracker(channel):
    """The one live tracker: the only public message with a fight's controls."""
    live = [m for m in channel.messages if not (m.deleted or m.private) and _runs_a_fight(m)]
    return live[-1] if live else None


def trackers(channel):
    """The tracker before each move, until the fight is over."""
    for _ in range(2000):
        if not (live := tracker(channel)):
            return
        yield live
    raise AssertionError(f"The fight is stuck at:\n{live.text}\nafter:\n{channel.messages[-1].text}")


def _runs_a_fight(message):
    return any(control.custom_id.startswith(("begin:", "next:", "answer:")) for control in message.controls)


def labels(message):
    return [control.label for control in message.controls if not control.disabled]


def stored(club):
    """Everything in the database, to show that nothing changed."""
    with closing(sqlite3.connect(club.database)) as database:
        return list(database.iterdump())


async def make_party(club, *samples):
    """Each player's character has the player's name."""
    await club.slash(club.em, "campaign em", user=club.em)
    for player, sample in zip(club.players, samples, strict=False):
        await club.slash(player, "character new", template=sample, name=player.name)


async def open_fight(club, *samples, foe="Officer", count=1, initiative=()):
    """`initiative` scripts the dice: the players', then the foes'."""
    await make_party(club, *samples)
    await club.slash(club.em, "combat start")
    await club.discord.press(club.em, club.channel, "Bring the party")
    await club.slash(club.em, "combat add", template=foe, name="Thug", count=count)
    club.dice.rolls += initiative
    await club.discord.press(club.em, tracker(club.channel), "Begin")
    return tracker(club.channel)


async def duel(club, sample="Diplomat", foe="Officer"):
    """Ada against a Thug. She declares first and acts last."""
    return await open_fight(club, sample, foe=foe, initiative=[10, 1])


async def shoot_at_ada(club):
    """Plays a duel up to Ada's defence against a hit."""
    await club.slash(club.ada, "act", action="wait")
    club.dice.rolls += [20]  # Under the Thug's 30.
    await club.slash(club.em, "combat next")
    return tracker(club.channel)


async def take_turn(discord, channel, users):
    """Does what the tracker asks of whoever it names, by buttons alone. Returns who pressed, and what."""
    live = tracker(channel)
    user, offered = next(user for user in users if f"<@{user.id}>" in live.content), labels(live)
    if "Attack…" in offered:
        if "Same again" in offered and not (await discord.press(user, live, "Same again")).private:
            return user, "declare"
        await discord.choose(user, live, live.controls[0].options[0])
        return user, "declare"
    label = next((label for label in offered if label.endswith("★")), offered[0])
    await discord.press(user, live, label)
    return user, "resolve" if label == "Resolve" else "choice"


def public(club, channel=None):
    return "\n".join(message.text for message in (channel or club.channel).seen_by(club.dov))


async def import_sheet(club, player, sheet):
    file = File("sheet.yaml", write_sheet(sheet).encode())
    assert "Imported" in (await club.slash(player, "character import", file=file)).text
