"""Rolls that are asked for by name: stats, skills, traits' own rolls, reactions and tables."""

from bot.rules.dice.reading import Check as Request
from bot.rules.dice.reading import read
from bot.rules.errors import Refused
from bot.rules.names import find
from bot.rules.newearth.actions import people
from bot.rules.newearth.actions.people import Ref
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.character import Called, Effect
from bot.rules.newearth.checks import Check, Factor, Terms, percentile, placing
from bot.rules.newearth.effects import affect
from bot.rules.newearth.events import Chanced, Reacted, Rolled, What, Who
from bot.rules.newearth.modifiers import PLAIN, given, terms
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.sheet import STATS
from bot.rules.newearth.sheetfile import SKILLS
from bot.rules.newearth.tables import TABLES, table_die
from bot.rules.newearth.traits import Does, Prompt, Reach, Tag

REACTION = "Reaction"
MOST_CALLS = 20
_COMMON = (*STATS, *SKILLS, REACTION)


def roller(scene: Scene, character: Ref = None) -> Actor | None:
    """Dice and bare ratings need no character."""
    if character is None and not (people.own_fighters(scene) or scene.rosters.of(scene.user).active):
        return None
    return people.character(scene, character)


def rollable(actor: Actor | None) -> list[str]:
    """Their own first. The book's other skills can be rolled untrained."""
    return [*actor.traits.prompts, *actor.sheet.skills, *_COMMON] if actor else list(_COMMON)


def prompt_of(actor: Actor | None, request: Request) -> Prompt | None:
    return actor.traits.prompts.get(request.subject or "") if actor else None


def request_terms(scene: Scene, actor: Actor | None, request: Request, against: Tag | None) -> Terms:
    """A bare rating stands alone: no character's traits or wounds touch it."""
    factors = [factor for each in request.modifiers for factor in given(each)]
    if actor is None or request.subject is None:
        return Terms("", request.rating or 0, factors)
    prompt = prompt_of(actor, request)
    tags = PLAIN | {tag for tag in (against, prompt and prompt.against) if tag}
    if prompt and prompt.add:
        factors.append(Factor(prompt.name, prompt.add))
    return terms(scene, actor, prompt.stat if prompt else request.subject, tags, factors)


def roll(scene: Scene, actor: Actor | None, request: Request, against: Tag | None = None) -> Check | None:
    """The last check, if it was one that has a grade."""
    if actor and actor.condition.dead:
        raise Refused(f"{actor.name} can't roll: dead.")
    check, prompt = None, prompt_of(actor, request)
    for _ in range(request.repeat):
        if actor and request.subject == REACTION and REACTION not in actor.sheet.skills:
            _react(scene, actor, request, against)
        elif actor and prompt and prompt.chance:
            _chance(scene, actor, request, prompt)
        else:
            check = _check(scene, actor, request, against)
    return check


def _check(scene: Scene, actor: Actor | None, request: Request, against: Tag | None) -> Check:
    check, prompt = scene.check(request_terms(scene, actor, request, against)), prompt_of(actor, request)
    who, purpose, outcome = actor.who if actor else Who(""), [], ""
    if prompt:
        outcome = prompt.success if check.passed else prompt.failure
        if not who.hidden:  # Its name would give away the trait.
            purpose.append(f"for {prompt.name}")
    if against:
        purpose.append(f"against {against}")
    if request.label:
        purpose.append(f"({request.label})")
    scene.events.append(Rolled(who, check, " ".join(purpose), outcome))
    if actor and prompt and prompt.inflicts and not check.passed:
        affect(scene, actor, Effect(prompt.inflicts))
        scene.touch(actor)
    return check


def _chance(scene: Scene, actor: Actor, request: Request, prompt: Prompt) -> None:
    if request.modifiers:
        raise Refused(f"{prompt.name} is a flat {prompt.chance}% chance, and takes no modifier.")
    natural = percentile(scene.dice)
    outcome = prompt.success if natural < prompt.chance else prompt.failure
    scene.events.append(Chanced(actor.who, prompt.name, prompt.chance, natural, outcome))


def _react(scene: Scene, actor: Actor, request: Request, audience: Tag | None) -> None:
    """The book modifies reaction rolls but never defines them. Ours is 1d, and low is friendly."""
    found = actor.traits.modifiers(Reach.SELF, frozenset({Tag.REACTION, audience or Tag.REACTION}), "")
    factors = [(name, modifier.add) for name, modifier in found] + [("modifier", add) for add in request.modifiers]
    if doubling := actor.does.get(Does.DOUBLES_REACTIONS):
        factors = [
            (f"{name}, doubled by {doubling}", add * 2) if add > 0 and name != doubling else (name, add)
            for name, add in factors
        ]
    scene.events.append(Reacted(actor.who, table_die(scene.dice), factors))


def roll_table(scene: Scene, name: str, modifier: int = 0) -> None:
    scene.table(find(name, TABLES, "table"), modifier)


def request_for(actor: Actor, what: str) -> Request:
    request = read(what, rollable(actor))
    if not isinstance(request, Request):
        raise Refused("Name a stat, a skill or a trait's roll, such as Intuition or dodge+10. For dice, use /roll.")
    return request


def roll_named(scene: Scene, character: Ref, what: str, against: Tag | None = None) -> Check | None:
    actor = people.present(scene, people.character(scene, character))
    return roll(scene, actor, request_for(actor, what), against)


def called_on(scene: Scene, character: str | None, what: str) -> list[Actor]:
    """One character, or everyone in the party who can make that roll."""
    people.need_em(scene)
    party = [actor for actor in scene.party() if actor.awake and scene.is_at_hand(actor)]
    able, refusal = [], Refused("Nobody in the party can roll just now. Name a character.")
    for actor in [people.present(scene, people.named(scene, character))] if character else party:
        try:
            request_for(actor, what)
        except Refused as refused:
            refusal = refused
        else:
            able.append(actor)
    if not able:
        raise refusal
    return able


def call_for(scene: Scene, actors: list[Actor], what: str, against: Tag | None) -> int:
    """The ticket with which each of them can make the roll, once."""
    ticket = next(scene.game.ids)
    for actor in actors:
        calls = actor.character.calls | {ticket: Called(what, against or "")}
        actor.character.calls = dict(list(calls.items())[-MOST_CALLS:])
    return ticket


def answer_call(scene: Scene, ticket: int, character: int) -> None:
    actor = people.character(scene, character)
    if (called := actor.character.calls.pop(ticket, None)) is None:
        raise Refused(f"{actor.name} has already made that roll.")
    roll_named(scene, character, called.what, Tag(called.against) if called.against else None)


def oppose(scene: Scene, first: str, what: str, second: str, second_what: str, against: Tag | None) -> None:
    people.need_em(scene)
    actor, rival = people.named(scene, first), people.named(scene, second)
    mine = roll_named(scene, actor.key, what, against)
    theirs = roll_named(scene, rival.key, second_what, against)
    if not (mine and theirs):
        raise Refused("An opposed roll needs a stat or a skill on each side.")
    if placing(mine) == placing(theirs):
        scene.note(What.WINS)
    else:
        scene.note(What.WINS, actor if placing(mine) < placing(theirs) else rival)
