"""What the survey does, in order. It ends by erasing the campaign."""

from msgspec.structs import replace

from benchmarks.fights import Fight, controls, route_of
from benchmarks.rig import succeeded
from benchmarks.sizes import NOVA, two_slot_swap
from benchmarks.visit import Visit
from bot.rules.marvel.herofile import write_hero
from bot.rules.newearth.sheetfile import write_sheet
from bot.rules.newearth.tables import TABLES
from bot.sandbox import File
from bot.sandbox.commands import runnable


async def everything(visit: Visit) -> None:
    for tour in (_rolls, _reference, _sheets, _heroes, _hero_choices, _rulings, _fight, _practice, _campaign, _data):
        await tour(visit)


async def _rolls(v: Visit) -> None:
    player, size = v.player, v.size
    for number in range(size.macros):
        succeeded(await v.discord.slash(player, v.channel, "macro save", name=f"trick {number}x", what="4d6kh3+2"))
    await v.slash(player, "macro save", name="swing", what=size.dice)
    await v.slash(player, "macro list")
    await v.slash(player, "roll", "a saved roll", what="swing")
    await v.slash(player, "macro delete", name="swing")
    await v.slash(player, "macro save", name="lunge", what=size.dice)
    await v.slash(player, "roll", "a check", what="dodge+15")
    await v.slash(player, "roll", "dice", what=size.dice)
    await v.use(player, "roll")
    await v.slash(player, "roll", "a long expression", what="+".join(["1d6"] * 60))
    await v.use(player, "long roll")
    await v.slash(player, "roll", "secret", what="dodge", secret=True)
    await v.use(v.em, "secret")
    await v.use(player, "reveal")
    await v.slash(player, "odds", "dice", what=size.odds)
    await v.slash(player, "odds", "a check", what="dodge")
    await v.slash(player, "odds", "a spell", what="Fire Bolt")
    await v.slash(v.em, "odds", "a weapon", what=size.sheet.weapons[0].name, character="Adept", target="Raider")


async def _reference(v: Visit) -> None:
    await v.slash(v.player, "help")
    await v.slash(v.player, "rules", "the index")
    await v.use(v.player, "rules chapter")
    await v.use(v.player, "rules topic")
    await v.slash(v.player, "rules", "a topic", topic="dodge")
    await v.slash(v.player, "rules", "a misspelt topic", topic="critcal hitts")
    await v.use(v.player, "rule")
    await v.slash(v.player, "table", name=next(iter(TABLES)))
    await v.use(v.player, "table")


async def _sheets(v: Visit) -> None:
    player = v.player
    await v.slash(player, "sheet")
    for page in ("Skills", "Traits", "Powers"):
        await v.use(player, "sheet", page, note=page)
    await v.use(player, "character.parts")
    form = await v.use(player, "character.edit", "Name")
    await v.submit(form, {"Skills": "Dodge: lots"}, "with a mistake")
    await v.use(player, "character.edit", "Reopen", note="reopened")
    await v.submit(await v.slash(player, "character edit", part="weapons"), {"Armour": "1"})
    await v.slash(player, "character export")
    file = File("twin.yaml", write_sheet(replace(v.size.sheet, name="Twin")).encode())
    await v.slash(player, "character import", file=file)
    await v.slash(player, "character new", template="Rogue", name="Gift")
    await v.slash(player, "character give", character="Gift", player=v.table.players[1])
    await v.slash(player, "character use", character="Adept")
    await v.slash(player, "character list")
    await v.slash(v.em, "character list", "with NPCs")
    await v.slash(player, "character delete", character="Twin")
    await v.use(player, "cancel", plain="Nothing was changed")
    await v.slash(player, "character delete", character="Twin")
    await v.use(player, "character.delete")


async def _heroes(v: Visit) -> None:
    player = v.player
    await v.slash(player, "hero new", name="Fresh")
    await v.use(player, "hero.page", "Rolls")
    await v.slash(player, "hero import", file=File("heron.yaml", write_hero(v.size.hero).encode()))
    await v.slash(player, "hero sheet")
    await v.use(player, "hero.step", "Karma +")
    await v.submit(await v.use(player, "hero.ask", "Health"), {"Lose": "1"})
    await v.use(player, "hero.feat")
    await v.use(player, "hero.edit")
    await v.submit(await v.slash(player, "hero edit"), {"Notes": "Patrols the docks."})
    await v.slash(player, "hero feat", what="Agility")
    await v.slash(player, "hero list")
    await v.slash(player, "hero export")
    await v.slash(player, "hero use", hero="Nova")
    await v.slash(player, "hero delete", hero="Fresh")
    await v.use(player, "hero.delete")


async def _hero_choices(v: Visit) -> None:
    player, swap = v.player, two_slot_swap(NOVA)
    assert swap
    await v.slash(player, "hero sheet", hero="Nova")
    await v.use(player, "hero.page", "Choices")
    await v.submit(await v.use(player, "hero.name"), {"Name": "Nova"})
    await v.use(player, "hero.raise")
    await v.use(player, "hero.identity", "Public")
    await v.use(player, "hero.swap", "Contact")
    await v.use(player, "hero.contact")
    await v.use(player, "hero.swap", f"Talent: {swap[0]}")
    await v.use(player, "hero.talent", swap[1])
    await v.use(player, "hero.starred")
    await v.slash(player, "hero sheet", hero="Tin")
    await v.use(player, "hero.page", "Choices")
    await v.use(player, "hero.buy", "Buy a contact")
    await v.use(player, "hero.armour")
    await v.use(player, "hero.page", "Finish")
    await v.use(player, "hero.close")
    await v.use(player, "hero.wear")


async def _rulings(v: Visit) -> None:
    em, player = v.em, v.player
    await v.slash(player, "attack", "outside a fight")
    await v.slash(player, "cast", "outside a fight", spell="Flight")
    await v.slash(em, "em heal", character="Adept", restore=True)  # A spell can misfire.
    await v.slash(player, "psi", "outside a fight", power="Telepathy")
    await v.slash(em, "em heal", character="Adept", restore=True)
    await v.slash(em, "em check", "the crib")
    await v.use(em, "crib")
    await v.slash(em, "em check", "a call", what="Luck")
    await v.use(em, "called")
    await v.slash(em, "em check", "in secret", what="Luck", secret=True)
    await v.slash(em, "em heal", character="Adept", restore=True)
    await v.slash(em, "em damage", character="Adept", stun=25)
    await v.slash(player, "rest", hours=1)
    await v.slash(em, "rest", "the party, for a year", hours=8760, party=True)
    await v.slash(em, "em condition", character="Adept", condition="cursed", modifier=5, minutes=10)
    await v.slash(em, "em scene", darkness=5)
    await v.slash(em, "em time", days=30)
    await v.slash(em, "undo")
    await v.slash(em, "em heal", character="Adept", restore=True)
    await v.slash(em, "combat log")


async def _fight(v: Visit) -> None:
    em, player, fight = v.em, v.player, Fight(v.rig, v.table)
    await v.slash(em, "combat start")
    await v.use(player, "join")
    await v.slash(player, "combat leave")
    await v.slash(player, "combat join")
    await v.use(em, "party")
    await v.slash(em, "combat quick", name="Rat")
    await v.slash(em, "combat remove", combatant="Rat")
    await v.slash(em, "combat add", template="Raider", count=v.size.foes)
    await v.slash(em, "combat simulate", "two long fights", fights=2)
    await v.use(em, "begin")
    await v.slash(em, "combat status")
    await v.slash(player, "sheet", "in a fight")
    await v.slash(player, "roll", "in a fight", what="dodge")
    await v.slash(player, "odds", "in a fight", what=v.size.sheet.weapons[0].name, target="Raider 1")
    for command in runnable(v.discord.commands):
        for option in (name for name, option in command.options.items() if option.get("autocomplete")):
            ruling = command.name.startswith(("em ", "combat add", "combat remove"))
            await v.complete(em if ruling else player, command.name, option)
    await _declarations(v)

    # Questions come by chance, so play goes on until one has, and then to the top of a round.
    asked = False
    while True:
        move = fight.next_move()
        if asked and route_of(move.control) == "strike" and controls(move.message, "again"):
            break
        asked |= route_of(move.control) == "answer"
        await v.make(move, move.control.label if route_of(move.control) == "next" else "")
    await v.use(move.user, "again")
    await v.slash(em, "undo", "in a fight")
    await v.slash(em, "em heal", "in a fight", character="Raider 1", restore=True)
    await v.slash(em, "em damage", "in a fight", character="Raider 1", stun=3)
    await v.use(em, "auto")
    await v.slash(em, "combat next")
    await v.slash(em, "combat auto", "up to 100 rounds", rounds=100)
    await v.slash(em, "combat timer", hours=24)
    await v.slash(em, "combat end")
    if fight.tracker:
        await v.use(em, "answer", "Stabilise")


async def _declarations(v: Visit) -> None:
    """The EM directs an NPC, who may declare any number of times."""
    em, npc = v.em, "Raider 1"
    await v.use(v.player, "more")
    await v.use(v.player, "orders")
    await v.use(v.player, "guard")
    await v.use(v.player, "repeat")
    await v.slash(v.player, "orders", repeat=False)
    await v.slash(em, "attack", character=npc, target="Adept", aim="head")
    await v.slash(em, "cast", character=npc, spell="Fire Bolt", target="Adept")
    await v.slash(em, "psi", character=npc, power="Psychokinesis", target="Adept")
    await v.slash(em, "act", character=npc, action="wait")

    async def direct() -> None:
        await v.use(em, "more")
        await v.use(em, "directing", npc)

    await direct()
    await v.use(em, "direct")
    await v.use(em, "directing", npc)
    await v.use(em, "gift", "Fire Bolt")
    await v.use(em, "upon", "Adept")
    await direct()
    await v.submit(await v.use(em, "deed", "Something else"), {"What": "Kicks over the table"})
    await direct()
    await v.use(em, "weapon")
    await v.use(em, "aim", "Head")
    await v.use(em, "hands", "Off hand")
    await v.use(em, "swing", "Adept")


async def _practice(v: Visit) -> None:
    guest = v.discord.add_user("Guest")
    await v.slash(guest, "combat start", "practice")
    await v.use(guest, "join", note="with no character")
    await v.use(guest, "sample", "Pugilist")
    await v.use(guest, "foes")
    await v.use(guest, "foe", "Scholar")
    await v.slash(guest, "combat begin")
    await v.slash(v.em, "em condition", "in a fight", character="Pugilist", condition="bleeding", modifier=1)
    await v.slash(v.em, "em condition", "in a fight", character="Scholar", condition="dead")
    await v.use(guest, "wait")
    await v.use(guest, "aid")


async def _campaign(v: Visit) -> None:
    em, table = v.em, v.channel
    await v.slash(em, "campaign info")
    await v.slash(em, "campaign em", user=v.table.players[1])
    await v.slash(em, "campaign rules", equal_succeeds=True)
    assert table.server
    v.channel = table.server.add_channel("side table")
    await v.slash(em, "campaign new", name="Side")
    await v.slash(em, "campaign delete")
    await v.use(em, "delete campaign", plain="deleted the campaign")
    v.channel = table


async def _data(v: Visit) -> None:
    em, player = v.em, v.player
    await v.slash(player, "data export", "a player's")
    await v.slash(em, "data export", "the campaign", campaign=True)
    await v.slash(em, "data repair")
    await v.use(em, "repair", plain="Cleared")
    await v.slash(player, "data erase")
    await v.use(player, "erase mine", plain="has been erased")
    await v.slash(em, "data erase", server=True)
    await v.use(em, "erase server", plain="erased all")
