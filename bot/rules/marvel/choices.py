"""What the player decides after the dice. A choice can be changed until they are closed; a roll is never taken back."""

from msgspec.structs import replace

from bot.rules.chance import Dice
from bot.rules.errors import Refused
from bot.rules.marvel.generation import Roller, work_out
from bot.rules.marvel.hero import ABILITIES, PHYSICAL, Draft, Hero, Slot
from bot.rules.marvel.ranks import FEEBLE, SHIFT_0, SHIFT_Z, rank_of
from bot.rules.marvel.tables import CONTACTS, ORIGINS, PERKS, PRICES, TALENTS, Entry, Extra, Identity
from bot.rules.names import find


def draft_of(hero: Hero) -> Draft:
    if hero.draft is None:
        raise Refused(f"{hero.name}'s choices are closed. Use /hero edit to change the sheet.")
    return hero.draft


def close_choices(hero: Hero) -> Hero:
    draft_of(hero)
    return replace(hero, draft=None)


def raise_ability(hero: Hero, ability: str) -> Hero:
    """Moves the Altered Human's one raised rank."""
    draft = draft_of(hero)
    if not ORIGINS[hero.origin].raises_an_ability:
        raise Refused("Only an Altered Human raises an ability.")
    return work_out(hero, replace(draft, raised=find(ability, {a: a for a in ABILITIES}, "ability")))


def choose_identity(hero: Hero, identity: Identity | None) -> Hero:
    return work_out(replace(hero, identity=identity), draft_of(hero))


def may_build_armour(hero: Hero) -> bool:
    return hero.draft is not None and not hero.armour and ORIGINS[hero.origin].armour_with in hero.powers


def build_armour(hero: Hero, dice: Dice) -> Hero:
    """One roll on table 6 for each physical ability. Only a suit can take one below Feeble or above Monstrous."""
    draft_of(hero)
    if hero.armour:
        raise Refused(f"{hero.name}'s battle armour has been rolled already.")
    if not may_build_armour(hero):
        raise Refused("Battle armour is for a Hi-Tech hero who has rolled Body Armor.")
    roller = Roller(dice, hero.rolls)
    armour = {
        ability: rank_of(hero.abilities[ability]).shifted(roller.shift(f"Armour: {ability}"), SHIFT_0, SHIFT_Z).initial
        for ability in PHYSICAL
    }
    return replace(hero, armour=armour, in_armour=True, rolls=roller.log)


def talent_slots(hero: Hero) -> dict[int, Slot]:
    """A slot for each talent, by its index: a starred talent's is the one in its own category."""
    slots = draft_of(hero).slots
    homes = {slot.talent: i for i, slot in enumerate(slots) if TALENTS.entries[slot.talent].category == slot.category}
    return {index: slots[index] for index in sorted(homes.values())}


def talents_for(hero: Hero, index: int) -> list[Entry]:
    """What a slot could hold instead: the book allows any talent in the category that was rolled."""
    entries = TALENTS.within(_slot(hero, index).category)
    return [e for e in entries if fits(hero, index, e.name) or second_slots(hero, index, e.name)]


def second_slots(hero: Hero, index: int, talent: str) -> dict[int, str]:
    """The talents, by slot, that could be given up to make room for a starred one."""
    if talent not in TALENTS.entries or TALENTS.entries[talent].slots == 1:
        return {}
    return {i: slot.talent for i, slot in talent_slots(hero).items() if fits(hero, index, talent, i)}


def fits(hero: Hero, index: int, talent: str, second: int | None = None) -> bool:
    try:
        choose_talent(hero, index, talent, second)
    except Refused:
        return False
    return True


def choose_talent(hero: Hero, index: int, talent: str, second: int | None = None) -> Hero:
    """Puts a talent in a slot. A starred one takes a `second` slot too, unless it replaces another starred one."""
    draft, slot = draft_of(hero), _slot(hero, index)
    entry = find(talent, {entry.name: entry for entry in TALENTS.within(slot.category)}, f"talent in {slot.category}")
    if entry.name in hero.talents:
        raise Refused(f"{hero.name} already has {entry.name}.")

    taken = [index]
    if entry.slots == 2:
        if second is None:
            second = next((i for i, s in enumerate(draft.slots) if s.talent == slot.talent and i != index), None)
        if second is None or second == index:
            raise Refused(f"{entry.name} takes two talent slots. Give up a second talent for it, or buy another slot.")
        taken.append(second)

    given_up = {_slot(hero, i).talent for i in taken}
    slots = [replace(s, talent=entry.name) if i in taken else s for i, s in enumerate(draft.slots)]
    for i, freed in enumerate(slots):
        if freed.talent in given_up:  # The other half of a starred talent goes back to what was rolled, if it can.
            held = {s.talent for s in slots}
            spare = next(name for name in (freed.rolled, *TALENTS.tables[freed.category]) if name not in held)
            slots[i] = replace(freed, talent=spare)
    return work_out(hero, replace(draft, slots=tuple(slots)))


def _slot(hero: Hero, index: int) -> Slot:
    slots = draft_of(hero).slots
    if index not in range(len(slots)):
        raise Refused(f"{hero.name} has no such talent slot.")
    return slots[index]


def choose_contact(hero: Hero, index: int, contact: str) -> Hero:
    draft = draft_of(hero)
    if index not in range(len(draft.contacts)):
        raise Refused(f"{hero.name} has no such contact to change.")
    contacts = list(draft.contacts)
    contacts[index] = find(contact, {c: c for c in CONTACTS}, "kind of contact")
    return work_out(hero, replace(draft, contacts=tuple(contacts)))


def held(hero: Hero, extra: Extra) -> int:
    """How many count towards the maximum. Contacts that come with a talent do not."""
    draft = draft_of(hero)
    return {"power": len(hero.powers), "talent": len(draft.slots), "contact": len(draft.contacts)}[extra]


def cannot_buy(hero: Hero, extra: Extra) -> str | None:
    """Why not, if not."""
    most, resources = draft_of(hero).maximums[extra], rank_of(hero.resources)
    if held(hero, extra) >= most:
        return f"{hero.name} is at the maximum for {extra}s, which is {most}."
    if resources.step - PRICES[extra] < FEEBLE.step:
        return f"{resources.name} Resources cannot pay for a {extra}: they would fall below Feeble."
    if extra == "talent" and (alone := [t for t in hero.talents if t in PERKS and PERKS[t].alone]):
        return f"A hero who starts with {alone[0]} can have no other talent."
    return None


def buy(hero: Hero, extra: Extra, dice: Dice) -> Hero:
    """Lowers Resources for good, and rolls one more power, talent or contact."""
    if reason := cannot_buy(hero, extra):
        raise Refused(reason)
    draft, roller = draft_of(hero), Roller(dice, hero.rolls)
    match extra:
        case "power":
            hero = replace(hero, powers=hero.powers | roller.power(hero.powers))
        case "talent":
            draft = replace(draft, slots=(*draft.slots, roller.slot(draft.slots)))
        case "contact":
            draft = replace(draft, contacts=(*draft.contacts, roller.contact(draft.contacts)))
    return work_out(replace(hero, rolls=roller.log), replace(draft, spent=draft.spent + PRICES[extra]))
