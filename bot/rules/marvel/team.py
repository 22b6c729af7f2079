"""A campaign's saved heroes."""

from collections.abc import MutableMapping

from msgspec import Struct

from bot.rules.errors import Refused
from bot.rules.marvel.hero import Hero
from bot.rules.names import find
from bot.rules.roster import Roster, Rosters


class Saved(Struct, frozen=True, omit_defaults=True):
    key: int
    owner: int
    hero: Hero
    revision: int = 0  # A control names the revision that it was made for, so a stale or doubled press cannot act.


class Team:
    def __init__(self, saved: MutableMapping[int, Saved], rosters: MutableMapping[int, Roster]) -> None:
        self.saved, self.rosters = saved, Rosters(rosters, "hero", "/hero new")

    def get(self, key: int) -> Saved:
        if key not in self.saved:
            raise Refused("That hero has been deleted, or belongs to another campaign. /hero list shows who is here.")
        return self.saved[key]

    def owned(self, user: int, key: int) -> Saved:
        if (saved := self.get(key)).owner != user:
            raise Refused(f"{saved.hero.name} is not your hero.")
        return saved

    def own(self, user: int, typed: str | None) -> Saved:
        """The user's hero of that name, or else their active one."""
        return self.saved[self.rosters.own(user, typed)]

    def anyones(self, typed: str) -> Saved:
        return self.saved[find(typed, self.rosters.players(), "hero")]

    def add(self, owner: int, key: int, hero: Hero) -> Saved:
        """A new hero becomes its owner's active one."""
        saved = self.update(Saved(key, owner, hero), hero)
        self.rosters.use(owner, key)
        return saved

    def update(self, old: Saved, hero: Hero) -> Saved:
        self.rosters.add(old.owner, old.key, hero.name)
        self.saved[old.key] = new = Saved(old.key, old.owner, hero, old.revision + 1)
        return new

    def remove(self, saved: Saved) -> None:
        self.rosters.remove(saved.owner, saved.key)
        del self.saved[saved.key]
