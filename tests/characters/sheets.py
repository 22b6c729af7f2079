"""Shortcuts for tests that keep characters."""

from bot.rules.newearth.sheet import STATS
from bot.sandbox import File

AVERAGE = "stats: {" + ", ".join(f"{stat}: 50" for stat in STATS) + "}\n"


async def appoint(club):
    await club.slash(club.em, "campaign em", user=club.em)


async def new(club, user, template, **options):
    return await club.slash(user, "character new", template=template, **options)


async def load(club, user, text, **options):
    data = text if isinstance(text, bytes) else text.encode()
    return await club.slash(user, "character import", file=File("sheet.yaml", data), **options)


async def exported(club, user, **options):
    (data,) = (await club.slash(user, "character export", **options)).files.values()
    return data.decode()


async def offered(club, user, command, option):
    return list((await club.discord.autocomplete(user, club.channel, command, option, "")).choices)


def labels(reply):
    return [control.label for control in reply.message.controls]


def boxes(form):
    return {box.label: box.data.get("value") or "" for box in form.modal.inputs}
