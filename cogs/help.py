"""/help: from nothing to a first fight, on one screen."""

from discord import app_commands

from bot.responder import Call
from bot.routes import answered
from bot.ui.reply import Reply
from cogs.shared import Cog

HELP = """\
## New Earth
Roll d% **under** your rating. Low is good, so a plus is a penalty. The bot does every chart and sum.
### Try a fight, even alone
`/combat start`, then press **Join**, **Add a foe** and **Begin**. Each round, pick a target or press **Same again**; \
**More** has weapons, aim, spells and psi. Unless an EM starts it, a fight is practice and touches no sheet.
### Play
`/character new` gives you one of twelve samples, or a blank. `/sheet` shows it and `/character edit` changes it.
`/roll dodge+15` · `/roll 2d6+3` · `/odds` · `/attack` · `/cast` · `/psi` · `/act` · `/rest`
`/orders` answers for you, so that nobody waits. `/rules` explains any rule, trait, spell or weapon.
### Run the game
A server manager names the EM (Earth Master) with `/campaign em`. The EM's fights are real.
`/combat add` brings in NPCs, who play themselves; you press **Resolve** once a round.
`/combat auto` skips ahead, `/combat timer` plays by post, and `/undo` takes back a mistake. \
`/em` has damage, healing, calls for rolls, the scene and the clock.
### Also
`/hero new` rolls up a Marvel Super Heroes character. `/macro` saves rolls. `/data` exports or erases what is stored.\
"""


class Help(Cog):
    @app_commands.command()
    @answered
    async def help(self, call: Call) -> Reply:
        """How to play, from nothing to a first fight."""
        return Reply(HELP, private=True)
