"""Buttons that an earlier version of the bot left in a channel."""

from bot.ui import wire
from bot.ui.reply import Reply, button


async def press_old_button(club, user, custom_id):
    old = Reply("An old message", rows=[[button("Go", custom_id)]])
    await club.bot.get_partial_messageable(club.channel.id).send(**wire.message(old))
    return await club.discord.press(user, club.channel, "Go")
