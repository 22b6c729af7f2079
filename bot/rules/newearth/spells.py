"""What a spell does once it goes off. Its four parts are text, so the numbers are read out of them."""

import re
from enum import Enum, auto

from msgspec import Struct

from bot.rules.newearth.actor import Actor
from bot.rules.newearth.campaign import DAY, HOUR, MINUTE, SECONDS_A_ROUND
from bot.rules.newearth.character import Effect
from bot.rules.newearth.damage import halved
from bot.rules.newearth.effects import affect
from bot.rules.newearth.events import Released, Threatened
from bot.rules.newearth.healing import heal
from bot.rules.newearth.injury import Hit, hurt, random_location
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.sheet import Damage, Spell
from bot.rules.newearth.steps import Casting, Step
from bot.rules.newearth.tables import Part, amount
from bot.rules.newearth.traits import Does

_QUANTITY = re.compile(r"\s*(\d{1,6}(?:\.\d{1,3})?)\s*([^\W\d].*)")
_EFFECT = re.compile(r"\s*(heals?\s+)?(\d{1,2}(?=d)|\d{1,4})(d(?:10)?)?\s*(wounds?|stun|AR)\.?\s*", re.IGNORECASE)
_SECONDS = {"sec": 1, "tur": SECONDS_A_ROUND, "rou": SECONDS_A_ROUND, "min": MINUTE, "hou": HOUR, "day": DAY}


class Nature(Enum):
    HARM = auto()
    HEAL = auto()
    SHIELD = auto()
    WORDS = auto()  # The EM narrates it.


class Working(Struct, frozen=True):
    nature: Nature
    number: int = 0
    rolled: bool = False
    in_stun: bool = False

    def dose(self, strength: int) -> Damage:
        return Damage(stun=strength) if self.in_stun else Damage(wounds=strength)


def working(spell: Spell) -> Working:
    if not (found := _EFFECT.fullmatch(spell.effect)):
        return Working(Nature.WORDS)
    heals, number, die, unit = found.groups()
    if unit.lower() == "ar":
        return Working(Nature.SHIELD, int(number), rolled=bool(die))
    nature = Nature.HEAL if heals else Nature.HARM
    return Working(nature, int(number), rolled=bool(die), in_stun=unit.lower() == "stun")


def on_self(spell: Spell) -> bool:
    return spell.range.strip().lower() == "self"


def _quantity(text: str, boost: int) -> tuple[float, str] | None:
    """A boost raises a part in its own unit. One with no number, such as Touch, is left to the EM."""
    found = _QUANTITY.fullmatch(text)
    return (float(found[1]) + boost, found[2].strip().lower()) if found else None


def _worded(text: str, boost: int) -> str:
    if not boost:
        return text
    if (quantity := _quantity(text, boost)) and not re.match(r"d(10)?\b", quantity[1]):
        number, unit = quantity
        return f"{number:g} {_plural(unit)}"
    return f"{text} +{boost}" if any(map(str.isdigit, text)) else f"{text} (+{boost}, for the EM to judge)"


def _plural(unit: str) -> str:
    if unit == "ar":
        return "AR"
    return unit if unit.endswith(("s", "stun")) else f"{unit}s"


def _seconds(casting: Casting, nature: Nature) -> int:
    """A spell with no number to halve lasts half as long instead."""
    number, unit = _quantity(casting.spell.duration, casting.boosts.get(Part.DURATION, 0)) or (0, "")
    seconds = int(number * _SECONDS.get(unit[:3], 0))
    return seconds // 2 if casting.halved and nature is Nature.WORDS else seconds


def release(scene: Scene, caster: Actor, casting: Casting) -> list[Step]:
    """It needs no roll to hit and allows no defence."""
    spell, does = casting.spell, working(casting.spell)
    texts = {Part.EFFECT: spell.effect, Part.DURATION: spell.duration, Part.AREA: spell.area, Part.RANGE: spell.range}
    parts = [_worded(text, casting.boosts.get(part, 0)) for part, text in texts.items()]
    targets = _targets(scene, caster, casting, does.nature)
    scene.events.append(Released(caster.who, spell.name, parts, [target.who for target in targets]))
    strength = (amount(scene.dice, does.number) if does.rolled else does.number) + casting.boosts.get(Part.EFFECT, 0)
    dose = halved(does.dose(strength)) if casting.halved else does.dose(strength)
    seconds = _seconds(casting, does.nature)

    if does.nature is Nature.HARM and not caster.fighting and targets != [caster]:
        # Outside a fight a spell harms nobody but its caster: the EM applies the result.
        scene.events.append(Threatened(dose, random_location(scene)))
        return []
    steps: list[Step] = []
    for target in targets:
        if does.nature is Nature.HARM:
            steps += hurt(scene, target, Hit(dose, random_location(scene), spell.name, by=caster))
        elif does.nature is Nature.HEAL:
            doubling = caster.does.get(Does.HEALS_DOUBLE) if target is not caster else None
            times = 2 if doubling else 1
            named = f", doubled to {strength * 2} by {doubling}" if doubling and not caster.who.hidden else ""
            cause = f"{spell.name} gives {strength}{named}"
            heal(scene, target, cause, stun=dose.stun * times, wounds=dose.wounds * times)
        if seconds and not target.condition.dead:
            armour = dose.wounds if does.nature is Nature.SHIELD else 0
            affect(scene, target, Effect(spell.leaves or spell.name, seconds, armour=armour, magic=True))
    return steps


def _targets(scene: Scene, caster: Actor, casting: Casting, nature: Nature) -> list[Actor]:
    """An area in targets takes in more of the same side. A shield with an area covers every ally."""
    spell = casting.spell
    first = caster if on_self(spell) else _still_there(scene, caster, casting.target)
    number, unit = _quantity(spell.area, casting.boosts.get(Part.AREA, 0)) or (1, "target")
    if nature is Nature.HARM:
        crowd = scene.foes(caster) if caster.fighting else []
        if caster.fighting and not (first and (first.standing or casting.finishing)):
            first = None
    else:
        crowd = scene.allies(caster) if nature is Nature.SHIELD or (first and number > 1) else []
    everyone = list(dict.fromkeys([first, *crowd] if first else crowd))
    if unit.startswith("target"):
        return everyone[: int(number)]
    return everyone if nature is Nature.SHIELD else everyone[:1]


def _still_there(scene: Scene, caster: Actor, key: int | None) -> Actor | None:
    if key is None or key not in (scene.fighters if caster.fighting else scene.game.characters):
        return None
    target = scene.actor(key)
    return target if not target.condition.dead and (caster.fighting or scene.is_free(target)) else None
