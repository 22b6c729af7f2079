"""A character as the rules see one: sheet, condition, traits and place in the fight, together."""

from functools import cached_property

from bot.rules.names import match
from bot.rules.newearth.character import Character, Effect, Status
from bot.rules.newearth.events import Who
from bot.rules.newearth.fight import Fighter
from bot.rules.newearth.sheet import ARMS, HUMAN_BODY, Damage, Location, Spell, Weapon, WeaponKind
from bot.rules.newearth.traits import Does, traits_of
from bot.rules.roster import NPCS

VITALS = (Location.HEAD, Location.ABDOMEN, Location.TORSO)
_FISTS = Weapon("Bare hands", "Hand to Hand", Damage(), WeaponKind.UNARMED, structure=0)
_MARTIAL_ARTS = Weapon("Martial Arts", "Martial Arts", Damage(stun=1), WeaponKind.MELEE, structure=0)


class Actor:
    """It lasts for one action. Outside a fight, `fighter` is a blank that nobody saves."""

    def __init__(self, key: int, character: Character, fighter: Fighter | None, *, practice: bool = False) -> None:
        self.key, self.character = key, character
        self.sheet, self.condition = character.sheet, character.condition
        self.fighting = fighter is not None
        self.fighter = fighter or Fighter(key, self.sheet.name, "")
        self.name, self.side = self.fighter.name, self.fighter.side
        self.npc = character.owner == NPCS
        self.who = Who(self.name, hidden=self.npc and not practice)
        self.traits = traits_of(self.sheet.traits)
        self.does = self.traits.does
        self.body = HUMAN_BODY | self.sheet.body
        self.weapon_arm, off_arm = reversed(ARMS) if self.sheet.left_handed else ARMS
        if Does.ONE_ARMED in self.does:
            self.body[off_arm] = 0
        self.review()

    def review(self) -> None:
        """Call after changing wounds, life or presence. Every step asks who is up, so the answer is kept."""
        condition, wounds = self.condition, self.condition.wounds
        self.awake = not (condition.dead or condition.fainted or (wounds and not all(map(self.left, VITALS))))
        disarmed = bool(wounds) and not self.arms and any(arm in wounds for arm in ARMS)
        self.standing = self.awake and not self.fighter.out and not disarmed

    def left(self, location: Location) -> int:
        return max(0, self.body[location] - self.condition.wounds.get(location, 0))

    @property
    def arms(self) -> int:
        return sum(self.left(arm) > 0 for arm in ARMS)

    @property
    def stun_left(self) -> int:
        return max(0, self.sheet.stun - self.condition.stun_lost)

    @property
    def armour(self) -> int:
        """Magical shields do not stack."""
        return self.sheet.armour + max((effect.armour for effect in self.condition.effects), default=0)

    @property
    def plays_itself(self) -> bool:
        """An NPC does, until its orders say to ask the EM."""
        return self.npc and self.character.orders.repeat

    @property
    def in_reach(self) -> bool:
        """Those who are down or have surrendered can still be struck or helped."""
        return not self.condition.dead and self.fighter.out != "fled"

    @property
    def in_danger(self) -> bool:
        failing = any(self.left(vital) * 2 <= self.body[vital] for vital in VITALS)
        return failing or bool(self.condition.bleeding) or self.stun_left * 4 < self.sheet.stun

    @property
    def state(self) -> str:
        """Their condition in a word or two: all that players learn of an NPC's."""
        if not self.awake:
            return "dead" if self.condition.dead else "unconscious"
        if not self.standing:
            return self.fighter.out or "disabled"
        if self.in_danger or any(not self.left(location) for location in self.condition.wounds):
            return "badly hurt"
        return "hurt" if self.condition.wounds or self.condition.stun_lost else "unhurt"

    def has(self, status: Status) -> Effect | None:
        # What a custom spell leaves is only a word, or anyone could immobilise anyone.
        for effect in self.condition.effects:
            if effect.name == status and not effect.magic:
                return effect
        return None

    def rating(self, name: str) -> int:
        """Of a stat or a skill. An untrained skill is 0."""
        if name in self.sheet.stats:
            return self.sheet.stats[name]
        skills = self.sheet.skills
        if name not in skills:
            name = match(name, skills) or name
        return max(self.traits.least_skill, skills.get(name, 0))

    @cached_property
    def spells(self) -> dict[str, Spell]:
        granted = (spell for trait in self.traits.known.values() for spell in trait.spells)
        written = {spell.name: spell for spell in self.sheet.spells}
        return written | {spell.name: spell for spell in granted if not match(spell.name, written)}

    @cached_property
    def weapons(self) -> dict[str, Weapon]:
        """Everyone can fight empty-handed, with the better of the two skills."""
        weapons = {weapon.name: weapon for weapon in self.sheet.weapons}
        bare = _MARTIAL_ARTS if self.rating("Martial Arts") > self.rating("Hand to Hand") else _FISTS
        if not any(weapon.skill == bare.skill and not weapon.structure for weapon in weapons.values()):
            weapons.setdefault(bare.name, bare)
        return weapons

    def structure(self, weapon: Weapon) -> int:
        return max(0, weapon.structure - self.condition.chipped.get(weapon.name, 0))

    def needs_reloading(self, weapon: Weapon) -> bool:
        return weapon.kind is WeaponKind.FIRED and weapon.name in self.condition.spent

    def shots(self, weapon: Weapon) -> int | None:
        return None if weapon.shots is None else max(0, weapon.shots - self.condition.spent.get(weapon.name, 0))

    def holds(self, weapon: Weapon) -> bool:
        """It is neither broken nor thrown away. A gun may still be empty."""
        if weapon.name in self.condition.chipped and weapon.structure and not self.structure(weapon):
            return False
        return weapon.kind is WeaponKind.FIRED or self.shots(weapon) != 0

    def can_use(self, weapon: Weapon) -> bool:
        return self.holds(weapon) and self.shots(weapon) != 0

    @property
    def in_hand(self) -> Weapon:
        """The last one used, or else the first on the sheet that is left."""
        weapon = self.weapons.get(self.condition.in_hand)
        return weapon if weapon and self.holds(weapon) else next(filter(self.holds, self.weapons.values()), _FISTS)
