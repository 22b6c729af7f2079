"""The pages on which a player makes a new hero's choices."""

from discord import ButtonStyle, Embed

from bot.rules.marvel import choices
from bot.rules.marvel.hero import ABILITIES
from bot.rules.marvel.ranks import rank_of
from bot.rules.marvel.tables import CONTACT_GROUPS, EXTRAS, IDENTITIES, ORIGINS, PRICES, TALENTS
from bot.rules.marvel.team import Saved
from bot.ui.marvel.controls import Page, acting, turning
from bot.ui.marvel.sheet import MARVEL_RED, sheet
from bot.ui.reply import Option, Reply, Row, address, button, menu
from bot.ui.text import count, signed

UNDECIDED = "undecided"


def _beneath_sheet(saved: Saved, title: str, text: str, *rows: Row) -> Reply:
    """The sheet stays in view, so that each choice shows its effect."""
    return Reply(embeds=[*sheet(saved.hero), Embed(title=title, description=text, colour=MARVEL_RED)], rows=rows)


def overview(saved: Saved) -> Reply:
    hero, draft = saved.hero, choices.draft_of(saved.hero)
    lines = [
        "A menu's choice can be changed again. Buying is final: it lowers your Resources, "
        f"now **{rank_of(hero.resources).name}**, and rolls the extra.",
        *(
            f"- {extra.title()}s: {choices.held(hero, extra)} of at most {draft.maximums[extra]}. "
            f"Each extra costs {count(PRICES[extra], 'rank')} of Resources."
            for extra in EXTRAS
        ),
    ]
    rolling = [
        button(f"Buy a {extra}", acting(saved, "buy", extra), disabled=bool(choices.cannot_buy(hero, extra)))
        for extra in EXTRAS
    ]
    if choices.may_build_armour(hero):
        lines.append("Your Body Armor can be a suit of battle armour, with physical abilities of its own.")
        rolling.append(button("Roll battle armour", acting(saved, "armour"), ButtonStyle.primary))

    raises = [
        Option(f"Raise {ability}", ability, f"Rolled {rank_of(draft.abilities[ability]).name}", ability == draft.raised)
        for ability in (ABILITIES if ORIGINS[hero.origin].raises_an_ability else ())
    ]
    identities = [Option("Identity undecided", UNDECIDED, chosen=hero.identity is None)] + [
        Option(f"{identity.title()} identity", identity, f"Popularity {signed(by)}", identity == hero.identity)
        for identity, by in IDENTITIES.items()
    ]
    swaps = [
        Option(f"Talent: {slot.talent}", f"talent:{index}", f"Swap within {slot.category}")
        for index, slot in choices.talent_slots(hero).items()
        if choices.talents_for(hero, index)
    ] + [Option(f"Contact: {contact}", f"contact:{index}") for index, contact in enumerate(draft.contacts)]
    return _beneath_sheet(
        saved,
        "Choices",
        "\n".join(lines),
        menu("Raise an ability", acting(saved, "raise"), raises),
        menu("Identity", acting(saved, "identity"), identities),
        menu("Swap a talent or contact", acting(saved, "swap"), swaps),
        rolling,
        [button("Name", address("hero.name", saved.key, 0)), turning(saved, Page.SHEET), turning(saved, Page.FINISH)],
    )


def _back(saved: Saved) -> Row:
    return [turning(saved, Page.CHOICES, "Back")]


def talents(saved: Saved, index: int) -> Reply:
    options = [
        Option(entry.name + (" (two slots)" if entry.slots == 2 else ""), entry.name, entry.gist)
        for entry in choices.talents_for(saved.hero, index)
    ]
    slot = choices.draft_of(saved.hero).slots[index]
    picker = menu(f"In place of {slot.talent}", acting(saved, "talent", index), options)
    return _beneath_sheet(saved, f"Swap {slot.talent}", f"Choose from {slot.category}.", picker, _back(saved))


def second_slot(saved: Saved, index: int, talent: str) -> Reply:
    options = [
        Option(f"Give up {name}", second, TALENTS.entries[name].gist)
        for second, name in choices.second_slots(saved.hero, index, talent).items()
    ]
    text = f"It replaces {choices.draft_of(saved.hero).slots[index].talent} and one more talent. Which?"
    picker = menu("Also give up", acting(saved, "starred", index, talent), options)
    return _beneath_sheet(saved, f"{talent} takes two slots", text, picker, _back(saved))


def contacts(saved: Saved, index: int) -> Reply:
    pickers = [
        menu(group, acting(saved, "contact", index, group), (Option(kind, kind) for kind in kinds))
        for group, kinds in CONTACT_GROUPS.items()
    ]
    title = f"Swap the contact in {choices.draft_of(saved.hero).contacts[index]}"
    return _beneath_sheet(saved, title, "Choose a field from any menu.", *pickers, _back(saved))


def last_chance(saved: Saved) -> Reply:
    choices.draft_of(saved.hero)
    close = button("Close the choices", acting(saved, "close"), ButtonStyle.danger)
    text = "After this, the sheet changes only by `/hero edit`."
    return _beneath_sheet(saved, "Finished?", text, [close, *_back(saved)])
