"""The real choices that stop play: who is asked, what they may say, and what follows.

Every question has a default that does no unasked harm.
"""

from msgspec import Struct
from msgspec.structs import replace

from bot.rules.chance import pick
from bot.rules.newearth import magic, psi
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.attacks import can_take_free_attack
from bot.rules.newearth.character import Guard
from bot.rules.newearth.defence import best_defence, defences, defend
from bot.rules.newearth.events import What
from bot.rules.newearth.healing import staunch
from bot.rules.newearth.injury import kill, spare
from bot.rules.newearth.orders import rage_weapon
from bot.rules.newearth.rounds import finish
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.steps import (
    Attack,
    ChooseDefence,
    ChooseParts,
    ConfirmDeath,
    Defence,
    OfferBoost,
    OfferFreeAttack,
    OfferStabilise,
    OfferSwap,
    OfferUpkeep,
    Question,
    Settle,
    Step,
    TurnOnFriends,
)
from bot.rules.newearth.traits import Does

YES, NO = "yes", "no"
QUIET, BUSY = "quiet", "busy"
_EITHER = (YES, NO)


class Choices(Struct, frozen=True):
    asked: Actor | None  # None is whoever runs the game.
    options: tuple[str, ...]
    default: str
    standing_order: bool = False  # The default is what they have said they want.


def choices(scene: Scene, question: Question) -> Choices:
    """Worked out afresh each time, since the EM may change things while a question waits."""
    if isinstance(question, OfferStabilise):
        bleeding = any(actor.condition.bleeding for actor in scene.fighters.values())
        return Choices(None, _EITHER if bleeding else (YES,), YES)
    actor = scene.actor(question.who)
    by_itself = actor.fighting and actor.plays_itself
    match question:
        case ChooseDefence():
            possible, guard = defences(scene, actor, question.attack.weapon), actor.character.orders.defence
            options = (*possible, Defence.NONE)
            default = guard.value if guard.value in options else best_defence(scene, actor, possible, question.grade)
            return Choices(actor, options, default, guard is not Guard.ASK)
        case OfferFreeAttack():
            target = scene.actor(question.target)
            if not can_take_free_attack(actor, target, question.depth):
                return Choices(actor, (NO,), NO)
            friend = target.side == actor.side
            default = NO if friend or (Does.HOLDS_BACK in actor.does and not actor.fighter.berserk) else YES
            return Choices(actor, _EITHER, default, actor.fighter.berserk or actor.character.orders.repeat)
        case OfferBoost() | OfferSwap():
            return Choices(actor, _EITHER, NO, by_itself)
        case ChooseParts():
            parts = tuple(magic.part_choices(question.casting))
            return Choices(actor, parts, parts[0], by_itself)
        case OfferUpkeep():
            return Choices(actor, (QUIET, BUSY, NO) if actor.condition.powers else (NO,), NO)
        case ConfirmDeath():
            return Choices(None, (NO,) if actor.condition.dead or actor.awake else _EITHER, NO)
        case TurnOnFriends():
            possible_victims = actor.standing and actor.fighter.berserk and _friends(scene, actor)
            return Choices(None, _EITHER if possible_victims else (NO,), NO)


def _friends(scene: Scene, actor: Actor) -> list[Actor]:
    return [each for each in scene.allies(actor) if each.standing]


def answer(scene: Scene, question: Question, choice: str) -> list[Step]:
    if isinstance(question, OfferStabilise):
        if choice == YES:
            for patient in scene.fighters.values():
                staunch(scene, patient)
            finish(scene)
        return []
    actor, yes = scene.actor(question.who), choice == YES
    match question:
        case ChooseDefence():
            return defend(scene, question, Defence(choice))
        case OfferFreeAttack():
            return [Attack(actor.key, question.target, actor.in_hand, depth=question.depth)] if yes else []
        case OfferBoost(_, casting):
            if yes:
                return [Settle(actor.key, magic.boost(scene, actor, casting))]
            if casting.quirks:
                scene.note(What.NO_QUIRKS, actor, amount=casting.quirks)
            return [Settle(actor.key, replace(casting, quirks=0))]
        case ChooseParts(_, casting):
            raised = magic.raise_parts(scene, actor, casting, magic.part_choices(casting)[choice])
            return [Settle(actor.key, replace(raised, picks=casting.picks[1:]))]
        case OfferSwap(_, casting):
            if not yes:
                return magic.let_go(scene, actor, casting)
            fewer = replace(casting, quirks=casting.quirks - magic.QUIRKS_A_FAILURE)
            return magic.fail(scene, actor, fewer, swapped=True)
        case OfferUpkeep():
            for power in list(actor.condition.powers):
                if choice == NO:
                    psi.let_drop(scene, actor, power)
                else:
                    psi.keep_up(scene, actor, power, busy=choice == BUSY)
            return [question] if actor.condition.powers else []
        case ConfirmDeath():
            if actor.condition.dead or actor.awake:
                return []  # The EM has settled it some other way.
            if yes:
                kill(scene, actor)
            else:
                spare(scene, actor)
            return []
        case TurnOnFriends():
            if yes:
                return [Attack(actor.key, pick(scene.dice, _friends(scene, actor)).key, rage_weapon(actor))]
            if actor.fighter.berserk:
                scene.note(What.HOLDS_BACK, actor)
            return []
