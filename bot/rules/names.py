"""Names as people type them: any case, any spacing, and sometimes nearly right."""

import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

from rapidfuzz import fuzz, process

from bot.rules.errors import Refused

LONGEST_NAME = 32
_SEPARATORS = str.maketrans("", "", " -_:‐–—")


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """What two spellings of one name have in common: `Semi-Automatic` and `semi automatic` fold alike."""
    plain = "".join(unicodedata.normalize("NFKC", name).casefold().split())
    return plain.translate(_SEPARATORS) or plain


def tidy(name: str, longest: int = LONGEST_NAME) -> str:
    """A name fit to store: one line, something to see, and short enough for a tracker."""
    # Joiners stay, since emoji need them; direction overrides would garble the rest of a line.
    kept = (c for c in " ".join(name.split()) if c in "\u200c\u200d" or unicodedata.category(c) not in ("Cc", "Cf"))
    name = " ".join("".join(kept).split())
    if not any(unicodedata.category(c)[0] in "LNPS" for c in name):
        raise Refused("A name needs at least one visible character.")
    if len(name) > longest:
        raise Refused(f"A name can be at most {longest} characters long; that one has {len(name)}.")
    return name


def match(typed: str, names: Iterable[str]) -> str | None:
    """The name that was meant, if it was spelled right."""
    wanted = fold(typed)
    return next((name for name in names if fold(name) == wanted), None)


def suggest(typed: str, names: Iterable[str], most: int = 25) -> list[str]:
    """Names for autocomplete: those that start with the text, then those that hold it, or else near misses."""
    wanted, names = fold(typed), list(dict.fromkeys(names))
    holding = sorted((name for name in names if wanted in fold(name)), key=lambda n: not fold(n).startswith(wanted))
    if holding:
        return holding[:most]
    near = process.extract(wanted, [fold(name) for name in names], scorer=fuzz.ratio, limit=most, score_cutoff=60)
    return [names[index] for _, _, index in near]


def misspelling(typed: str, names: Iterable[str]) -> str | None:
    """Where any new name is allowed: the known one that this is so like that it was probably meant."""
    found = process.extractOne(typed, list(names), scorer=fuzz.ratio, processor=fold, score_cutoff=76)
    return found[0] if found else None


def find[T](typed: str, options: Mapping[str, T], what: str) -> T:
    """The option with this name. A near miss never acts by itself: it is offered."""
    if (name := match(typed, options)) is not None:
        return options[name]
    if near := suggest(typed, options, 3):
        hint = f"Did you mean {' or '.join(filter(None, [', '.join(near[:-1]), near[-1]]))}?"
    else:
        hint = f"Choose from: {', '.join(options)}." if 0 < len(options) <= 15 else "Check the spelling."
    raise Refused(f"There is no {what} called “{typed}”. {hint if options else ''}".rstrip())
