"""Things that last: putting them on a character, and letting time wear them off."""

from bot.rules.names import fold
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.campaign import DAY, MINUTE
from bot.rules.newearth.character import Effect, Status
from bot.rules.newearth.events import What
from bot.rules.newearth.injury import Hit, hurt
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.sheet import Damage
from bot.rules.newearth.steps import Step
from bot.rules.newearth.traits import Does

MOST_EFFECTS = 25
FLASHBACK_PENALTY = 10
SECONDS_A_BURN = 30 * MINUTE


def affect(scene: Scene, actor: Actor, effect: Effect) -> None:
    """It replaces one of the same name, but a spell never lifts what the EM or a mishap laid on."""
    if effect.name == Status.FLASHBACK and not effect.magic:
        effect.modifier = effect.modifier or FLASHBACK_PENALTY
    others = [
        each for each in actor.condition.effects if (fold(each.name), each.magic) != (fold(effect.name), effect.magic)
    ]
    if len(others) >= MOST_EFFECTS:
        others.remove(next((each for each in others if each.magic), others[0]))
    actor.condition.effects = [*others, effect]
    scene.note(What.AFFECTED, actor, effect.name, effect.seconds or 0)


def clear(scene: Scene, actor: Actor, name: str) -> bool:
    ending = [effect for effect in actor.condition.effects if fold(effect.name) == fold(name)]
    for effect in ending:
        actor.condition.effects.remove(effect)
        scene.note(What.CLEARED, actor, effect.name)
    return bool(ending)


def wear_off(scene: Scene, actor: Actor, seconds: int) -> None:
    for effect in list(actor.condition.effects):
        if effect.seconds is not None:
            effect.seconds -= seconds
            if effect.seconds <= 0:
                actor.condition.effects.remove(effect)
                scene.note(What.CLEARED, actor, effect.name)


def sunburn(scene: Scene, actor: Actor, seconds: int) -> list[Step]:
    if not (scene.world_of(actor).sunlight and Does.SUNBURNS in actor.does):
        return []
    burns, actor.condition.sun = divmod(actor.condition.sun + seconds, SECONDS_A_BURN)
    return hurt(scene, actor, Hit(Damage(stun=burns), cause="sunburn", tick=True)) if burns else []


def advance_clock(scene: Scene, seconds: int, *, new_day: bool = False) -> None:
    """A new day gives back the spells that have a daily limit."""
    world = scene.game.campaign.world
    today = world.clock // DAY
    world.clock = max(world.clock + seconds, (today + 1) * DAY if new_day else 0)
    if world.clock // DAY > today:
        scene.note(What.NEW_DAY, amount=world.clock // DAY + 1)
        for character in scene.game.characters.values():
            character.condition.cast_today = {}
