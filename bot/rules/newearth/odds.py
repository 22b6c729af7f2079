"""Exact chances, from the same functions that play uses."""

from collections import Counter, defaultdict

from msgspec import Struct
from msgspec.structs import replace

from bot.rules.dice.reading import Check as Request
from bot.rules.newearth import checks, magic, questions
from bot.rules.newearth.actions import rolling
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.attacks import attack_terms
from bot.rules.newearth.checks import Grade, Terms
from bot.rules.newearth.damage import COMBAT_EFFECTS, after_protection, normal_damage
from bot.rules.newearth.defence import defences
from bot.rules.newearth.events import Chanced, Reacted, Rolled, Shift
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.sheet import Damage, Location, Spell
from bot.rules.newearth.steps import Attack, ChooseDefence, Defence
from bot.rules.newearth.tables import FAILURES
from bot.rules.newearth.traits import Tag


class CheckOdds(Struct, frozen=True):
    terms: Terms
    grades: dict[Grade, float]


class SpellOdds(Struct, frozen=True):
    terms: Terms
    finished: float  # With no fumble.
    clean: float  # Finished with no failed roll.
    boost: float  # Finished on a critical.
    halved: float  # Fumbled, but goes off at half strength.
    turns: float  # On average, when it is finished.


class AimOdds(Struct, frozen=True):
    aim: Location | None
    grades: dict[Grade, float]
    past_defence: float | None  # None where that would need numbers that the asker may not see.


class WeaponOdds(Struct, frozen=True):
    terms: Terms
    aims: list[AimOdds]
    damage: Damage
    working: list[Shift]


class _Lowest:
    """Dice that show their lowest face: a critical, which no trait punishes."""

    def roll(self, low: int, high: int) -> int:
        return low

    def many(self, count: int, low: int, high: int) -> list[int]:
        return [low] * count


def roll_odds(
    scene: Scene, actor: Actor | None, request: Request, against: Tag | None = None
) -> CheckOdds | Chanced | Reacted:
    """Rehearses the roll to learn its terms. The die in a flat chance or a reaction means nothing."""
    rehearsal = Scene(scene.game, scene.user, _Lowest())
    rolling.roll(rehearsal, actor and rehearsal.actor(actor.key), replace(request, repeat=1), against)
    event = rehearsal.events[0]
    if isinstance(event, Chanced | Reacted):
        return event
    assert isinstance(event, Rolled)
    terms = known(scene, event.check.terms)
    return CheckOdds(terms, checks.chances(terms, scene.rules))


def spell_odds(scene: Scene, actor: Actor, spell: Spell, modifier: int = 0) -> SpellOdds:
    terms = known(scene, magic.casting_terms(scene, actor, modifier))
    odds = checks.chances(terms, scene.rules)
    if not spell.casting_time:
        return SpellOdds(terms, finished=1, clean=1, boost=0, halved=0, turns=1)
    under_way = {(0, True): 1.0}  # Turns done, and whether it is still clean.
    finished = clean = boost = turns = 0.0
    for rolls in range(1, spell.casting_time + 1):
        following: dict[tuple[int, bool], float] = defaultdict(float)
        for (done, unspoilt), reached in under_way.items():
            for grade, progress in magic.PROGRESS.items():
                chance, still_clean = reached * odds[grade], unspoilt and grade is not Grade.FAILURE
                if done + progress < spell.casting_time:
                    following[done + progress, still_clean] += chance
                    continue
                finished += chance
                turns += chance * rolls
                if still_clean:
                    clean += chance
                if grade is Grade.CRITICAL:
                    boost += chance
        under_way = following
    fates = Counter(FAILURES[die].fate for die in range(10))
    halved = (1 - finished) * fates["halved"] / 10
    return SpellOdds(terms, finished, clean, boost, halved, turns / (finished or 1))


def known(scene: Scene, terms: Terms) -> Terms:
    """Players' odds leave out what NPCs' traits would add."""
    return terms if scene.is_em else terms.public()


def weapon_odds(
    scene: Scene, actor: Actor, target: Actor | None, attack: Attack, aims: list[Location | None]
) -> WeaponOdds:
    open_book = target if target and (scene.is_em or not target.who.hidden) else None
    stopped = {grade: _stopped(scene, actor, open_book, attack, grade) for grade in checks.PASSES} if open_book else {}
    rows = []
    for aim in aims:
        odds = checks.chances(known(scene, attack_terms(scene, actor, target, replace(attack, aim=aim))), scene.rules)
        past_defence = sum(odds[grade] * (1 - stop) for grade, stop in stopped.items()) if stopped else None
        rows.append(AimOdds(aim, odds, past_defence))
    damage, working = normal_damage(actor, attack.weapon, mental=attack.mental)
    if open_book:
        protected = after_protection(open_book, damage)
        damage, working = protected.damage, working + protected.working
    return WeaponOdds(known(scene, attack_terms(scene, actor, target, attack)), rows, damage, working)


def _stopped(scene: Scene, actor: Actor, target: Actor, attack: Attack, hit: Grade) -> float:
    """The chance that the defence which the target makes by default lets nothing through."""
    defence = Defence(questions.choices(scene, ChooseDefence(target.key, attack, hit)).default)
    if defence is Defence.NONE:
        return 0
    damage, structure = normal_damage(actor, attack.weapon)[0], target.structure(target.in_hand)
    odds = checks.chances(known(scene, defences(scene, target, attack.weapon)[defence]), scene.rules)
    cells = COMBAT_EFFECTS[hit, defence]
    return sum(odds[grade] for grade, cell in cells.items() if not cell.through(damage, structure).value)
