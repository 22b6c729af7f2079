"""What an interaction says about itself: who used it, where, and with what."""

from typing import TYPE_CHECKING, Any, cast

import discord

from bot.rules.errors import Refused

if TYPE_CHECKING:
    from bot.client import Bot


class Origin:
    def __init__(self, interaction: discord.Interaction[Bot]) -> None:
        self.interaction, self.bot, self.user = interaction, interaction.client, interaction.user.id
        self.channel = interaction.channel_id or 0

    @property
    def server(self) -> int:
        if self.interaction.guild_id is None:
            raise Refused(
                "That belongs to a campaign, so use it in a server. Dice, /odds, /rules and /hero new work here."
            )
        return self.interaction.guild_id

    @property
    def in_server(self) -> bool:
        return self.interaction.guild_id is not None

    @property
    def manager(self) -> bool:
        return self.interaction.permissions.manage_guild

    def need_manager(self) -> None:
        if self.server and not self.manager:
            raise Refused("Only a member with the Manage Server permission can do that.")

    @property
    def shelf(self) -> int:
        """Where to store what is made here: with the server, or in a DM with the user."""
        return self.interaction.guild_id or self.user

    @property
    def channel_and_category(self) -> tuple[int, int | None]:
        """In a thread, those of its parent."""
        channel: Any = self.interaction.channel
        parent = getattr(channel, "parent_id", None)
        if parent and not channel.parent and (guild := self.bot.get_guild(self.server)) and guild.unavailable:
            # Without its category, the thread would be taken for part of another campaign.
            raise Refused("Discord has not told the bot about this server yet. Try again in a few seconds.")
        return parent or self.channel, getattr(channel.parent if parent else channel, "category_id", None)

    @property
    def places(self) -> list[int]:
        """Where this is, from the inside out: thread, channel, category, server."""
        return [place for place in (self.channel, *self.channel_and_category, self.server) if place]

    @property
    def missing_to_post(self) -> list[str]:
        """The permissions that the bot lacks to post here unasked. Replies need none."""
        sending = (
            "send_messages_in_threads" if isinstance(self.interaction.channel, discord.Thread) else "send_messages"
        )
        needed = ("view_channel", sending, "embed_links", "attach_files")
        return [
            name.replace("_", " ").title() for name in needed if not getattr(self.interaction.app_permissions, name)
        ]

    @property
    def on_private_message(self) -> bool:
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    @property
    def on_public_message(self) -> bool:
        return self.interaction.message is not None and not self.interaction.message.flags.ephemeral

    @property
    def sees_channel(self) -> bool:
        """The bot may edit and delete its own messages here."""
        return self.interaction.app_permissions.view_channel

    @property
    def chosen(self) -> str:
        """The option picked from a menu."""
        return str(cast("Any", self.interaction.data)["values"][0])

    @property
    def fields(self) -> dict[str, str]:
        """What was typed into a form."""
        boxes = (label["component"] for label in cast("Any", self.interaction.data)["components"])
        return {box["custom_id"]: box.get("value") or "" for box in boxes}
