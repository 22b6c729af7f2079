"""Clearing a server's damaged documents, so that the rest of its games can go on."""

from collections import Counter
from collections.abc import Iterable

from bot.rules.marvel.team import Saved
from bot.rules.newearth.campaign import Campaign
from bot.rules.newearth.character import Character
from bot.rules.newearth.fight import Fight
from bot.rules.roster import Roster
from bot.store import games
from bot.store.database import Store
from bot.store.documents import Documents, Drawer
from bot.store.holdings import OWNED


def repair(store: Store, documents: Documents) -> Counter[str]:
    """How many documents of each kind it cleared."""
    cleared: Counter[str] = Counter()
    for scope in documents.scopes():
        campaigns = documents.drawer("campaign", scope, Campaign)
        for key in campaigns.damaged():
            campaigns[key] = Campaign()  # Its characters are found through it.
            cleared["campaign"] += 1
        for kind, shape, listed_in in OWNED:
            owned, rosters = documents.drawer(kind, scope, shape), documents.drawer(listed_in, scope, Roster)
            cleared[kind] += clear(owned)
            cleared[listed_in] += clear(rosters)
            _relist(rosters, owned.items())
        fights, characters = documents.drawer("fight", scope, Fight), documents.drawer("character", scope, Character)
        incomplete = [
            channel for channel, fight in fights.items() if any(each.key not in characters for each in fight.fighters)
        ]
        for channel in fights.damaged() + incomplete:
            games.discard_fight(store, documents, scope, channel)
            cleared["fight"] += 1
    return +cleared  # Without the kinds that count 0.


def clear[T](drawer: Drawer[T]) -> int:
    for key in (keys := drawer.damaged()):
        del drawer[key]
    return len(keys)


def _relist(rosters: Drawer[Roster], owned: Iterable[tuple[int, Character | Saved]]) -> None:
    """Makes each roster list just what its owner has. A fight's copies are on none."""
    names: dict[int, dict[int, str]] = {owner: {} for owner in rosters}
    for key, each in owned:
        if isinstance(each, Saved):
            names.setdefault(each.owner, {})[key] = each.hero.name
        elif not each.copy:
            names.setdefault(each.owner, {})[key] = each.sheet.name
    for owner, listed in names.items():
        if not listed:
            del rosters[owner]
        elif listed != (old := rosters.get(owner, Roster())).names:
            rosters[owner] = Roster(listed, old.active if old.active in listed else max(listed))
