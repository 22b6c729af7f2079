"""A stand-in for Discord on loopback, which an unmodified discord.py bot runs against.

    async with Sandbox() as discord:
        table = discord.add_server("Friday").add_channel("table")
        ada = discord.add_user("Ada")
        await discord.run(Bot(database, dice))
        reply = await discord.slash(ada, table, "combat start")
        await discord.press(ada, reply.message, "Join")

Places and people, made before or while a bot runs
    `add_server(name)`, `server.add_channel(name, category=None)`, `add_category(name)`, `add_forum(name)`,
    `channel.add_thread(name)` (a post, in a forum), `add_user(name, manager=False)`, `dm(user)`.
    Every user is a member of every server, and a manager has Manage Server in each. `key=` fixes the id of a server,
    a text channel or a user, to match an existing database.

Running a bot, one at a time
    `await run(bot)` runs it in this process until `await stop()`.
    `await spawn(module="bot", env={}, cwd=None, args=())` runs a module as `__main__` in a new process, and returns
    when it has connected or exited. The `Process` has `pid`, `log`, `returncode`, `kill()`, `terminate()` and
    `await wait()`. Its folder, DISCORD_TOKEN and NEWEARTH_DATABASE default to the sandbox's own; None unsets a
    variable. Any token but `TOKEN` gets a 401.

Acting
    `await slash(user, channel, "combat add", count=3)`: options take a value, a choice's name, a `User`,
    a `Channel`, or for an attachment a `Path` or a `File(name, data)`.
    `await autocomplete(user, channel, "roll", "what", "do", **others)`: see `reply.choices`, name to value.
    `await press(user, where, "Dodge")`: a custom_id, a label or the start of one.
    `await choose(user, where, "Officer 1", ...)`: options in the same way, or `User`s; `menu=` narrows it to one menu.
    `where` is a `Message`, or a `Reply` or `Channel` to search from its newest message back.
    `await submit(user, reply, {"Label": "value"})`: other inputs keep their defaults; a menu takes labels.
    What Discord's app would not let a user do raises `Impossible`, as does acting with no bot running.

    Each returns a `Reply`, which covers what was sent or edited through the interaction; what the bot posts through
    the channel is only in `channel.messages`. In this process, a call returns when the tasks that discord.py made for
    the interaction have ended, but does not wait for tasks that those started and left running. With a spawned bot
    it returns after `quiet` seconds without a request; `Sandbox(quiet=0)` returns at the first response.

Looking
    `Reply`: `text`, `private`, `message` (the last), `messages`, `files`, `pings`, `modal`, `latency`, `answered`.
    `channel.messages` holds every `Message`, private and deleted ones too; `channel.seen_by(user)` leaves those out.
    `Message`: `text`, `content`, `embeds`, `viewer`, `deleted`, `edited`, `controls`, `files` (name to bytes), `pings`
    (a set of `User`s and strings such as "@everyone"). It follows edits; `copy()` keeps it as it is, for a stale press.
    `requests`, `commands` (as synced), `await until(condition)`, `await settle()` (gateway events have been handled).

Strictness
    A request that breaks one of Discord's rules gets Discord's error and is listed in `problems`. So is an interaction
    with no response in `deadline` seconds (3), or left thinking. Leaving the context raises if any are listed; clear
    those you expect. The results of a fault or a kill are not problems. `Sandbox(strict=False)` checks no limits and
    never raises.

Faults
    `fail(status, pattern, times=1)` and `delay(seconds, pattern, times=1)`, where `pattern` is a regular expression
    sought in a line such as "POST /channels/1/messages" or "POST /interactions/1/token/callback";
    `expire_tokens()`, `await drop_gateway()`, `message.delete()`, `channel.delete()`, `thread.archive()`,
    `channel.deny("send_messages", ...)`, `server.remove_bot()`, `server.add_bot()`,
    `server.remove_member(user)`, `server.start_outage()`. With `fail(..., acted=True)` the request still takes effect.
"""

from bot.sandbox.errors import Impossible
from bot.sandbox.messages import Control, File, Message
from bot.sandbox.replies import Modal, Reply
from bot.sandbox.rest import TOKEN
from bot.sandbox.runners import Process
from bot.sandbox.sandbox import Sandbox
from bot.sandbox.world import Channel, Server, User

__all__ = [
    "TOKEN",
    "Channel",
    "Control",
    "File",
    "Impossible",
    "Message",
    "Modal",
    "Process",
    "Reply",
    "Sandbox",
    "Server",
    "User",
]
