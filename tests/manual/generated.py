"""The rulings page, from the source of /rules, and the command reference, from what the bot tells Discord."""

from itertools import groupby

from bot.randomness import RandomDice
from bot.rules.newearth.topics import BOOK
from bot.sandbox.commands import runnable
from bot.sandbox.terminal import open_table
from bot.ui.newearth.campaign import HOUSE_RULES
from bot.ui.newearth.entries import chapters, entries


def pages(commands):
    return {"docs/rulings.md": rulings_page(), "docs/commands.md": commands_page(commands)}


async def synced_commands():
    """By full name, such as `combat add`."""
    async with open_table(RandomDice(0)) as table:
        return {command.name: command for command in runnable(table.discord.commands)}


def rulings_page():
    defaults = {option: ruling for entry in entries().values() for option, ruling in entry.topic.house.items()}
    lines = [
        "<!-- Written by `make docs` from data/newearth/rules.yaml. -->",
        "# Rulings and errata",
        "",
        "Where *New Earth: Basic Edition* is clear, the bot follows it. This page is what the bot does where the book",
        "can be read two ways or says nothing. **Ours** marks a rule that we invented. In Discord, `/rules` shows each",
        "rule together with its rulings.",
        "",
        "## House rules",
        "",
        "The EM switches these with `/campaign rules`. All start off.",
        "",
        *_table(("Option", "Off", "On"), [(f"`{name}`", defaults[name], f"{on}.") for name, on in HOUSE_RULES.items()]),
    ]
    for chapter, held in chapters().items():
        rows = [
            (entry.name, "<br>".join([*entry.topic.rulings, *(f"**Ours:** {rule}" for rule in entry.topic.ours)]))
            for entry in held
            if entry.topic.rulings or entry.topic.ours
        ]
        if rows:
            lines += ["", f"## {chapter}", "", *_table(("Topic", "Ruling"), rows)]
    lines += ["", "## Errata"]
    for heading, slips in BOOK.errata.items():
        lines += ["", f"{heading}:", "", *(f"- {slip}" for slip in slips)]
    return "\n".join(lines) + "\n"


def commands_page(commands):
    lines = [
        "<!-- Written by `make docs` from the commands in cogs/. -->",
        "# Commands",
        "",
        "Options in **bold** are required. Discord shows the same descriptions as you type.",
    ]
    # Within a group, commands stay in the order they are written, which is the order they are needed.
    for group, members in groupby(sorted(commands.values(), key=_place), _group):
        rows = [
            (f"`/{each.name}`", each.description, "<br>".join(map(_option, each.options.values()))) for each in members
        ]
        lines += ["", f"## `/{group}`" if group else "## Single commands", ""]
        lines += _table(("Command", "What it does", "Options"), rows)
    return "\n".join(lines) + "\n"


def _group(command):
    return command.name.rpartition(" ")[0]


def _place(command):
    return _group(command), "" if _group(command) else command.name


def _option(option):
    name = f"**`{option['name']}`**" if option.get("required") else f"`{option['name']}`"
    choices = ", ".join(choice["name"] for choice in option.get("choices", ()))
    return f"{name} {option['description']}" + (f" (*{choices}*)" if choices else "")


def _table(headings, rows):
    ruled = [headings, ["---"] * len(headings), *rows]
    return ["| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in ruled]
