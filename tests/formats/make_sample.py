"""`python -m tests.formats.make_sample` writes today's format to `samples/`: a database, and the buttons left over it.

Run it once for each new format. A released format's sample is never changed.
"""

import asyncio
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.files import backup
from bot.store.schema import MIGRATIONS
from tests.club import open_club
from tests.table.fights import open_fight, tracker

SAMPLES = Path(__file__).with_name("samples")


def custom_id(message, label):
    return next(control.custom_id for control in message.controls if control.label.startswith(label))


async def play(club):
    """Bram is casting, and the Thug has hit Ada, who has yet to defend."""
    await open_fight(club, "Diplomat", "Mage", initiative=[10, 8, 1])
    await club.slash(club.cleo, "hero new", name="Nova")
    await club.slash(club.cleo, "macro save", name="zap", what="2d6+3")
    secret = await club.slash(club.cleo, "roll", what="3d6 # lurking", secret=True)
    await club.slash(club.bram, "cast", spell="Fire Bolt", target="Thug")
    await club.slash(club.ada, "act", action="wait")
    club.dice.rolls += [80, 20]  # The Thug misses, and the spell's first roll succeeds.
    await club.slash(club.em, "attack", character="Thug", target="Ada")
    await club.slash(club.em, "combat next")
    await club.slash(club.ada, "act", action="wait")
    await club.slash(club.em, "attack", character="Thug", target="Ada")
    club.dice.rolls += [20]  # Under the Thug's 30.
    await club.slash(club.em, "combat next")
    return {
        "server": club.server.id,
        "channel": club.channel.id,
        "users": {user.name: user.id for user in (club.em, club.ada, club.bram, club.cleo)},
        "take it": custom_id(tracker(club.channel), "Take it"),
        "read": custom_id(secret.message, "Read"),
    }


async def make(folder):
    sample = folder / f"format-{len(MIGRATIONS)}.db"
    with TemporaryDirectory() as scratch:
        async with open_club(Path(scratch) / "games.db") as club:
            facts = await play(club)
        sample.unlink(missing_ok=True)
        backup(club.database, sample)
    sample.with_suffix(".json").write_text(json.dumps(facts, indent=2) + "\n")
    return sample


if __name__ == "__main__":
    print(f"Wrote {asyncio.run(make(SAMPLES))}")
