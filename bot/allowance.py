"""How often one user may do something expensive."""

from cachetools import TTLCache

from bot.rules.errors import Refused


class Allowance:
    def __init__(self, most_a_minute: int, what: str) -> None:
        self._most, self._what = most_a_minute, what
        self._uses: TTLCache[int, list[None]] = TTLCache(10_000, 60)  # A list, so that counting leaves the expiry be.

    def spend(self, user: int) -> None:
        if len(uses := self._uses.setdefault(user, [])) >= self._most:
            raise Refused(f"The limit is {self._most} {self._what} a minute. Try again shortly.")
        uses.append(None)
