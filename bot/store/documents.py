"""A shelf's documents as one action sees them: decoded when first used, and compared afterwards to find the changes."""

import logging
from collections.abc import Callable, Iterator, MutableMapping, Sequence
from functools import cache
from typing import Any

import msgspec

from bot.rules.errors import Refused

log = logging.getLogger(__name__)

type Stored = dict[tuple[str, int], dict[int, bytes]]  # (kind, scope) to key to body.

encode = msgspec.json.Encoder().encode
decoder: Callable[[Any], msgspec.json.Decoder[Any]] = cache(msgspec.json.Decoder)


class Damaged(Refused):
    """A stored document cannot be read."""


def decode[T](body: bytes, shape: type[T], what: str, remedy: str) -> T:
    try:
        value: T = decoder(shape).decode(body)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        log.error("A stored record (%s) is damaged: %s", what, error)
        raise Damaged(f"A stored record ({what}) is damaged and cannot be read. {remedy}") from None
    return value


_REMEDY = "A server manager can clear it with /data repair."
_REMEDIES = {
    "fight": "The EM can clear it with /combat end.",
    "character": f"The EM can end its fight with /combat end. {_REMEDY}",
    "macros": "Clear it with /data repair.",
}


class Change(msgspec.Struct, frozen=True):
    kind: str
    scope: int
    key: int
    before: bytes | None
    after: bytes | None


class Drawer[T](MutableMapping[int, T]):
    """The documents of one kind in one scope. Values may be changed in place.

    Asking for a damaged one raises `Damaged`. Iteration passes over it, so that it stops only what needs it.
    """

    def __init__(self, kind: str, stored: dict[int, bytes], shape: type[T]) -> None:
        self._kind, self._stored, self._shape = kind, stored, shape
        self._open: dict[int, T | None] = {}  # None is deleted.
        self._assumed: dict[int, bytes] = {}

    def __getitem__(self, key: int) -> T:
        if key not in self._open:
            self._open[key] = decode(self._stored[key], self._shape, self._kind, _REMEDIES.get(self._kind, _REMEDY))
        if (value := self._open[key]) is None:
            raise KeyError(key)
        return value

    def __setitem__(self, key: int, value: T) -> None:
        self._open[key] = value

    def __delitem__(self, key: int) -> None:
        if key not in self:
            raise KeyError(key)
        self._open[key] = None

    def __contains__(self, key: Any) -> bool:
        return self._open[key] is not None if key in self._open else key in self._stored

    def __iter__(self) -> Iterator[int]:
        return iter([key for key in self._stored | self._open if key in self and self._is_sound(key)])

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def damaged(self) -> list[int]:
        return [key for key in self._stored if key in self and not self._is_sound(key)]

    def _is_sound(self, key: int) -> bool:
        try:
            self[key]
        except Damaged:
            return False
        return True

    def assume(self, key: int, default: T) -> T:
        """Stands in for a missing document, and is saved only if it is changed."""
        self._open[key], self._assumed[key] = default, encode(default)
        return default

    def changes(self, scope: int) -> Iterator[Change]:
        for key, value in self._open.items():
            before, after = self._stored.get(key), None if value is None else encode(value)
            if before != after and not (after and after == self._assumed.get(key)):
                yield Change(self._kind, scope, key, before, after)


class Documents:
    def __init__(self, shelf: int, stored: Stored) -> None:
        self.shelf, self.stored = shelf, stored
        self.statements: list[tuple[str, Sequence[object]]] = []
        self.erasing = False  # What is deleted must not linger in the write-ahead log.
        self._drawers: dict[tuple[str, int], Drawer[Any]] = {}

    def drawer[T](self, kind: str, scope: int, shape: type[T]) -> Drawer[T]:
        if (kind, scope) not in self._drawers:
            self._drawers[kind, scope] = Drawer(kind, self.stored.get((kind, scope), {}), shape)
        return self._drawers[kind, scope]

    def scope(self, places: Sequence[int]) -> int:
        """The campaign that covers the innermost of these places. The last, the server, is always one."""
        return next((place for place in places if self.stored.get(("campaign", place))), places[-1])

    def also(self, sql: str, *values: object) -> None:
        """Adds a statement to the transaction that saves these documents."""
        self.statements.append((sql, values))

    def keys_of(self, kind: str) -> list[tuple[int, int]]:
        """The scope and key of each stored document of a kind."""
        return [(scope, key) for (each, scope), held in self.stored.items() if each == kind for key in held]

    def scopes(self) -> list[int]:
        return sorted({scope for (_, scope), held in self.stored.items() if held})

    def forget(self, scope: int | None = None) -> None:
        """Deletes a campaign with its logs, or with no scope the whole shelf."""
        self.erasing = True
        for (kind, within), held in self.stored.items():
            if scope in (None, within):
                for key in held:
                    del self.drawer(kind, within, msgspec.Raw)[key]
        for table in ("journal", "snapshots", "notes"):
            self.also(f"DELETE FROM {table} WHERE shelf = ?1 AND scope = coalesce(?2, scope)", self.shelf, scope)

    def changes(self) -> list[Change]:
        return [change for (_, scope), drawer in self._drawers.items() for change in drawer.changes(scope)]
