"""One combatant's turn: carrying out what they declared."""

from msgspec.structs import replace

from bot.rules.newearth import magic, psi
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.attacks import blows
from bot.rules.newearth.character import Status
from bot.rules.newearth.deeds import WAIT, Act, Cast, Deed, Focus, Strike, Throw, Verb, gets_away
from bot.rules.newearth.events import Rolled, What
from bot.rules.newearth.healing import first_aid
from bot.rules.newearth.injury import drop
from bot.rules.newearth.modifiers import terms
from bot.rules.newearth.orders import rage
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.steps import Step, TurnOnFriends


def announce(actor: Actor) -> None:
    """The deed becomes public, and its weapon is drawn."""
    fighter, deed = actor.fighter, actor.fighter.deed
    fighter.announced = True
    if isinstance(deed, Strike):
        actor.condition.in_hand = deed.weapon
    elif isinstance(deed, Act) and deed.verb is Verb.RELOAD:
        actor.condition.in_hand = deed.text


def take_turn(scene: Scene, actor: Actor) -> list[Step]:
    fighter = actor.fighter
    if not actor.standing or fighter.deed is None:
        return []
    if fighter.berserk and not fighter.prone:
        if not scene.foes(actor):
            # As printed, only dropping a friend could end the rage now, so there is a roll each round instead.
            return [] if calm_down(scene, actor) else [TurnOnFriends(actor.key)]
        fighter.deed = rage(scene, actor)
        announce(actor)
    deed = fighter.deed
    if actor.condition.powers:
        _keep_up_powers(scene, actor, deed)
    if fighter.surprised or fighter.off_balance:
        return []
    fighter.acted = deed != WAIT
    if fighter.prone:
        fighter.prone, fighter.acted = False, True
        scene.note(What.GETS_UP, actor)
        return []
    if fighter.casting and not (isinstance(deed, Cast) and deed.spell == fighter.casting.spell.name):
        scene.note(What.ABANDONS, actor, fighter.casting.spell.name)
        fighter.casting = None
    if actor.condition.effects and actor.has(Status.IMMOBILISED) and not gets_away(deed):
        return []
    return _perform(scene, actor, deed)


def _keep_up_powers(scene: Scene, actor: Actor, deed: Deed) -> None:
    """One that is being started afresh has its own roll."""
    for power in list(actor.condition.powers):
        if not (isinstance(deed, Focus) and deed.power == power):
            psi.keep_up(scene, actor, power, busy=actor.fighter.prone or deed != WAIT)


def _perform(scene: Scene, actor: Actor, deed: Deed) -> list[Step]:
    match deed:
        case Strike():
            return list(blows(actor, deed))
        case Throw():
            return [psi.throw(actor, deed)]
        case Focus():
            psi.focus(scene, actor, deed)
        case Cast():
            casting, spell = actor.fighter.casting, actor.spells.get(deed.spell)
            if not casting and spell and magic.casts_left(actor, spell) != 0:
                casting = magic.start(actor, spell, deed.target, deed.modifier)
            if casting:
                aimed = replace(casting, target=deed.target, modifier=deed.modifier, finishing=deed.finishing)
                return magic.chant(scene, actor, aimed)
        case Act():
            _act(scene, actor, deed)
    return []


def _act(scene: Scene, actor: Actor, deed: Act) -> None:
    match deed.verb:
        case Verb.WAIT | Verb.FLEE:
            pass  # Someone who flees is a moving target until the round ends.
        case Verb.MOVE:
            scene.note(What.MOVES, actor, deed.text)
        case Verb.SURRENDER:
            withdraw(scene, actor, "surrendered")
        case Verb.RELOAD:
            _reload(scene, actor, deed.text)
        case Verb.FIRST_AID:
            if patient := scene.fighters.get(deed.target or actor.key):
                first_aid(scene, actor, patient)
        case Verb.OTHER:
            scene.note(What.ACTS, actor, deed.text)


def _reload(scene: Scene, actor: Actor, name: str) -> None:
    """Progress is kept between actions, and spare ammunition is not counted."""
    condition, weapon = actor.condition, actor.weapons.get(name)
    done = condition.reloading.pop(name, 0) + 1
    if weapon and done < weapon.reload:
        condition.reloading[name] = done
        scene.note(What.RELOADS, actor, name, weapon.reload - done)
    else:
        condition.spent.pop(name, None)
        scene.note(What.RELOADED, actor, name)


def withdraw(scene: Scene, actor: Actor, how: str) -> None:
    actor.fighter.out = how
    actor.review()
    scene.note(What.FLEES if how == "fled" else What.SURRENDERS, actor)
    drop(scene, actor)


def calm_down(scene: Scene, actor: Actor) -> bool:
    if actor.fighter.berserk:
        check = scene.check(terms(scene, actor, "Mental Endurance"))
        scene.events.append(Rolled(actor.who, check, "to end the rage"))
        if check.passed:
            actor.fighter.berserk = False
            scene.note(What.CALMS, actor)
    return not actor.fighter.berserk
