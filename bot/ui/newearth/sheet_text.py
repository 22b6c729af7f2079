"""What a New Earth sheet says, as lines that fit a phone. `sheet_pages` deals them into pages."""

from collections.abc import Collection, Iterable, Mapping
from textwrap import wrap

from bot.rules.names import match, misspelling, suggest
from bot.rules.newearth import checks
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.character import Effect
from bot.rules.newearth.damage import normal_damage
from bot.rules.newearth.magic import casts_left
from bot.rules.newearth.modifiers import terms
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.sheet import Sheet, Spell, Weapon
from bot.rules.newearth.sheetfile import POWERS, SKILLS
from bot.rules.newearth.traits import TRAITS
from bot.ui.newearth import words
from bot.ui.text import block, count, plain, signed

_LONGEST_LINE = 1500  # Escaping can double it.
_MOST_HINTS = 8


def condition(actor: Actor) -> list[str]:
    hurts, owner = actor.condition, "NPC" if actor.npc else f"<@{actor.character.owner}>"
    facts = [f"Stun **{actor.stun_left}** of {actor.sheet.stun}"]
    facts += [f"Armour **{actor.armour}**"] if actor.armour else []
    facts += ["left-handed"] if actor.sheet.left_handed else []
    lines = [
        f"**{actor.state.capitalize()}** · {owner}{' · a copy for this fight' if actor.character.copy else ''}",
        " · ".join(facts),
    ]
    for where in hurts.wounds:
        grave = f" ({hurts.grave[where]} beyond rest)" if hurts.grave.get(where) else ""
        lines.append(f"{where.capitalize()} **{actor.left(where)}** of {actor.body[where]}{grave}")
    in_detail = {"bleeding", *map(plain, (*(effect.name for effect in hurts.effects), *hurts.powers))}
    if states := [state for state in words.states(actor) if state not in in_detail]:
        lines.append(words.listed(states).capitalize())
    if hurts.bleeding:
        lines.append(f"Bleeding: {hurts.bleeding} stun a round")
    if actor.fighter.injury:
        lines.append(f"Injuries: {signed(actor.fighter.injury)} penalty in this fight, before traits")
    return lines


def overview(scene: Scene, actor: Actor) -> list[str]:
    effects = [*map(_effect, actor.condition.effects), *(f"{plain(name)} · kept up" for name in actor.condition.powers)]
    daily = [f"{plain(spell.name)} · {_uses(actor, spell)}" for spell in actor.spells.values() if spell.per_day]
    return [
        *_section("Effects", effects),
        _stats(scene, actor),
        *_section("Weapons", [_weapon(scene, actor, weapon) for weapon in actor.weapons.values()]),
        *_section("Spells left", daily),
    ]


def _section(heading: str, lines: list[str]) -> list[str]:
    """The heading is joined to the first line, so that a page never ends on it."""
    return [f"\n__{heading}__\n{lines[0]}", *lines[1:]] if lines else []


def _effect(effect: Effect) -> str:
    parts = [plain(effect.name)]
    parts += [words.factor(checks.Factor("modifier", effect.modifier))] if effect.modifier else []
    parts += [f"armour {effect.armour}"] if effect.armour else []
    return " · ".join([*parts, "until cleared" if effect.seconds is None else f"{words.duration(effect.seconds)} left"])


def _stats(scene: Scene, actor: Actor) -> str:
    rows = [f"{'':18} crit fumble"]
    for stat in actor.sheet.stats:
        rating = terms(scene, actor, stat).rating
        critical, fumble = f"≤{max(0, checks.critical_number(rating))}", f"≥{checks.fumble_number(rating)}"
        rows.append(f"{stat.replace('Endurance', 'End.'):14} {rating:3} {critical:>4} {fumble:>5}")
    return block("\n".join(rows))


def _weapon(scene: Scene, actor: Actor, weapon: Weapon) -> str:
    damage, _ = normal_damage(actor, weapon)
    facts = [words.rating(terms(scene, actor, weapon.skill))]
    facts += [f"shots {actor.shots(weapon)}/{weapon.shots}"] if weapon.shots else []
    facts += [f"structure {actor.structure(weapon)}/{weapon.structure}"] if weapon.structure else []
    facts += [f"initiative {signed(weapon.initiative)}"] if weapon.initiative else []
    if not actor.can_use(weapon):
        state = " (broken)" if weapon.structure and not actor.structure(weapon) else " (empty)"
    else:
        state = " (in hand)" if weapon == actor.in_hand else ""
    return words.small_print(f"{words.bold(weapon.name)}{state} · {words.damage(damage)}", *facts)


def skills(scene: Scene, actor: Actor) -> list[str]:
    lines = []
    for name in sorted(actor.sheet.skills, key=str.casefold):
        rated = terms(scene, actor, name)
        raised = f" (from {actor.sheet.skills[name]})" if rated.rating != actor.sheet.skills[name] else ""
        lines.append(f"{plain(name)} **{rated.rating}**{raised}")
    return [*lines, f"-# Any other skill is rolled at {actor.traits.least_skill}."] if lines else []


def traits(actor: Actor) -> list[str]:
    known = ((name, match(name, TRAITS)) for name in actor.sheet.traits)
    return [
        f"{words.bold(name)}\n-# {plain(TRAITS[trait].gist) if trait else 'A note, which changes no roll.'}"
        for name, trait in known
    ]


def powers(actor: Actor) -> list[str]:
    psi = [words.bold(name) + (" · kept up" if name in actor.condition.powers else "") for name in actor.sheet.powers]
    return [*_section("Spells", [_spell(actor, spell) for spell in actor.spells.values()]), *_section("Psi", psi)]


def _spell(actor: Actor, spell: Spell) -> str:
    facts = [f"range {spell.range}", f"area {spell.area}", f"duration {spell.duration}"]
    facts.append(f"{count(spell.casting_time, 'turn')} to cast" if spell.casting_time else "no roll")
    facts += [_uses(actor, spell)] if spell.per_day else []
    return words.small_print(f"{words.bold(spell.name)} · {plain(words.spell_part(spell.effect))}", *map(plain, facts))


def _uses(actor: Actor, spell: Spell) -> str:
    return f"{casts_left(actor, spell)} of {spell.per_day} left today"


def notes(actor: Actor) -> list[str]:
    lines = actor.sheet.notes.splitlines()
    return [plain(piece) for line in lines for piece in wrap(line, _LONGEST_LINE, break_on_hyphens=False) or [""]]


def unknown(sheet: Sheet) -> str:
    """Warns of traits and powers that the rules will not act on, since a slip in a name is otherwise silent."""

    def guesses(names: Iterable[str], known: Collection[str]) -> dict[str, str | None]:
        return {name: next(iter(suggest(name, known, 1)), None) for name in names if not match(name, known)}

    as_notes = _warning("Not known traits, so kept as notes", guesses(sheet.traits, TRAITS))
    return as_notes + _warning("Not known powers, so rolled for but left to the EM", guesses(sheet.powers, POWERS))


def misspelt_skills(sheet: Sheet) -> str:
    """A skill may have any name, so only one that is nearly a missing skill of the book's is worth a warning."""
    lacking = [skill for skill in SKILLS if skill not in sheet.skills]
    guesses = {name: near for name in sheet.skills if name not in SKILLS and (near := misspelling(name, lacking))}
    return _warning("Not the book's skills, but kept as typed", guesses)


def _warning(lead: str, guesses: Mapping[str, str | None]) -> str:
    hints = [words.bold(name) + (f" (did you mean {plain(near)}?)" if near else "") for name, near in guesses.items()]
    if len(hints) > _MOST_HINTS:
        hints[_MOST_HINTS:] = [f"{len(hints) - _MOST_HINTS} more"]
    return f"\n{lead}: {words.listed(hints)}." if hints else ""
