"""A saved hero's pages with their controls, its forms, and the list of heroes.

A form's `kept` is what was typed into one that was refused.
"""

from bot.rules.errors import Refused
from bot.rules.marvel.feats import rollable
from bot.rules.marvel.hero import Hero
from bot.rules.marvel.herofile import LONGEST_NOTES, editable
from bot.rules.marvel.team import Saved, Team
from bot.rules.names import LONGEST_NAME
from bot.ui import roster
from bot.ui.forms import LONGEST_BOX, Boxes, stamps
from bot.ui.marvel import choices, sheet
from bot.ui.marvel.controls import Page, Pool, acting, turning
from bot.ui.reply import MOST_OPTIONS, Field, Form, Option, Reply, Row, address, button, menu
from bot.ui.text import plain, signed

_STEPS = {Pool.HEALTH: 5, Pool.KARMA: 10}


def page(saved: Saved, shown: Page = Page.SHEET, *, playable: bool = True) -> Reply:
    """A page that is not `playable` has only the controls that anyone may use."""
    hero = saved.hero
    match shown:
        case Page.CHOICES:
            return choices.overview(saved)
        case Page.FINISH:
            return choices.last_chance(saved)
        case Page.ROLLS:
            return Reply(embeds=sheet.rolls(hero), rows=[[turning(saved, Page.SHEET)]])
        case Page.NOTES:
            return Reply(embeds=sheet.notes(hero), rows=[[turning(saved, Page.SHEET)]])
        case Page.SHEET:
            present = {Page.CHOICES: playable and hero.draft, Page.ROLLS: hero.rolls, Page.NOTES: hero.notes}
            pages = [turning(saved, each) for each, there in present.items() if there]
            return Reply(embeds=sheet.sheet(hero), rows=_in_play(saved, pages) if playable else [pages])


def _in_play(saved: Saved, pages: Row) -> list[Row]:
    hero = saved.hero
    armour = button("Leave armour" if hero.in_armour else "Wear armour", acting(saved, "wear", int(not hero.in_armour)))
    feats = [Option(name, name, sheet.ranked(max(0, number))) for name, number in rollable(hero).items()]
    pools = [
        [
            *(button(f"{pool} {signed(by)}", acting(saved, "step", pool, by)) for by in (-step, step)),
            button(f"{pool}…", address("hero.ask", saved.key, pool, 0)),
        ]
        for pool, step in _STEPS.items()
    ]
    return [
        [*pages, *([armour] if hero.armour else []), button("Edit", address("hero.edit", saved.key, 0))],
        *pools,
        menu("Roll a FEAT", address("hero.feat", saved.key), feats[:MOST_OPTIONS]),
    ]


def pool_form(saved: Saved, pool: Pool, kept: Boxes) -> Form:
    hero = saved.hero
    now = f"{hero.health} of {hero.full_health}" if pool is Pool.HEALTH else f"{hero.karma:,}"
    boxes = [Field(key, f"{key.title()} {pool}", kept.get(key, ""), longest=10) for key in ("lose", "gain")]
    return Form(f"{pool}: {now}", acting(saved, "amount", pool), boxes)


def _name_box(name: str) -> Field:
    return Field("name", "Name", name, longest=LONGEST_NAME, required=True)


def name_form(saved: Saved, kept: Boxes) -> Form:
    return Form("Name your hero", address("hero.named", saved.key), [_name_box(kept.get("name", saved.hero.name))])


def edit_boxes(hero: Hero) -> dict[str, str]:
    return {"name": hero.name, "sheet": editable(hero), "notes": hero.notes}


def edit_form(saved: Saved, kept: Boxes) -> Form:
    hero = saved.hero
    boxes = {**edit_boxes(hero), **kept}
    if len(boxes["sheet"]) > LONGEST_BOX:
        raise Refused(f"{hero.name}'s sheet is too long for a form. Use /hero export, then /hero import.")
    hint = "Write a rank as Remarkable, Rm or 30." + (" A change here closes the choices." if hero.draft else "")
    return Form(
        f"Edit {hero.name}",
        address("hero.edited", saved.key, stamps(edit_boxes(hero))),
        [
            _name_box(boxes["name"]),
            Field("sheet", "Sheet", boxes["sheet"], hint, LONGEST_BOX, required=True),
            Field("notes", "Notes", boxes["notes"], longest=LONGEST_NOTES),
        ],
    )


def listing(team: Team, owner: int) -> str:
    return roster.listing(team.rosters, owner, "Heroes", lambda key: plain(team.get(key).hero.origin))
