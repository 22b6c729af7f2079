"""Commands are sent to Discord only when they differ from what it has."""

import pytest


def syncs(club):
    return [request.method for request in club.discord.requests].count("PUT")


def as_discord_lists_it(part):
    """Its reference marks false and empty fields of options as optional, and it leaves them out."""
    if isinstance(part, list):
        return [as_discord_lists_it(each) for each in part]
    if isinstance(part, dict):
        kept = {key: value for key, value in part.items() if value is not False and value != []}
        return {key: as_discord_lists_it(value) for key, value in kept.items()} | {"name_localizations": None}
    return part


async def test_an_unchanged_list_is_not_sent_again(club):
    added = {"nsfw": False, "dm_permission": True, "default_permission": True, "contexts": [1, 0]}
    club.discord.commands[:] = [command | added for command in reversed(as_discord_lists_it(club.discord.commands))]
    await club.restart()

    assert syncs(club) == 1


@pytest.mark.parametrize(
    "change", [{"options": []}, {"contexts": [0]}, {"default_member_permissions": "0"}, {"integration_types": [0, 1]}]
)
async def test_a_changed_list_is(club, change):
    next(command for command in club.discord.commands if command["name"] == "roll").update(change)
    await club.restart()

    assert syncs(club) == 2


async def test_the_bot_starts_even_if_the_list_cannot_be_read(club):
    club.discord.fail(503, "/commands")
    await club.restart()

    assert "2d6" in (await club.slash(club.ada, "roll", what="2d6")).text
