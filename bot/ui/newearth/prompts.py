"""A question as words and buttons."""

from discord import ButtonStyle
from msgspec import Struct

from bot.rules.newearth import checks, psi
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.checks import Grade
from bot.rules.newearth.defence import best_defence, defences
from bot.rules.newearth.questions import BUSY, NO, QUIET, YES, choices
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.steps import (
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
    TurnOnFriends,
)
from bot.ui.newearth.words import bold, listed, with_weapon
from bot.ui.reply import Reply, Row, address, button, in_rows
from bot.ui.text import count, percent, plain


class Prompt(Struct):
    text: str
    rows: list[Row]
    users: list[int] = []  # Who should answer.


class _Wording(Struct):
    text: str
    labels: dict[str, str] = {}  # By answer. One with none is its own label.
    marked: str = ""  # The answer that stands out, if that is not the default.


def players_of(scene: Scene, actor: Actor | None) -> list[int]:
    """Who answers for a character. With none, or for an NPC, whoever runs the game."""
    if actor and not actor.npc:
        return [actor.character.owner]
    fight, ems = scene.fight, scene.game.campaign.ems
    return [fight.starter] if fight and (fight.practice or fight.starter in ems) else ems


def mentions(users: list[int]) -> str:
    return " ".join([f"<@{user}>" for user in users])


def prompt(scene: Scene, question: Question, ticket: int, character: int = 0) -> Prompt:
    open_to = choices(scene, question)
    wording = _wording(scene, question)
    styles = {YES: ButtonStyle.danger} if isinstance(question, ConfirmDeath | TurnOnFriends) else {}
    styles[wording.marked or open_to.default] = ButtonStyle.primary
    options = (NO, YES) if open_to.default == NO and YES in open_to.options else open_to.options
    buttons = [
        button(
            wording.labels.get(option, option.capitalize()),
            address("answer", ticket, character, option),
            styles.get(option, ButtonStyle.secondary),
        )
        for option in options
    ]
    return Prompt(wording.text, in_rows(buttons), players_of(scene, open_to.asked))


def ask(scene: Scene, actor: Actor, question: Question) -> Reply:
    """A question outside a fight, as a message that its answer will replace."""
    asked = prompt(scene, question, actor.character.stack.ticket, actor.key)
    others = [user for user in asked.users if user != scene.user]
    return Reply(f"{mentions(others)} {asked.text}".lstrip(), rows=asked.rows, pings=others)


def _wording(scene: Scene, question: Question) -> _Wording:
    if isinstance(question, OfferStabilise):
        bleeding = listed(bold(actor.name) for actor in scene.fighters.values() if actor.condition.bleeding)
        text = f"Still bleeding: {bleeding}. End the fight anyway?"
        return _Wording(text, {YES: "Stabilise and end", NO: "Play on"})
    actor = scene.actor(question.who)
    name = bold(actor.name)
    match question:
        case ChooseDefence():
            return _defence(scene, actor, question)
        case OfferFreeAttack():
            foe = bold(scene.actor(question.target).name)
            text = f"{name} has a free attack on {foe} {with_weapon(actor.in_hand.name)}."
            return _Wording(text, {YES: "Attack", NO: "Let it go"})
        case OfferBoost(_, casting):
            text = f"{name} finishes {plain(casting.spell.name)} on a critical. Boost it, or cast it with no quirks?"
            text += "\n-# A boost adds 1 to 10 to some of its parts. Quirks are odd side effects, mostly harmless."
            keeping = f", keep {count(casting.quirks, 'quirk')}" if casting.quirks else ""
            return _Wording(text, {YES: f"Roll a boost{keeping}", NO: "Cast it clean"})
        case ChooseParts(_, casting):
            parts = count(casting.picks[0], "part")
            return _Wording(f"{name}, choose {parts} of {plain(casting.spell.name)} to gain 1 to 10.")
        case OfferSwap(_, casting):
            text = f"{name} has {casting.quirks} quirks. Swap five for a roll on the failure table?"
            text += "\n-# Quirks are mostly harmless. That table usually loses the spell, and can hurt."
            return _Wording(text, {YES: "Swap five", NO: "Keep the quirks"})
        case OfferUpkeep():
            text = f"{name} is keeping up {listed(map(plain, actor.condition.powers))}. Each turn takes a roll."
            quiet, busy = _upkeep(actor, busy=False), _upkeep(actor, busy=True)
            labels = {QUIET: f"Keep it up ({quiet})", BUSY: f"Keep it up while busy ({busy})", NO: "Let it drop"}
            return _Wording(text, labels, marked=QUIET)
        case ConfirmDeath():
            return _Wording(f"That would kill {name}. Does it?", {YES: "Dies", NO: "Unconscious instead"})
        case TurnOnFriends():
            text = f"{name} is still berserk, with no foes left."
            return _Wording(text, {YES: "Attacks a friend", NO: "Holds back"})


def _upkeep(actor: Actor, *, busy: bool) -> str:
    rolled = [power for power, upkeep in actor.condition.powers.items() if not upkeep.free]
    return f"+{max(psi.next_penalty(actor, power, busy=busy) for power in rolled)} penalty" if rolled else "no roll"


def _defence(scene: Scene, actor: Actor, question: ChooseDefence) -> _Wording:
    """The buttons are public, so an NPC's carry no odds."""
    options, labels = defences(scene, actor, question.attack.weapon), {Defence.NONE.value: "Take it"}
    hit = "a **critical** hit" if question.grade is Grade.CRITICAL else "a hit"
    text = f"{bold(actor.name)} faces {hit} from {bold(scene.actor(question.attack.who).name)}. Defend?"
    if actor.who.hidden:
        return _Wording(text, labels, marked=Defence.NONE)
    for defence, terms in options.items():
        odds = checks.chances(terms.public(), scene.rules)
        works, fumbles = percent(checks.passing(odds)), percent(odds[Grade.FUMBLE])
        labels[defence] = f"{defence.capitalize()} {works} (fumble {fumbles})"
    best = best_defence(scene, actor, options, question.grade)
    labels[best] += " ★"
    return _Wording(f"{text}\n-# A fumbled defence doubles the damage. ★ marks the best odds.", labels, marked=best)
