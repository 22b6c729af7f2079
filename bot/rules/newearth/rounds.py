"""The order of a fight: initiative, declaring from highest to lowest, resolving from lowest to highest."""

from bot.rules.newearth.actor import Actor
from bot.rules.newearth.campaign import SECONDS_A_ROUND
from bot.rules.newearth.character import Status
from bot.rules.newearth.deeds import Act, Deed, Focus, Verb
from bot.rules.newearth.effects import advance_clock, clear, sunburn, wear_off
from bot.rules.newearth.events import Ended, Initiative, Line, What
from bot.rules.newearth.healing import wake
from bot.rules.newearth.injury import Hit, hurt
from bot.rules.newearth.orders import unprompted
from bot.rules.newearth.psi import let_all_drop
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.sheet import Damage, WeaponKind
from bot.rules.newearth.steps import AwaitResolve, CloseRound, Declaring, OpenRound, Step, Turn
from bot.rules.newearth.tables import amount
from bot.rules.newearth.turns import announce, withdraw

QUIET_ROUNDS = 10  # With nobody hurt for this long, the table is told that the fight is going nowhere.


def roll_initiative(scene: Scene, actors: list[Actor]) -> None:
    """No sheet prints an initiative value, so it is the weapon in hand's. It holds for the whole fight."""
    rolls = [(actor.who, amount(scene.dice), actor.in_hand.initiative) for actor in actors]
    unrolled = set(actors)  # Their initiative still reads 0, which is no tie.
    for actor, (_, die, value) in zip(actors, rolls, strict=True):
        actor.fighter.initiative = die + value
        unrolled.remove(actor)
        for other in scene.fighters.values():
            tied = other.fighter.initiative == die + value and other.rating("Agility") == actor.rating("Agility")
            if tied and other is not actor and other not in unrolled:
                for each in (actor, other):
                    each.fighter.toss = each.fighter.toss or scene.dice.roll(1, 10**6)
    scene.events.append(Initiative(rolls))


def open_round(scene: Scene) -> list[Step]:
    fight = scene.here
    if is_decided(scene):
        finish(scene)
        return []
    if fight.round:
        scene.close_story(fight)
    fight.round += 1
    fight.round_id = next(scene.game.ids)
    scene.note(What.ROUND, amount=fight.round)
    for fighter in fight.fighters:
        fighter.late = False
    order = sorted(scene.fighters.values(), key=_place)
    if order != list(scene.fighters.values()):
        fight.fighters = [actor.fighter for actor in order]
        scene.seat(fight)
    if fight.timer:
        fight.deadline = scene.game.now + fight.timer
    return [Declaring()]


def _place(actor: Actor) -> tuple[int, int, int]:
    return actor.fighter.initiative, -actor.sheet.stats["Agility"], actor.fighter.toss


def is_decided(scene: Scene) -> bool:
    """Rage and bleeding outlast the enemy."""
    sides = set()
    for actor in scene.fighters.values():
        if actor.condition.bleeding or (actor.fighter.berserk and actor.standing):
            return False
        if actor.standing:
            sides.add(actor.side)
    return len(sides) < 2


def _worth_repeating(deed: Deed, *, by_orders: bool) -> bool:
    """An NPC that was made to wait must not go on waiting, and a reload is only a break in the shooting."""
    if isinstance(deed, Act):
        return not by_orders and deed.verb is not Verb.RELOAD
    return not isinstance(deed, Focus)


def gather_declarations(scene: Scene) -> list[Step]:
    """Announces all that it can, highest first. A deed declared early stays private until its turn."""
    fight = scene.here
    waiting: list[int] = []
    any_order = scene.rules.declare_in_any_order
    for actor in reversed(scene.fighters.values()):
        fighter = actor.fighter
        if fighter.announced or fighter.late or not actor.standing:
            continue
        if fighter.deed is None:
            if (deed := unprompted(scene, actor)) is None:
                waiting.append(actor.key)
                if any_order or fight.timer:
                    continue
                break
            fighter.deed, fighter.by_orders = deed, True
        if any_order or not waiting:
            announce(actor)
    if waiting:
        return [Declaring(tuple(waiting))]
    # One round an action, or a fight in which everyone has standing orders would run to its end.
    unattended = fight.resolves_itself and not scene.tempo.rounds_closed
    return resolve(scene) if unattended or scene.tempo.auto else [AwaitResolve()]


def resolve(scene: Scene) -> list[Step]:
    turns: list[Step] = []
    for actor in scene.fighters.values():
        if (deed := actor.fighter.deed) and actor.standing:
            turns.append(Turn(actor.key))
            if deed is not actor.fighter.last and _worth_repeating(deed, by_orders=actor.fighter.by_orders):
                actor.fighter.last = deed
    return [*turns, CloseRound()]


def close_round(scene: Scene) -> list[Step]:
    fight, steps = scene.here, []
    fight.quiet_rounds += 1
    for actor in scene.fighters.values():
        fighter, condition = actor.fighter, actor.condition
        if isinstance(fighter.deed, Act) and fighter.deed.verb is Verb.FLEE and actor.standing and not fighter.berserk:
            withdraw(scene, actor, "fled")
        if condition.bleeding:
            steps += hurt(scene, actor, Hit(Damage(stun=condition.bleeding), cause="bleeding", tick=True))
        if condition.effects:
            wear_off(scene, actor, SECONDS_A_ROUND)
        if scene.world.sunlight:
            steps += sunburn(scene, actor, SECONDS_A_ROUND)
        fighter.deed = None
        fighter.announced = fighter.by_orders = fighter.acted = fighter.surprised = fighter.off_balance = False
        fighter.hits_taken = fighter.damage_taken = 0
    if fight.quiet_rounds % QUIET_ROUNDS == 0 and fight.quiet_rounds:
        scene.note(What.STALEMATE, amount=fight.quiet_rounds)
    tempo = scene.tempo
    tempo.rounds_closed += 1
    if tempo.alarm and tempo.auto and not tempo.relentless:
        tempo.auto_rounds = 0
        if not is_decided(scene):
            scene.note(What.STOPPED, text=tempo.alarm)
    return [*steps, OpenRound()]


def finish(scene: Scene) -> None:
    """Wounds stay on the sheets. Guns are reloaded, psi powers end, and those who fainted come round."""
    fight, actors = scene.here, list(scene.fighters.values())
    # Taken first, since standing down wakes those who fainted.
    sides, lines = scene.sides_standing(), [_record(actor) for actor in actors]
    for actor in actors:
        if not actor.character.copy:
            _stand_down(scene, actor)
        release(scene, actor)
    if not fight.practice:
        advance_clock(scene, fight.round * SECONDS_A_ROUND)
    scene.close_story(fight)
    winner = sides.pop() if len(sides) == 1 and fight.round else ""
    scene.events.append(Ended(fight.round, winner, lines, fight.practice))
    fight.stack.steps.clear()
    del scene.game.fights[scene.game.channel]
    scene.ended = fight
    scene.seat(None)


def _record(actor: Actor) -> Line:
    fighter = actor.fighter
    return Line(actor.who, actor.side, actor.state, fighter.hits, fighter.attacks, fighter.dealt)


def _stand_down(scene: Scene, actor: Actor) -> None:
    condition = actor.condition
    wake(scene, actor)
    for status in Status:
        clear(scene, actor, status)
    guns = {name for name, weapon in actor.weapons.items() if weapon.kind is WeaponKind.FIRED}
    condition.spent = {name: shots for name, shots in condition.spent.items() if name not in guns}
    condition.reloading = {}
    let_all_drop(scene, actor)


def release(scene: Scene, actor: Actor) -> None:
    """Frees a character from the fight. A copy has no life outside it."""
    actor.character.fight = None
    if actor.character.copy:
        del scene.game.characters[actor.key]
