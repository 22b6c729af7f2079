"""Slash commands as Discord's app fills them in, with the checks that it makes before sending one."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from discord import AppCommandOptionType as Kind

from bot.sandbox.errors import Impossible, Json
from bot.sandbox.limits import LARGEST_FILE, SUBCOMMANDS
from bot.sandbox.messages import File
from bot.sandbox.world import Channel, User

_LARGEST_NUMBER = 2**53 - 1


@dataclass(frozen=True)
class Command:
    """Something a user can run: a top-level command, then any group and subcommand under it."""

    path: tuple[Json, ...]

    @property
    def name(self) -> str:
        return " ".join(node["name"] for node in self.path)

    @property
    def description(self) -> str:
        return str(self.path[-1]["description"])

    @property
    def options(self) -> dict[str, Json]:
        return {option["name"]: option for option in self.path[-1].get("options", ())}

    def data(self, user: User, channel: Channel, values: Mapping[str, object], focused: str | None = None) -> Json:
        """The interaction's data. With `focused`, it is half typed, for autocomplete."""
        top, options = self.path[0], self.options
        self._check_offered(user, channel)
        given = {name: value for name, value in values.items() if name == focused or value not in (None, "")}
        if unknown := given.keys() - options.keys():
            raise Impossible(f"/{self.name} has no option called {min(unknown)}.")
        if focused and not options[focused].get("autocomplete"):
            raise Impossible(f"/{self.name} has no autocomplete for {focused}.")
        missing = [name for name, option in options.items() if option.get("required") and name not in given]
        if missing and not focused:
            raise Impossible(f"/{self.name} needs {' and '.join(missing)}.")
        resolved: Json = {}
        filled: list[Json] = []
        for name, value in given.items():
            option = options[name]
            entry = {"name": name, "type": option["type"]}
            if name == focused:
                entry |= {"value": value, "focused": True}
            elif isinstance(checked := _value(option, value), User | Channel | File):
                entry["value"] = resolve(checked, channel, resolved)
            else:
                entry["value"] = checked
            filled.append(entry)
        for node in reversed(self.path[1:]):
            filled = [{"name": node["name"], "type": node["type"], "options": filled}]
        data = {"id": top["id"], "name": top["name"], "type": 1, "options": filled}
        return data | {"resolved": resolved} if resolved and not focused else data

    def _check_offered(self, user: User, channel: Channel) -> None:
        top = self.path[0]
        contexts = top.get("contexts") or ([0, 1] if top.get("dm_permission", True) else [0])
        if (0 if channel.server else 1) not in contexts:
            raise Impossible(f"/{self.name} is not offered in {'a server' if channel.server else 'a DM'}.")
        needed = top.get("default_member_permissions")
        if channel.server and needed is not None and (not int(needed) or int(needed) & ~user.permissions):
            raise Impossible(f"{user.name} lacks the permissions to see /{self.name}.")


def runnable(nodes: list[Json], above: tuple[Json, ...] = ()) -> Iterator[Command]:
    for node in nodes:
        if below := [option for option in node.get("options", ()) if option["type"] in SUBCOMMANDS]:
            yield from runnable(below, (*above, node))
        else:
            yield Command((*above, node))


def find_command(synced: list[Json], name: str) -> Command:
    words = name.removeprefix("/").split()
    for command in runnable([node for node in synced if [node["name"]] == words[:1]]):
        if command.name.split() == words:
            return command
    raise Impossible(f"There is no command /{' '.join(words)}.")


def resolve(thing: User | Channel | File, here: Channel, resolved: Json) -> str:
    """Describe something that was picked under `resolved`, and return its id."""
    match thing:
        case User():
            kind, data = "users", thing.json()
            if here.server and thing not in here.server.departed:
                member = thing.member_json() | {"permissions": str(thing.permissions)}
                del member["user"]
                resolved.setdefault("members", {})[data["id"]] = member
        case Channel():
            kind, data = "channels", thing.json() | {"permissions": str(thing.bot_permissions.value)}
        case File():
            kind, data = "attachments", thing.host(here.world)
    resolved.setdefault(kind, {})[data["id"]] = data
    return str(data["id"])


def _value(option: Json, value: object) -> object:
    name = option["name"]
    if choices := option.get("choices"):
        for choice in choices:
            if str(value).casefold() in (choice["name"].casefold(), str(choice["value"]).casefold()):
                return choice["value"]
        raise Impossible(f"{name} must be one of: {', '.join(choice['name'] for choice in choices)}.")
    match Kind(option["type"]), value:
        case Kind.string, str(text):
            least, most = option.get("min_length", 1), option.get("max_length", 6000)
            if not least <= len(text.strip()) <= most:
                raise Impossible(f"{name} must be {least} to {most} characters long.")
            return text.strip()
        case (Kind.integer, int(number)) | (Kind.number, int(number) | float(number)) if not isinstance(value, bool):
            if not number >= (least := option.get("min_value", -_LARGEST_NUMBER)):  # `<` would let NaN through.
                raise Impossible(f"{name} must be at least {least}.")
            if number > (most := option.get("max_value", _LARGEST_NUMBER)):
                raise Impossible(f"{name} must be at most {most}.")
            return number
        case Kind.channel, Channel(kind=kind) if kind.value in (option.get("channel_types") or [kind.value]):
            return value
        case (Kind.boolean, bool()) | (Kind.user | Kind.mentionable, User()):
            return value
        case Kind.attachment, Path() as path:
            _check_size(path.name, path.stat().st_size)
            return File(path.name, path.read_bytes())
        case Kind.attachment, File() as file:
            _check_size(file.name, len(file.data))
            return file
        case kind, _:
            raise Impossible(f"{name} takes {'an' if kind.name[0] in 'ai' else 'a'} {kind.name}, not {value!r}.")


def _check_size(name: str, size: int) -> None:
    if size > LARGEST_FILE:
        raise Impossible(f"{name} is larger than Discord's {LARGEST_FILE // 2**20} MiB.")
