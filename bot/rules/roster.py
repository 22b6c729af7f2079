"""Who owns which characters in a campaign, and which one each player has in play. Both games use it."""

from collections.abc import Callable, Iterable, MutableMapping
from itertools import count

from msgspec import Struct

from bot.rules.errors import Refused
from bot.rules.names import LONGEST_NAME, find, fold, match, tidy

MOST_EACH = 50
MOST_NPCS = 500
NPCS = 0  # The owner of what belongs to the campaign's EMs.


class Roster(Struct):
    """One owner's characters: their names by key."""

    names: dict[int, str] = {}
    active: int | None = None


class Rosters:
    """Every roster of one game in one campaign, by owner. Players' names are unique, so a name finds one character."""

    def __init__(self, by_owner: MutableMapping[int, Roster], noun: str, how_to_make: str) -> None:
        self.by_owner, self.noun, self.how_to_make = by_owner, noun, how_to_make

    def of(self, owner: int) -> Roster:
        return self.by_owner.get(owner) or Roster()

    def owned(self, owner: int) -> dict[str, int]:
        return {name: key for key, name in self.of(owner).names.items()}

    def players(self) -> dict[str, int]:
        """Every player's characters."""
        return {name: key for owner in self.by_owner if owner != NPCS for name, key in self.owned(owner).items()}

    def party(self) -> list[int]:
        return [roster.active for owner, roster in self.by_owner.items() if owner != NPCS and roster.active]

    def own(self, owner: int, typed: str | None) -> int:
        """The owner's character of that name, or else their active one."""
        if typed:
            return self.among(typed, self.owned(owner), self.players)
        if (active := self.of(owner).active) is None:
            raise Refused(f"You have no {self.noun} here yet. Make one with {self.how_to_make}.")
        return active

    def among(self, typed: str, own: dict[str, int], known: Callable[[], Iterable[str]], *, em: bool = False) -> int:
        """The key of that name. One that is `known` but not their `own` is refused as someone else's."""
        if not match(typed, own) and (theirs := match(typed, known())):
            raise Refused(f"{theirs} is not your {self.noun}.")
        return find(typed, own, self.noun if em else f"{self.noun} of yours")

    def spare_name(self, owner: int, name: str) -> str:
        """The name itself, or if that is taken the name with a number."""
        taken = self._taken(owner)
        numbered = (name if number == 1 else f"{name[: LONGEST_NAME - 5]} {number}" for number in count(1))
        return next(each for each in numbered if fold(each) not in taken)

    def add(self, owner: int, key: int, name: str) -> None:
        """Lists a character, or renames one. A player's first becomes active."""
        roster, most = self.of(owner), MOST_NPCS if owner == NPCS else MOST_EACH
        if key not in roster.names and len(roster.names) >= most:
            raise Refused(f"The limit is {most} each in a campaign. Export and delete a {self.noun} to make room.")
        if self._taken(owner).get(fold(tidy(name)), key) != key:
            raise Refused(f"There is already a {self.noun} called “{name}” here. Choose another name.")
        roster.names[key] = name
        roster.active = roster.active or key
        self.by_owner[owner] = roster

    def use(self, owner: int, key: int) -> None:
        self.by_owner[owner].active = key

    def remove(self, owner: int, key: int) -> None:
        roster = self.by_owner[owner]
        del roster.names[key]
        if not roster.names:
            del self.by_owner[owner]
        elif roster.active == key:
            roster.active = next(reversed(roster.names))

    def _taken(self, owner: int) -> dict[str, int]:
        # Players may repeat an NPC's name: refusing it would tell them that the NPC exists.
        return {fold(name): key for name, key in (self.players() | self.owned(owner)).items()}
