"""One line for each small happening."""

from bot.rules.newearth.events import Noted, What
from bot.ui.newearth.words import bold, duration, shows_numbers
from bot.ui.text import count, plain

_LINES = {
    What.ROUND: "### Round {amount}",
    What.JOINS: "➕ {Who} joins the fight for {text}, and acts from the next round",
    What.LEAVES: "➖ {Who} is out of the fight",
    What.SURPRISED: "😮 {Who} is surprised: no action or defence in round 1",
    What.REMINDER: "-# {who}, {text}",
    What.MOVES: "-# {who} moves{detail}",
    What.FLEES: "🏃 {Who} gets away",
    What.SURRENDERS: "🏳️ {Who} surrenders",
    What.ACTS: "💬 {Who}: {text}",
    What.HOLDS: "-# {who} has nobody left to attack",
    What.UNUSABLE: "-# {who} loses an attack: the {text} is spent or broken",
    What.RELOADS: "-# {who} is reloading the {text}: {actions} to go",
    What.RELOADED: "-# {who} has reloaded the {text}",
    What.REARMS: "{Who} reloads, and gathers up whatever was thrown",
    What.KNOCKED_DOWN: "⬇️ {Who} is knocked down, and loses an action getting up",
    What.GETS_UP: "-# {who} gets up",
    What.DEFENCELESS: "-# {who} can't defend: {text}",
    What.UNHARMED: "-# no damage gets through",
    What.CHIPPED: "🔧 {Who}'s {text} is damaged{structure}",
    What.BROKEN: "🔧 {Who}'s {text} **breaks**",
    What.MAIMED: "🦴 {Who}'s {text} is **destroyed**",
    What.UNCONSCIOUS: "💤 {Who} falls **unconscious**",
    What.DIES: "💀 {Who} **dies**",
    What.SPARED: "💤 {Who} clings to life, **unconscious**",
    What.WAKES: "💚 {Who} comes round",
    What.STILL_OUT: "-# {who} is still unconscious, until first aid, a rest or the end of a fight",
    What.REVIVED: "💚 {Who} is alive and awake",
    What.RESTORED: "💚 {Who} is as good as new",
    What.BLEEDS: "🩸 {Who} is **bleeding**: {amount} stun a round until first aid or magic stops it",
    What.STAUNCHED: "💚 {Who} stops bleeding",
    What.BERSERK: "😡 {Who} goes **berserk**: only attacks, at a −30 bonus, and never defends",
    What.CALMS: "😌 {Who} comes out of the rage",
    What.HOLDS_BACK: "😡 {Who} rages on, but harms no friend",
    What.AFFECTED: "🏷️ {Who}: **{text}**{lasting}",
    What.CLEARED: "-# {who}: {text} has ended",
    What.ABANDONS: "-# {who} gives up casting {text}",
    What.NO_QUIRKS: "-# the critical wipes out {quirks}",
    What.BOOSTED: "-# its {text} gains {amount}",
    What.CASTS_LEFT: "-# {text}: {amount} left today",
    What.POWER_ENDS: "🧠 {Who}'s {text} ends",
    What.POWER_HOLDS: "-# {who}'s {text} holds, with no roll",
    What.THOUGHTS_LEAK: "🧠 {Who}'s foes overhear: their initiative is 3 quicker from the next round",
    What.AWAY: "⏰ {Who} missed the deadline, and isn't waited for until they act again",
    What.STALEMATE: "🐌 Nobody has been hurt for {amount} rounds. Try other tactics, `/combat auto` or `/combat end`.",
    What.STOPPED: "⏸️ Auto stops here: {text}",
    What.TIME_PASSES: "🕰️ Time passes: **{duration}**",
    What.NEW_DAY: "🌅 Day {amount} begins, and daily spells are back",
    What.SCENE: "🎬 The scene: {text}",
    What.WINS: "⚖️ {winner}",
    What.UNDONE: "↩️ Taken back",
}


def noted(event: Noted, *, em: bool = False) -> str:
    name, amount = event.who.name if event.who else "", event.amount
    if event.what is What.UNDONE:
        # Its text is a line that the bot wrote, already escaped.
        return _LINES[event.what] + f": {event.text or 'the last change in this channel'}"
    open_book = event.who is None or shows_numbers(event.who, em=em)
    return _LINES[event.what].format(
        Who=bold(name),
        who=plain(name),
        text=plain(event.text),
        amount=amount,
        detail=f": {plain(event.text)}" if event.text else "",
        actions=count(amount, "action"),
        quirks=count(amount, "quirk"),
        duration=duration(amount),
        lasting=f" for {duration(amount)}" if amount else "",
        structure=f": structure {amount}" if open_book else "",
        winner=f"{bold(name)} comes out ahead" if name else "It is a tie",
    )
