"""Discord's limits on what a bot sends. Each check raises the error that Discord would give."""

import re
from collections.abc import Hashable, Iterable, Sized

from discord import AppCommandOptionType, ButtonStyle, ComponentType

from bot.sandbox.errors import ApiError, InvalidForm, Json
from bot.sandbox.messages import File, Message, embed_texts

LARGEST_FILE = 10 * 2**20
LARGEST_REQUEST = 25 * 2**20
SUBCOMMANDS = (AppCommandOptionType.subcommand.value, AppCommandOptionType.subcommand_group.value)


def check_message(body: Json, files: list[File], before: Message | None) -> None:
    _length("content", body.get("content"), 2000)
    _embeds(body.get("embeds") or [])
    _rows(body.get("components") or [])
    _length("attachments", body.get("attachments") or files, 10)
    if any(len(file.data) > LARGEST_FILE for file in files):
        raise ApiError(413, 40005, "Request entity too large", mistake=True)
    allowed = body.get("allowed_mentions") or {}
    for kind in ("users", "roles"):
        _length(f"allowed_mentions.{kind}", allowed.get(kind), 100)
        if kind in allowed.get("parse", ()) and allowed.get(kind):
            raise InvalidForm("allowed_mentions", f'parse:["{kind}"] and {kind}: [ids...] are mutually exclusive.')
    after = (before.json() if before else {}) | body
    shown = [(after.get("content") or "").strip(), *map(after.get, ("embeds", "components", "attachments")), files]
    if not any(shown):
        raise ApiError(400, 50006, "Cannot send an empty message", mistake=True)


def check_modal(modal: Json) -> None:
    _length("custom_id", modal.get("custom_id"), 100, least=1)
    _length("title", modal.get("title"), 45, least=1)
    _length("components", modal.get("components"), 5, least=1)
    ids = []
    for index, label in enumerate(modal["components"]):
        path = f"components.{index}"
        if label["type"] == ComponentType.text_display.value:
            _length(f"{path}.content", label.get("content"), 4000, least=1)
            continue
        if label["type"] != ComponentType.label.value:
            raise InvalidForm(path, "The sandbox takes only labels and text displays in a form.")
        _length(f"{path}.label", label.get("label"), 45, least=1)
        _length(f"{path}.description", label.get("description"), 100)
        item, path = label["component"], f"{path}.component"
        if item.get("disabled"):
            raise InvalidForm(path, "A form cannot hold a disabled component.")
        if item.get("required", True) and item.get("min_values") == 0:
            raise InvalidForm(f"{path}.min_values", "Must be at least 1 when the component is required.")
        _control(path, item)
        ids.append(item["custom_id"])
    _unique("components", ids, "Component custom id")


def check_choices(choices: list[Json], path: str = "choices") -> None:
    _length(path, choices, 25)
    for index, choice in enumerate(choices):
        _length(f"{path}.{index}.name", choice["name"], 100, least=1)
        _length(f"{path}.{index}.value", str(choice["value"]), 100)


def check_commands(commands: list[Json]) -> None:
    _length("commands", commands, 100)
    _unique("commands", (command["name"] for command in commands), "Command name")
    for command in commands:
        if _command(command["name"], command) > 8000:
            raise InvalidForm(command["name"], "Command exceeds maximum size (8000)")


def _command(path: str, node: Json) -> int:
    """Check a command or an option, and count its characters."""
    name, options, choices = node["name"], node.get("options", []), node.get("choices", [])
    if not re.fullmatch(r"[-\w']{1,32}", name) or name != name.lower():
        raise InvalidForm(f"{path}.name", "Command name is invalid")
    _length(f"{path}.description", node.get("description"), 100, least=1)
    _length(f"{path}.options", options, 25)
    _unique(f"{path}.options", (option["name"] for option in options), "Option name")
    required = [bool(option.get("required")) for option in options]
    if required != sorted(required, reverse=True):
        raise InvalidForm(f"{path}.options", "Required options must be placed before non-required options")
    if choices and node.get("autocomplete"):
        raise InvalidForm(path, "An option cannot have both choices and autocomplete")
    _between(f"{path}.max_length", node.get("max_length", 1), 1, 6000)
    check_choices(choices, f"{path}.choices")
    own = len(name) + len(node["description"]) + sum(len(f"{choice['name']}{choice['value']}") for choice in choices)
    return own + sum(_command(f"{path}.{option['name']}", option) for option in options)


def _embeds(embeds: list[Json]) -> None:
    _length("embeds", embeds, 10)
    for index, embed in enumerate(embeds):
        path = f"embeds.{index}"
        _length(f"{path}.title", embed.get("title"), 256)
        _length(f"{path}.description", embed.get("description"), 4096)
        _length(f"{path}.author.name", embed.get("author", {}).get("name"), 256)
        _length(f"{path}.footer.text", embed.get("footer", {}).get("text"), 2048)
        _length(f"{path}.fields", embed.get("fields"), 25)
        for number, item in enumerate(embed.get("fields", ())):
            _length(f"{path}.fields.{number}.name", item["name"], 256)
            _length(f"{path}.fields.{number}.value", item["value"], 1024)
        if not (any(embed_texts(embed)) or "image" in embed or "thumbnail" in embed):
            raise InvalidForm(f"{path}.description", "This field is required")
    if sum(len(text) for embed in embeds for text in embed_texts(embed)) > 6000:
        raise InvalidForm("embeds", "Embed size exceeds maximum size of 6000")


def _rows(rows: list[Json]) -> None:
    _length("components", rows, 5)
    for index, row in enumerate(rows):
        if row["type"] != ComponentType.action_row.value:
            raise InvalidForm(f"components.{index}", "The sandbox takes only action rows in a message.")
        path, items = f"components.{index}.components", row["components"]
        buttons_only = all(item["type"] == ComponentType.button.value for item in items)
        _length(path, items, 5 if buttons_only else 1, least=1)
        for number, item in enumerate(items):
            _control(f"{path}.{number}", item)
    ids = (item["custom_id"] for row in rows for item in row["components"] if "custom_id" in item)
    _unique("components", ids, "Component custom id")


def _control(path: str, item: Json) -> None:
    kind = ComponentType(item["type"])
    if kind is ComponentType.button and item["style"] == ButtonStyle.link.value:
        _length(f"{path}.url", item.get("url"), 512, least=1)
    else:
        _length(f"{path}.custom_id", item.get("custom_id"), 100, least=1)
    if kind is ComponentType.button:
        _length(f"{path}.label", item.get("label"), 80, least=0 if item.get("emoji") else 1)
    elif kind is ComponentType.text_input:
        _between(f"{path}.max_length", longest := item.get("max_length", 4000), 1, 4000)
        _length(f"{path}.value", item.get("value"), longest)
        _length(f"{path}.placeholder", item.get("placeholder"), 100)
    else:
        _length(f"{path}.placeholder", item.get("placeholder"), 150)
        _between(f"{path}.max_values", most := item.get("max_values", 1), 1, 25)
        _between(f"{path}.min_values", item.get("min_values", 1), 0, most)
        if kind is ComponentType.string_select:
            _options(f"{path}.options", item.get("options", []), most)


def _options(path: str, options: list[Json], most_chosen: int) -> None:
    _length(path, options, 25, least=most_chosen)
    _unique(path, (option["value"] for option in options), "Option value")
    if sum(bool(option.get("default")) for option in options) > most_chosen:
        raise InvalidForm(path, f"At most {most_chosen} can be chosen by default.")
    for index, option in enumerate(options):
        _length(f"{path}.{index}.label", option["label"], 100, least=1)
        _length(f"{path}.{index}.value", option["value"], 100, least=1)
        _length(f"{path}.{index}.description", option.get("description"), 100)


def _length(path: str, value: Sized | None, most: int, least: int = 0) -> None:
    if not least <= len(value or ()) <= most:
        span = f"between {least} and {most}" if least else f"{most} or fewer"
        raise InvalidForm(path, f"Must be {span} in length.")


def _between(path: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise InvalidForm(path, f"Must be between {least} and {most}.")


def _unique(path: str, values: Iterable[Hashable], what: str) -> None:
    seen = set()
    for value in values:
        if value in seen:
            raise InvalidForm(path, f"{what} cannot be duplicated: {value}")
        seen.add(value)
