"""The private menus behind More. Each control carries its round's id, so one left open cannot act later."""

from collections.abc import Iterable
from functools import partial

from bot.responder import Answer, Call
from bot.routes import route
from bot.rules.errors import Refused
from bot.rules.newearth import psi
from bot.rules.newearth.actions import characters, declaring, floor, people
from bot.rules.newearth.actions.freshness import need_round
from bot.rules.newearth.actions.people import Ref
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.character import Guard
from bot.rules.newearth.deeds import Verb
from bot.rules.newearth.engine import Action
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.spells import Nature, on_self, working
from bot.ui.newearth import panels
from bot.ui.reply import Field, Form, Reply, address
from cogs.table import look, play, press


async def _in_round(call: Call, round_id: int) -> Scene:
    scene = await look(call)
    need_round(scene, round_id)
    return scene


def _declarer(scene: Scene, key: int) -> Actor:
    actor = people.able(scene, people.fighter(scene, key).key)
    floor.need_open_turn(scene, actor)
    return actor


async def _open(call: Call, round_id: int, key: int) -> tuple[Scene, Actor]:
    scene = await _in_round(call, round_id)
    return scene, _declarer(scene, key)


def _shown(call: Call, panel: Reply) -> Reply:
    panel.replace = call.on_private_message
    return panel


def _nth(names: Iterable[str], place: int) -> str:
    try:
        return list(names)[place]
    except IndexError:
        raise Refused("The sheet has changed since this menu opened. Press More again.") from None


async def _declare[**P](
    call: Call, round_id: int, action: Action[P, object], /, *args: P.args, **options: P.kwargs
) -> None:
    await press(call, partial(need_round, round_id=round_id), action, *args, **options)


@route("more")
async def more(call: Call, round_id: int, key: int) -> Answer:
    scene = await _in_round(call, round_id)
    if not key:
        actor = floor.next_up(scene)
        done = actor is None or not actor.standing or (actor.fighter.announced and not actor.fighter.by_orders)
        if done and scene.runs_fight:
            return _shown(call, _who_to_direct(scene))
        if actor is None:
            raise Refused("You have no character in this fight. Come in with /combat join.")
        key = actor.key
    return _shown(call, panels.choices(scene, _declarer(scene, key)))


@route("direct")
async def direct(call: Call, round_id: int) -> Reply:
    return _shown(call, _who_to_direct(await _in_round(call, round_id)))


def _who_to_direct(scene: Scene) -> Reply:
    people.need_runner(scene)
    theirs = [each for each in scene.fighters.values() if each.npc or each.character.owner == scene.user]
    standing = sorted((each for each in theirs if each.standing), key=lambda each: each.key)
    if not standing:
        raise Refused("No NPC is standing. Bring one in with /combat add.")
    return panels.who(scene, standing)


@route("directing")
async def directing(call: Call, page: int, round_id: int) -> Answer:
    return await more(call, round_id, int(call.chosen))


async def _aiming(call: Call, round_id: int, key: int, weapon: int, aim: int, hands: int) -> Reply:
    scene, actor = await _open(call, round_id, key)
    _nth(actor.weapons, max(weapon, hands))
    return _shown(call, panels.aiming(scene, actor, weapon, aim, hands))


@route("weapon")
async def pick_weapon(call: Call, round_id: int, key: int) -> Reply:
    return await _aiming(call, round_id, key, int(call.chosen), 0, panels.ONE_HAND)


@route("aim")
async def pick_aim(call: Call, round_id: int, key: int, weapon: int, hands: int) -> Reply:
    return await _aiming(call, round_id, key, weapon, int(call.chosen), hands)


@route("hands")
async def pick_hands(call: Call, round_id: int, key: int, weapon: int, aim: int) -> Reply:
    return await _aiming(call, round_id, key, weapon, aim, int(call.chosen))


@route("swing")
async def swing(call: Call, page: int, round_id: int, key: int, weapon: int, aim: int, hands: int) -> None:
    _, actor = await _open(call, round_id, key)
    _nth(actor.weapons, max(weapon, hands))
    deed = panels.strike(actor, int(call.chosen), weapon, aim, hands)
    await _declare(
        call,
        round_id,
        declaring.attack,
        key,
        deed.target,
        deed.weapon,
        deed.aim,
        second_weapon=deed.second_weapon,
        off_hand=deed.off_hand,
    )


@route("gift")
async def pick_gift(call: Call, menu: int, round_id: int, key: int) -> Answer:
    """A spell or a power. Those that need a target ask for one."""
    scene, actor = await _open(call, round_id, key)
    kind, place = call.chosen.split()
    if kind == "throw":
        targets = panels.others(scene, actor)
        return _shown(call, panels.targeting(scene, actor, "a psychokinetic throw", call.chosen, targets))
    if kind == "spell":
        spell = actor.spells[_nth(actor.spells, int(place))]
        if not on_self(spell):
            harmful = working(spell).nature is Nature.HARM
            targets = panels.others(scene, actor) if harmful else panels.patients(scene, actor)
            return _shown(call, panels.targeting(scene, actor, spell.name, call.chosen, targets))
        await _declare(call, round_id, declaring.cast, key, spell.name)
    else:
        action = _drop if kind == "drop" else declaring.use_power
        await _declare(call, round_id, action, key, _nth(actor.sheet.powers, int(place)))
    return None


def _drop(scene: Scene, key: int, power: str) -> Reply:
    """Dropping a power is free, so the panel stays open."""
    declaring.drop_power(scene, key, power)
    return panels.choices(scene, scene.actor(key))


@route("upon")
async def pick_target(call: Call, page: int, round_id: int, key: int, gift: str) -> None:
    _, actor = await _open(call, round_id, key)
    kind, place = gift.split()
    target = int(call.chosen)
    if kind == "spell":
        await _declare(call, round_id, declaring.cast, key, _nth(actor.spells, int(place)), target)
    elif kind == "throw":
        await _declare(call, round_id, declaring.use_power, key, psi.PSYCHOKINESIS, target)
    else:
        await _declare(call, round_id, declaring.act, key, Verb.FIRST_AID, target)


@route("deed")
async def pick_deed(call: Call, round_id: int, key: int) -> Answer:
    scene, actor = await _open(call, round_id, key)
    if (verb := Verb(call.chosen)) is Verb.OTHER:
        box = Field("text", "What do you do?", longest=declaring.LONGEST_DESCRIPTION, required=True)
        return Form("Something else", address("described", round_id, key), [box])
    if verb is Verb.FIRST_AID:
        return _shown(call, panels.targeting(scene, actor, verb, "aid 0", panels.patients(scene, actor)))
    await _declare(call, round_id, declaring.act, key, verb)
    return None


@route("described")
async def described(call: Call, round_id: int, key: int) -> None:
    await _declare(call, round_id, declaring.act, key, Verb.OTHER, text=call.fields["text"])


def give_orders(scene: Scene, character: Ref, defence: Guard | None = None, *, repeat: bool | None = None) -> Reply:
    return panels.orders(characters.set_orders(scene, character, defence, repeat=repeat))


@route("orders")
async def show_orders(call: Call, key: int) -> None:
    await play(call, give_orders, key)


@route("guard")
async def set_guard(call: Call, key: int) -> None:
    await play(call, give_orders, key, Guard(call.chosen))


@route("repeat")
async def set_repeat(call: Call, key: int, repeat: int) -> None:
    await play(call, give_orders, key, repeat=bool(repeat))
