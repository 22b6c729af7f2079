"""Pydantic fields that take values as people type them, for the models that `yamlfile` reads.

    class Pet(Entries):
        name: Annotated[str, name()]
        legs: Annotated[int, whole(0, 100)] = 4
        tricks: Annotated[list[Annotated[str, name(50)]], several(10)] = []

A validator reports a mistake by raising `ValueError` with a sentence for the user.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, ClassVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    HttpUrl,
    ValidationError,
    WrapValidator,
    model_validator,
)
from pydantic_core import ErrorDetails, InitErrorDetails

from bot.rules import names
from bot.rules.errors import Refused

type Place = tuple[str | int, ...]
type Handler = Callable[[Any], Any]

LONGEST_LINK = 2048
LONGEST_KEY = 200  # `names.fold` remembers what it is given, so it is given nothing longer.
REPEATED = "This is given twice. Keep one."
_WHOLE = r"([+-]?) ?([1-9]\d{0,2}(?:,\d{3}){1,2}|\d{1,9})(?:[.,]00?)?"
_NOTHING = ("none", "n/a", "-", "–", "—")
_FLAGS = dict.fromkeys(("yes", "y", "true", "on", "1"), True) | dict.fromkeys(("no", "n", "false", "off", "0"), False)


class RunOn(str):
    """Unquoted text that YAML joined from several lines. In a list, it is items that lost their dashes."""


def brief(text: str) -> str:
    """Enough of what was typed to find it again, on one line."""
    shown = "".join(c if c.isprintable() else " " for c in text[:41])
    return shown if len(shown) <= 40 else shown[:39] + "…"


def explain(error: ErrorDetails) -> str:
    return "This is missing." if error["type"] == "missing" else error["msg"].removeprefix("Value error, ")


def is_blank(value: object) -> bool:
    if isinstance(value, Mapping):
        return all(map(is_blank, value.values()))
    if isinstance(value, list | tuple):
        return all(map(is_blank, value))
    return value is None or (isinstance(value, str) and not value.strip())


def says_nothing(value: object) -> bool:
    """`none` or `n/a`, as the books print an empty column."""
    return isinstance(value, str) and value.strip().casefold() in _NOTHING


def scalar(value: object) -> str:
    if isinstance(value, Mapping | list | tuple):
        raise ValueError("This needs a single value. Put quotes around text that holds a colon or brackets.")
    return str(value).strip()


def tidy(value: object, longest: int = names.LONGEST_NAME) -> str:
    # YAML reads an unquoted `- Phobia: Spiders` as a mapping.
    if isinstance(value, Mapping) and len(value) == 1 and isinstance(rest := next(iter(value.values())), str):
        value = f"{next(iter(value))}: {rest}"
    try:
        return names.tidy(scalar(value), longest)
    except Refused as refusal:
        raise ValueError(refusal.message.replace("A name", "This")) from refusal


def pick(typed: str, options: Iterable[str]) -> str:
    """The option that was typed, in its own spelling."""
    if (found := names.match(typed := typed[:LONGEST_KEY], options := list(options))) is not None:
        return found
    if near := names.suggest(typed, options, 2):
        raise ValueError(f"“{brief(typed)}” isn't known here. Did you mean {' or '.join(near)}?")
    hint = f"Choose from: {', '.join(options)}." if len(options) <= 15 else "Check the spelling."
    raise ValueError(f"“{brief(typed)}” isn't known here. {hint}")


def name(longest: int = names.LONGEST_NAME, known: Iterable[str] = ()) -> BeforeValidator:
    """One line of text. One of the `known` names takes its usual spelling, with no full stop after it."""
    spellings = {names.fold(usual): usual for usual in known}

    def convert(value: object) -> str:
        typed = tidy(value, longest)
        return spellings.get(names.fold(typed.removesuffix(".")), typed)

    return BeforeValidator(convert)


def choice(options: Iterable[str]) -> BeforeValidator:
    """One of these names, or a member of this StrEnum."""
    options = list(options)
    return BeforeValidator(lambda value: pick(scalar(value), options))


def read_whole(value: object, least: int, most: int, unit: str = "") -> int:
    """A whole number: `45`, `045`, `+2`, `−2`, `1,000`. `unit` is a pattern for what may follow it."""
    typed = " ".join(scalar(value).split())
    usual = unicodedata.normalize("NFKC", typed).replace("−", "-").replace("–", "-")
    found = re.fullmatch(rf"{_WHOLE} ?(?:{unit})?", usual, re.IGNORECASE)
    if not found or not least <= (number := int(found[1] + found[2].replace(",", ""))) <= most:
        raise ValueError(f"“{brief(typed)}” should be a whole number from {least:,} to {most:,}.")
    return number


def whole(least: int, most: int, unit: str = "%", *, optional: bool = False) -> BeforeValidator:
    """As `read_whole`. An `optional` number may be `n/a`."""
    return BeforeValidator(
        lambda value: None if optional and says_nothing(value) else read_whole(value, least, most, unit)
    )


def text(longest: int) -> BeforeValidator:
    """Any number of lines."""

    def convert(value: object) -> str:
        lines = ("".join(c for c in line if c == "\t" or unicodedata.category(c) != "Cc") for line in _lines(value))
        if len(kept := "\n".join(line.rstrip() for line in lines).strip()) > longest:
            raise ValueError(f"This can be at most {longest:,} characters long; it has {len(kept):,}.")
        return kept

    return BeforeValidator(convert)


def _lines(value: object) -> list[str]:
    return "\n".join(map(scalar, filter(None, value) if isinstance(value, list) else [value])).splitlines()


def _link(value: object) -> str:
    if says_nothing(value):
        return ""
    typed = scalar(value).removeprefix("<").removesuffix(">")
    advice = f"This should be a link like https://example.com/me.png, of at most {LONGEST_LINK:,} characters."
    try:
        url = HttpUrl(typed)
    except ValidationError as error:
        raise ValueError(advice) from error
    # Discord refuses a whole message if an embed links to a host that is not a full domain name.
    public = re.fullmatch(r"((?!-)[a-z0-9-]{1,63}(?<!-)\.)+([a-z]{2,63}|xn--[a-z0-9-]+)", url.host or "")
    if not public or url.username or url.password or len(typed.split()) > 1 or len(str(url)) > LONGEST_LINK:
        raise ValueError(advice)
    return str(url)


def _flag(value: object) -> bool:
    if (flag := _FLAGS.get(scalar(value).casefold())) is None:
        raise ValueError(f"“{brief(scalar(value))}” should be yes or no.")
    return flag


Link = Annotated[str, BeforeValidator(_link)]
Flag = Annotated[bool, BeforeValidator(_flag)]


def _gather(handler: Handler, value: object, typed: Mapping[Any, Any], mistakes: list[tuple[Place, str]]) -> Any:
    """Validates the rest too, so that all mistakes are named at once, each at its key or position as `typed`."""
    try:
        result = handler(value)
    except ValidationError as error:
        for found in error.errors():
            place = found["loc"]
            mistakes.append(((typed.get(place[0], place[0]), *place[1:]) if place else (), explain(found)))
    if mistakes:
        details = [InitErrorDetails(type="value_error", loc=at, input=None, ctx={"error": why}) for at, why in mistakes]
        raise ValidationError.from_exception_data("file", details)
    return result


def _keyed(value: object, handler: Handler, spell: Handler, most: int, required: Iterable[str] = ()) -> Any:
    value = {} if says_nothing(value) else value
    if not isinstance(value, Mapping):
        raise ValueError("This needs entries like “name: value”, one to a line, with a space after each colon.")
    entries = {str(key): item for key, item in value.items() if not is_blank(item)}
    if len(entries) > most:
        raise ValueError(f"There can be at most {most} of these; there are {len(entries):,}.")
    typed: dict[str, str] = {}
    seen: set[str] = set()
    mistakes: list[tuple[Place, str]] = []
    for key in entries:
        try:
            usual = spell(key)
        except ValueError as error:
            mistakes.append(((key,), str(error)))
            continue
        if names.fold(usual) in seen:
            mistakes.append(((key,), REPEATED))
        else:
            seen.add(names.fold(usual))
            typed[usual] = key
    if missing := [key for key in required if key not in typed]:
        mistakes.append(((), f"These are missing: {', '.join(missing)}."))
    return _gather(handler, {usual: entries[key] for usual, key in typed.items()}, typed, mistakes)


def table(keys: BeforeValidator, most: int = 200, required: Iterable[str] = ()) -> WrapValidator:
    """A mapping whose keys are a `name(...)` or a `choice(...)`."""
    spell: Any = keys.func
    return WrapValidator(lambda value, handler: _keyed(value, handler, spell, most, required))


def several(most: int, *, unique: bool = False) -> WrapValidator:
    """A list, or names on one line with commas between. `unique` compares the items, or their `name` entries."""

    def convert(value: object, handler: Handler) -> Any:
        if any(isinstance(item, RunOn) for item in (value if isinstance(value, list) else [value])):
            raise ValueError("Put each of these on its own line after “- ”, with the dashes lined up.")
        if isinstance(value, str):
            value = [] if says_nothing(value) else re.split(r"\n|,(?![^(),]*\))", value)
        items = value if isinstance(value, list | tuple) else [value]
        kept = {index: item for index, item in enumerate(items) if not is_blank(item)}
        if len(kept) > most:
            raise ValueError(f"There can be at most {most} of these; there are {len(kept):,}.")
        labels = {index: _label(item) for index, item in kept.items()} if unique else {}
        mistakes: list[tuple[Place, str]] = [
            ((index,), "This name is already in the list. Remove one, or rename it.")
            for position, (index, label) in enumerate(labels.items())
            if label and label in list(labels.values())[:position]
        ]
        return _gather(handler, list(kept.values()), dict(enumerate(kept)), mistakes)

    return WrapValidator(convert)


def _label(item: object) -> str:
    if isinstance(item, Mapping) and (key := names.match("name", map(str, item))):
        item = item[key]
    try:
        return names.fold(tidy(item, LONGEST_KEY).removesuffix("."))
    except ValueError:
        return ""  # The item's own field says what is wrong with it.


class Entries(BaseModel):
    """A mapping with fixed keys, typed in any case or spacing. Empty entries are ignored; unknown ones are not."""

    model_config = ConfigDict(frozen=True, defer_build=True)
    other_spellings: ClassVar[Mapping[str, str]] = {}  # Such as {"armor": "armour"}.

    @model_validator(mode="wrap")
    @classmethod
    def _forgive(cls, value: object, handler: Handler) -> Any:
        def spell(key: str) -> str:
            other = names.match(key, cls.other_spellings)
            return cls.other_spellings[other] if other else pick(key, cls.model_fields)

        return _keyed(value, handler, spell, most=100)
