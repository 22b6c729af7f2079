"""Who runs a campaign, and by which house rules."""

from msgspec.structs import replace

from bot.rules.errors import Refused
from bot.rules.newearth.actions import people
from bot.rules.newearth.scene import Scene

MOST_EMS = 10


def appoint(scene: Scene, user: int, *, remove: bool, manager: bool) -> None:
    """Managing the server shows nobody a secret, but it can name an EM, in public."""
    if not (manager or scene.is_em):
        raise Refused("Only an EM, or a member with the Manage Server permission, can do that.")
    ems = scene.game.campaign.ems
    if (user in ems) != remove:
        raise Refused("They are not an EM here." if remove else "They are already an EM here.")
    if remove:
        ems.remove(user)
    elif len(ems) >= MOST_EMS:
        raise Refused(f"A campaign has at most {MOST_EMS} EMs.")
    else:
        ems.append(user)


def set_house_rules(scene: Scene, **changes: bool | None) -> bool:
    """Whether any was named."""
    if named := {rule: value for rule, value in changes.items() if value is not None}:
        people.need_em(scene)
        scene.rules = scene.game.campaign.rules = replace(scene.rules, **named)
    return bool(named)
