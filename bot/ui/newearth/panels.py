"""The private menus behind More, so that nobody has to type in a fight. Weapons and spells go by their position."""

from collections.abc import Iterable, Iterator

from discord import ButtonStyle

from bot.rules.newearth import checks, magic, psi
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.attacks import MOVING_TARGET, blows
from bot.rules.newearth.character import Guard
from bot.rules.newearth.checks import Grade
from bot.rules.newearth.damage import normal_damage
from bot.rules.newearth.deeds import Strike, Verb
from bot.rules.newearth.healing import first_aid_terms
from bot.rules.newearth.odds import spell_odds, weapon_odds
from bot.rules.newearth.samples import SAMPLES
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.sheet import Location
from bot.ui.newearth import words
from bot.ui.newearth.controls import target_menus
from bot.ui.reply import MOST_OPTIONS, Option, Reply, Row, address, button, menu
from bot.ui.text import count, percent, plain

AIMS: list[Location | None] = [None, *Location]
ONE_HAND, OFF_HAND = -1, -2  # Otherwise, the second weapon's position.


def _panel(text: str, rows: list[Row]) -> Reply:
    return Reply(text, rows=rows, private=True)


def samples(text: str, route: str, fight: int, npcs: list[str]) -> Reply:
    options = [Option(name, name, sheet.notes) for name, sheet in SAMPLES.items()]
    stored = [Option(name, name) for name in npcs[:MOST_OPTIONS]]
    rows = [
        menu("A sample…", address(route, 0, fight), options),
        menu("One of your NPCs…", address(route, 1, fight), stored),
    ]
    return _panel(text, rows)


def who(scene: Scene, actors: list[Actor]) -> Reply:
    return _panel("Who do you want to direct?", target_menus("Choose…", "directing", [scene.here.round_id], actors))


def choices(scene: Scene, actor: Actor) -> Reply:
    at = (scene.here.round_id, actor.key)
    extras = [button("Standing orders", address("orders", actor.key))]
    if scene.runs_fight:
        extras.append(button("Redirect an NPC", address("direct", scene.here.round_id)))
    rows = [
        menu("Attack with…", address("weapon", *at), _weapons(actor)),
        menu("Cast…", address("gift", 0, *at), _spells(scene, actor)),
        menu("Use psi…", address("gift", 1, *at), _powers(actor)),
        menu("Or…", address("deed", *at), _deeds(scene, actor)),
        extras,
    ]
    now = f" Now: {words.deed(scene, actor, actor.fighter.deed)}." if actor.fighter.deed else ""
    return _panel(f"What does {words.bold(actor.name)} do?{now}", rows)


def _weapons(actor: Actor) -> Iterator[Option]:
    for place, weapon in enumerate(actor.weapons.values()):
        if actor.can_use(weapon):
            damage, _ = normal_damage(actor, weapon)
            shots = "" if weapon.shots is None else f" · {actor.shots(weapon)} left"
            hint = f"{weapon.skill} {actor.rating(weapon.skill)} · {words.damage(damage)}{shots}"
            yield Option(weapon.name, place, hint)


def _spells(scene: Scene, actor: Actor) -> Iterator[Option]:
    for place, spell in enumerate(actor.spells.values()):
        hint = "no roll"
        if spell.casting_time:
            hint = f"{count(spell.casting_time, 'turn')}, {percent(spell_odds(scene, actor, spell).finished)} to go off"
        if (left := magic.casts_left(actor, spell)) is not None:
            hint += f", {left} left today"
        yield Option(spell.name, f"spell {place}", f"{hint} · {words.spell_part(spell.effect)}")


def _powers(actor: Actor) -> Iterator[Option]:
    for place, power in enumerate(actor.sheet.powers):
        if power in actor.condition.powers:
            yield Option(f"Drop {power}", f"drop {place}")
        else:
            yield Option(power, f"power {place}", "Links up to four allies" if power == psi.TELEPATHY else "")
        if power == psi.PSYCHOKINESIS:
            yield Option("Psychokinetic throw", "throw 0", f"{psi.SKILL} at a +{psi.THROWING.add} penalty")


def _deeds(scene: Scene, actor: Actor) -> Iterator[Option]:
    aid = checks.passing(checks.chances(first_aid_terms(scene, actor).public(), scene.rules))
    yield Option("Wait", Verb.WAIT, "Defend at your full rating")
    yield Option("Move", Verb.MOVE, f"Ranged attacks at you take a +{MOVING_TARGET.add} penalty")
    yield Option("First aid", Verb.FIRST_AID, f"{percent(aid)} to stop bleeding, or wake someone who fainted")
    if actor.needs_reloading(actor.in_hand):
        yield Option(f"Reload the {actor.in_hand.name}", Verb.RELOAD)
    yield Option("Flee", Verb.FLEE, "You are gone at the end of the round")
    yield Option("Surrender", Verb.SURRENDER)
    yield Option("Something else…", Verb.OTHER, "Describe it for the EM")


def strike(actor: Actor, target: int, weapon: int, aim: int, hands: int) -> Strike:
    names = list(actor.weapons)
    second = "" if hands in (ONE_HAND, OFF_HAND) else names[hands]
    return Strike(target, names[weapon], AIMS[aim], second_weapon=second, off_hand=hands == OFF_HAND)


def aiming(scene: Scene, actor: Actor, weapon: int, aim: int = 0, hands: int = ONE_HAND) -> Reply:
    at, deed = (scene.here.round_id, actor.key, weapon), strike(actor, 0, weapon, aim, hands)
    aims = []
    for place, row in enumerate(weapon_odds(scene, actor, None, blows(actor, deed)[0], AIMS).aims):
        odds = f"{percent(checks.passing(row.grades))} to hit, {percent(row.grades[Grade.FUMBLE])} to fumble"
        aims.append(Option(f"{row.aim.capitalize() if row.aim else 'Anywhere'}: {odds}", place, chosen=place == aim))
    grips = [
        Option("One weapon", ONE_HAND, chosen=hands == ONE_HAND),
        Option("Off hand", OFF_HAND, chosen=hands == OFF_HAND),
    ]
    grips += [
        Option(f"Two weapons: also the {each.name}", place, chosen=hands == place)
        for place, each in enumerate(actor.weapons.values())
        if actor.can_use(each)
    ]
    rows = [
        menu("Aim…", address("aim", *at, hands), aims),
        menu("Hands…", address("hands", *at, aim), grips) if actor.arms == 2 else [],
        *target_menus("Attack…", "swing", [*at, aim, hands], others(scene, actor)),
        _back(scene, actor),
    ]
    text = f"{words.bold(actor.name)} attacks {words.with_weapon(deed.weapon)}. Picking a target declares it."
    return _panel(text, rows)


def foes_first(actors: Iterable[Actor], side: str) -> list[Actor]:
    """The order in which targets are offered. Within each side, those standing lead."""
    return sorted(actors, key=lambda each: (each.side == side, not each.standing, each.key))


def others(scene: Scene, actor: Actor) -> list[Actor]:
    """Everyone else within reach, standing foes first."""
    near = (each for each in scene.fighters.values() if each.in_reach and each is not actor)
    return foes_first(near, actor.side)


def patients(scene: Scene, actor: Actor) -> list[Actor]:
    """The same people and the actor too, hurt friends first."""
    return sorted([actor, *others(scene, actor)], key=lambda each: (each.side != actor.side, each.state == "unhurt"))


def targeting(scene: Scene, actor: Actor, what: str, gift: str, targets: list[Actor]) -> Reply:
    rows = target_menus("On…", "upon", [scene.here.round_id, actor.key, gift], targets)
    return _panel(f"{words.bold(actor.name)}: {plain(what)}. On whom?", [*rows, _back(scene, actor)])


def _back(scene: Scene, actor: Actor) -> Row:
    return [button("Back", address("more", scene.here.round_id, actor.key))]


def orders(actor: Actor) -> Reply:
    given = actor.character.orders
    guards = [Option(f"Defence: {guard}", guard, chosen=guard is given.defence) for guard in Guard]
    switch = button(
        "Ask me each round" if given.repeat else "Repeat my last action",
        address("repeat", actor.key, int(not given.repeat)),
        ButtonStyle.primary,
    )
    each_round = "repeats the last action unasked" if given.repeat else "is asked each round"
    text = f"{words.bold(actor.name)} {each_round}. Defence: **{given.defence}**."
    return _panel(text, [menu("Defence…", address("guard", actor.key), guards), [switch]])
