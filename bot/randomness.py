"""Real dice."""

import random
import struct
from collections.abc import Iterator
from itertools import islice

_WORD = 2**32
_BATCH = struct.Struct("<256I")


class RandomDice:
    """Unbiased dice from the operating system's random source, or repeatable ones from a seed.

    Random words are fetched in batches, since a system call costs more than the rest of a roll. Threads may share
    one of these: taking a word from the batch is a single step under the interpreter's lock, so none is used twice.
    """

    def __init__(self, seed: int | None = None) -> None:
        self._source = random.SystemRandom() if seed is None else random.Random(seed)
        self._words: Iterator[int] = iter(())

    def roll(self, low: int, high: int) -> int:
        sides, word = high - low + 1, next(self._words, _WORD)
        return low + word % sides if word < _WORD - _WORD % sides else self.many(1, low, high)[0]

    def many(self, count: int, low: int, high: int) -> list[int]:
        sides = high - low + 1
        if not 0 < sides <= _WORD:
            return [self._source.randint(low, high) for _ in range(count)]
        # Words past the last whole multiple of the sides would favour the low faces, so they are thrown away.
        fair = _WORD - _WORD % sides
        faces = [low + word % sides for word in islice(self._words, count) if word < fair]
        while len(faces) < count:
            self._words = iter(_BATCH.unpack(self._source.randbytes(_BATCH.size)))
            faces += [low + word % sides for word in islice(self._words, count - len(faces)) if word < fair]
        return faces
