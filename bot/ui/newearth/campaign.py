"""A campaign at a glance."""

from msgspec.structs import asdict

from bot.rules.newearth.campaign import DAY, HouseRules
from bot.rules.newearth.scene import Scene
from bot.ui.newearth import words
from bot.ui.newearth.prompts import mentions
from bot.ui.text import plain

HOUSE_RULES = {
    "equal_succeeds": "A roll equal to the rating succeeds",
    "natural_criticals": "Criticals and fumbles go by the bare roll, not the modified one",
    "declare_in_any_order": "Anyone may declare at any time, with no waiting for initiative",
    "one_defence_penalty": "After acting, a defence takes the +15 but is no longer halved too",
    "confirm_deaths": "The EM confirms each player character's death, or leaves them unconscious",
}


def house_rules(rules: HouseRules) -> str:
    lines = [f"{'**On**' if on else 'Off'} · {HOUSE_RULES[rule]}" for rule, on in asdict(rules).items()]
    return "\n".join(["**House rules**", *lines])


def info(scene: Scene, place: int | None) -> str:
    campaign = scene.game.campaign
    title = plain(campaign.name) or "This campaign"
    party = [
        f"{words.bold(actor.name)} (<@{actor.character.owner}>) · {words.health(actor)}" for actor in scene.party()
    ]
    ems = mentions(campaign.ems) or "nobody yet, so fights are practice. A manager names one with `/campaign em`."
    covers = f"<#{place}>" if place else "the server"
    heading = f"**{title}** covers {covers}. It is day {campaign.world.clock // DAY + 1}.\nEM: {ems}"
    roll_call = "\n".join(party) or "The party is empty. Players make characters with `/character new`."
    return f"{heading}\n\n{roll_call}\n\n{house_rules(campaign.rules)}"
