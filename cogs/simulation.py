"""The work behind /combat simulate."""

import asyncio
import time

from bot.randomness import RandomDice
from bot.responder import Call
from bot.rules.newearth import simulation
from bot.ui.newearth.forecast import forecast
from bot.ui.reply import Reply
from bot.workers import PROCESSES, Deadline
from cogs.table import look

USUAL_FIGHTS, MOST_FIGHTS = 1000, 10_000
SECONDS = 7  # By the clock, starting the workers included, so that a busy host still answers soon.
SLICE_SECONDS = 0.5  # Other people's calculations take their turn between slices.


async def simulate(call: Call, fights: int) -> Reply:
    packed = simulation.setup(await look(call))
    tally, ends, workers = simulation.Tally(), time.monotonic() + SECONDS, call.bot.workers

    async def lane(left: int, seeds: RandomDice) -> None:
        while left:
            dice = RandomDice(seeds.roll(0, 2**32 - 1))
            done = await workers.work(simulation.simulate, packed, left, dice, Deadline(SLICE_SECONDS).passed)
            tally.add(done)
            left = 0 if time.monotonic() > ends else left - done.fights

    with workers.turn(call.user):
        shares = [len(range(number, fights, PROCESSES)) for number in range(PROCESSES)]
        await asyncio.gather(*(lane(share, RandomDice(call.bot.dice.roll(0, 2**32 - 1))) for share in shares))
    return Reply(forecast(tally, fights), private=True)
