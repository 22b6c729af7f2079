"""A question as words and buttons."""

from discord import ButtonStyle
from msgspec import Struct

from bot.rules.newearth import checks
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
)  # fmt: skip
from bot.ui.newearth.words import bold, listed, with_weapon
from bot.ui.reply import Control, address, button
from bot.ui.text import count, percent, plain


class Prompt(Struct):
    text: str
    buttons: list[Control]
    users: list[int]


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
    text, labels, best = _wording(scene, question)
    styles = {YES: ButtonStyle.danger} if isinstance(question, ConfirmDeath | TurnOnFriends) else {}
    styles[best or open_to.default] = ButtonStyle.primary
    buttons = [
        button(
            labels.get(option, option.capitalize()),
            address("answer", ticket, character, option),
            styles.get(option, ButtonStyle.secondary),
        )
        for option in open_to.options
    ]
    return Prompt(text, buttons, players_of(scene, open_to.asked))


def _wording(scene: Scene, question: Question) -> tuple[str, dict[str, str], str]:
    """The question, its answers' labels, and the answer to mark if that is not the default."""
    if isinstance(question, OfferStabilise):
        bleeding = listed(bold(actor.name) for actor in scene.fighters.values() if actor.condition.bleeding)
        return f"Still bleeding: {bleeding}. End the fight anyway?", {YES: "Stabilise and end", NO: "Play on"}, ""
    actor = scene.actor(question.who)
    name = bold(actor.name)
    match question:
        case ChooseDefence():
            return _defence(scene, actor, question)
        case OfferFreeAttack():
            foe = bold(scene.actor(question.target).name)
            return (
                f"{name} has a free attack on {foe} {with_weapon(actor.in_hand.name)}.",
                {YES: "Attack", NO: "Let it go"},
                "",
            )
        case OfferBoost(_, casting):
            keeps = f", keep {count(casting.quirks, 'quirk')}" if casting.quirks else ""
            labels = {YES: f"Roll a boost{keeps}", NO: "Cast it clean"}
            return (
                f"{name} finishes {plain(casting.spell.name)} on a critical. Make it stronger, or cast it with no quirks?",
                labels,
                "",
            )
        case ChooseParts(_, casting):
            return (
                f"{name}, which {count(casting.picks[0], 'part')} of {plain(casting.spell.name)} should gain 1d?",
                {},
                "",
            )
        case OfferSwap(_, casting):
            text = f"{name} has {casting.quirks} quirks. Five can be swapped for one roll on the failure table, which usually loses the spell."
            return text, {YES: "Swap five", NO: "Keep the quirks"}, ""
        case OfferUpkeep():
            powers = listed(map(plain, actor.condition.powers))
            labels = {QUIET: "Keep it up (+2)", BUSY: "Keep it up while busy (+4)", NO: "Let it drop"}
            return f"{name} is keeping up {powers}. Each turn takes a roll.", labels, QUIET
        case ConfirmDeath():
            return f"That would kill {name}. Does it?", {YES: "Dies", NO: "Unconscious instead"}, ""
        case TurnOnFriends():
            return f"{name} is still berserk, with no foes left.", {YES: "Attacks a friend", NO: "Holds back"}, ""


def _defence(scene: Scene, actor: Actor, question: ChooseDefence) -> tuple[str, dict[str, str], str]:
    """The buttons are public, so an NPC's carry no odds."""
    options, labels = defences(scene, actor, question.attack.weapon), {Defence.NONE.value: "Take it"}
    hit = "a **critical** hit" if question.grade is Grade.CRITICAL else "a hit"
    text = f"{bold(actor.name)} faces {hit} from {bold(scene.actor(question.attack.who).name)}. Defend?"
    if actor.who.hidden:
        return text, labels, Defence.NONE
    for defence, terms in options.items():
        odds = checks.chances(terms.public(), scene.rules)
        labels[defence] = (
            f"{defence.capitalize()} {percent(checks.passing(odds))} (fumble {percent(odds[Grade.FUMBLE])})"
        )
    best = best_defence(scene, actor, options, question.grade)
    labels[best] += " ★"
    return f"{text}\n-# A fumbled defence doubles the damage. ★ marks the best odds.", labels, best
