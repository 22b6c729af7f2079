"""Reads and writes users' YAML. `yamlfields` has the pieces that a file's model is made of."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from textwrap import shorten
from typing import Any

import yaml
from pydantic import BaseModel, ValidationError

from bot.rules.errors import Refused
from bot.rules.yamlfields import LONGEST_KEY, REPEATED, Place, RunOn, brief, explain

LARGEST_FILE = 256 * 1024
DEEPEST = 8
MOST_ENTRIES = 10_000
LONGEST_BLOCK = 1_400

# What to do about the YAML library's commonest complaints.
_ADVICE = {
    "mapping values are not allowed": "Check the indentation, and put quotes around a name or text that holds a colon.",
    "cannot start any token": "Indent with spaces, not tabs, and put quotes around text that starts with a symbol.",
    "tab character": "Indent with spaces, not tabs.",
    "could not find expected ':'": "Each entry needs a colon and then a space, as in “name: Ada”.",
    "end of stream": "A quote is never closed. Was the file cut short?",
    "nesting depth": "It is nested too deeply. Check its brackets.",
}
_GENERAL_ADVICE = "Check the indentation, and put quotes around text that holds punctuation."
_FENCED = re.compile(rb"(\s*+)```\w*+(.*)```", re.DOTALL)
_NO_VALUE = "This has no value. Between braces, put quotes around text that holds a comma."


@dataclass
class Document:
    """Lists, mappings and text, with the line of each and the mistakes found so far."""

    content: Any = None
    lines: dict[Place, int] = field(default_factory=dict)
    mistakes: list[tuple[int, Place, str]] = field(default_factory=list)

    def line(self, place: Place) -> int:
        """The line of an entry or, if it is missing, of what should hold it. 0 if there is none."""
        return next((self.lines[place[:n]] for n in range(len(place), 0, -1) if place[:n] in self.lines), 0)


def read[M: BaseModel](data: bytes, model: type[M]) -> M:
    """What a file holds, or one refusal that names its mistakes."""
    document = parse(data)
    if document.content is None:
        raise Refused("That file is empty. Export a character to see what one looks like.")
    return check(document, model)


def parse(data: bytes, place: Place = ()) -> Document:
    """`place` is where this YAML belongs, if it is only part of a file."""
    if len(data) > LARGEST_FILE:
        raise Refused(f"That file is too large: the limit is {LARGEST_FILE // 1024} KB.")
    if fenced := _FENCED.fullmatch(data.rstrip()):  # Copied from a chat message.
        data = fenced[1] + fenced[2]
    document = Document()
    # Events, because the library's own tree builder recurses in C without a limit and hides repeated keys.
    events = (e for e in yaml.parse(data, yaml.CBaseLoader) if isinstance(e, yaml.NodeEvent | yaml.CollectionEndEvent))
    builder = _Builder(document, events)
    try:
        for event in events:
            content = builder.node(event, place)
            if content is not None and document.content is not None:
                raise Refused(f"A second document starts at line {_line(event)}. Keep each character in its own file.")
            document.content = document.content if content is None else content
    except yaml.reader.ReaderError as error:
        raise Refused("That file isn't text that I can read. Save it as UTF-8 and try again.") from error
    except yaml.MarkedYAMLError as error:
        raise _unreadable(error, data) from error
    return document


def check[M: BaseModel](document: Document, model: type[M]) -> M:
    mistakes = list(document.mistakes)
    try:
        # The context lets one entry be checked against an earlier one.
        result = model.model_validate(document.content, context={})
    except ValidationError as error:
        mistakes += [(document.line(e["loc"]), e["loc"], explain(e)) for e in error.errors()]
    if mistakes:
        raise _listed(mistakes)
    return result


@dataclass
class _Builder:
    document: Document
    events: Iterator[Any]
    entries: int = 0

    def node(self, event: Any, place: Place) -> Any:
        self.entries += 1
        if self.entries > MOST_ENTRIES:
            raise Refused(f"That file has over {MOST_ENTRIES:,} names and values, far more than a character needs.")
        if len(place) > DEEPEST:
            raise Refused(f"Line {_line(event)} is nested more than {DEEPEST} levels deep. Check its brackets.")
        if event.anchor or event.tag:
            raise Refused(
                f"Line {_line(event)} has a YAML alias, anchor or tag, which can't be used here. "
                "Write the value out in full, in quotes if it starts with *, & or !."
            )
        if isinstance(event, yaml.ScalarEvent):
            return _text(event)
        if isinstance(event, yaml.MappingStartEvent):
            return self.mapping(place, in_braces=bool(event.flow_style))
        return self.sequence(place)

    def children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def sequence(self, place: Place) -> list[Any]:
        items = []
        for index, event in enumerate(self.children()):
            self.document.lines.setdefault((*place, index), _line(event))
            items.append(self.node(event, (*place, index)))
        return items

    def mapping(self, place: Place, *, in_braces: bool) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        for event in self.children():
            if not isinstance(event, yaml.ScalarEvent) or len(event.value) > LONGEST_KEY:
                raise Refused(f"Line {_line(event)} needs a short name before its colon, with no alias or brackets.")
            key = self.node(event, place) or event.value
            value = self.node(after := next(self.events), here := (*place, key))
            if in_braces and value is None and not after.value:
                self.document.mistakes.append((_line(event), here, _NO_VALUE))
            if key.startswith("\xa0"):
                raise Refused(f"Line {_line(event)} is indented with non-breaking spaces. Type ordinary ones instead.")
            if entries.get(key) is None:
                entries[key], self.document.lines[here] = value, _line(event)
            elif value is not None:
                self.document.mistakes.append((_line(event), here, REPEATED))
        return entries


def _text(event: Any) -> str | None:
    if event.style:
        return str(event.value)
    if event.value in ("", "~", "null"):
        return None
    return RunOn(event.value) if event.end_mark.line > event.start_mark.line else str(event.value)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _unreadable(error: yaml.MarkedYAMLError, data: bytes) -> Refused:
    problem = error.problem or ""
    advice = next((advice for words, advice in _ADVICE.items() if words in problem), _GENERAL_ADVICE)
    if ":\xa0".encode() in data:
        advice = "A colon has a non-breaking space after it. Type ordinary spaces instead."
    # An unfinished key or quote is noticed only on a later line.
    unfinished = "could not find" in problem or "end of stream" in problem
    mark = error.context_mark if unfinished else error.problem_mark
    return Refused(f"I can't read the YAML at line {mark.line + 1 if mark else 1}. {advice}", problem)


def _listed(mistakes: list[tuple[int, Place, str]]) -> Refused:
    rows: list[str] = []
    for line, place, message in sorted(mistakes, key=lambda mistake: mistake[0]):
        path = " > ".join(brief(part) if isinstance(part, str) else f"item {part + 1}" for part in place)
        where = ", ".join(filter(None, [f"Line {line}" if line else "", path])) or "The file"
        row = shorten(f"{where}: {message}", 400, placeholder="…")
        if sum(len(row) + 1 for row in rows) + len(row) > LONGEST_BLOCK:
            rows.append(f"…and {len(mistakes) - len(rows):,} more.")
            break
        rows.append(row)
    found = "is a mistake" if len(mistakes) == 1 else f"are {len(mistakes):,} mistakes"
    return Refused(f"There {found} to fix, so nothing has changed.", "\n".join(rows))


class _Writer(yaml.SafeDumper):
    """In Python, because the C writer turns emoji into escapes."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", str(data), "|" if "\n" in data else None)


_Writer.add_representer(str, _Writer.represent_str)
_Writer.add_multi_representer(str, _Writer.represent_str)  # StrEnum


def write(content: Mapping[str, object] | list[Any], *, guard_end: bool = True) -> str:
    """YAML in the order given.

    The last value is quoted, so if the last entry is a required one, a file cut short anywhere is refused.
    """
    tree = last = _Writer(None, sort_keys=False).represent_data(content)  # type: ignore[arg-type]
    while isinstance(last, yaml.CollectionNode) and last.value:
        last = last.value[-1][1] if isinstance(last, yaml.MappingNode) else last.value[-1]
    if guard_end and isinstance(last, yaml.ScalarNode):
        last.tag, last.style = "tag:yaml.org,2002:str", '"'
    return str(yaml.serialize(tree, Dumper=_Writer, allow_unicode=True, width=LARGEST_FILE))
