"""`python launch.py URL MODULE [ARGS]` runs a module with discord.py pointed at a sandbox.

It is run by its path, so that a measured bot does not import the rest of the sandbox.
"""

import runpy
import sys

import yarl
from discord import Asset
from discord.gateway import DiscordWebSocket
from discord.http import Route


def redirect(url: str) -> None:
    """This is never undone: a bot that outlives its sandbox must not fall back on the real Discord."""
    Route.BASE = f"{url}/api/v10"
    Asset.BASE = url
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"{url}/gateway")


if __name__ == "__main__":
    redirect(sys.argv[1])
    sys.argv, sys.path[0] = sys.argv[2:], ""
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
