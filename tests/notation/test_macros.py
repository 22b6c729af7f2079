import pytest

from bot.rules.dice.macros import check_name, expand
from bot.rules.dice.reading import UnknownName, read
from bot.rules.errors import Refused
from tests.notation.helpers import NAMES

MACROS = {
    "Fire": "d6",
    "Fire Ball": "8d6+2 burns",
    "hit": "d20+5>=15 adv # sword",
    "stats": "6#4d6k3",
    "both": "d20 # hit; 2d6 # hurt",
    "duck": "2#dodge+10 # low",
    "luck": "15",
    "code": "c#",
    "danger": "d4",
    "loop": "fire",
    "d6fire": "d100",
    "sneak": "15>d% # quietly",
}


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("fire", "d6"),
        ("FIREBALL", "8d6+2 # burns"),
        ("fire ball-1", "8d6+2-1 # burns"),
        ("fireball/2 saved", "(8d6+2)/2 # burns, saved"),
        ("fireball ×2+1", "(8d6+2)*2+1 # burns"),
        ("fireball+2*3", "8d6+2+2*3 # burns"),
        ("fireball>20", "8d6+2>20 # burns"),
        ("3#fire # a; b", "3#d6 # a; b"),
        ("hit+d4", "2d20kh1+5+d4>=15 # sword"),
        ("2#stats", "12#4d6k3"),
        ("2#both orc", "2#d20 # hit, orc; 2#2d6 # hurt, orc"),
        ("hit; fireball*2; d4", "2d20kh1+5>=15 # sword; (8d6+2)*2 # burns; d4"),
        ("2#duck-5 again", "4#dodge+10-5 # low, again"),
        ("luck # dodge", "15% # dodge"),
        ("code+5", "c#+5"),
        ("sneak", "15>d% # quietly"),
        ("2#sneak+d4-1 past", "2#15+d4-1>d% # quietly, past"),
        ("sneak*2; fire", "(15)*2>d% # quietly; d6"),
    ],
)
def test_a_saved_roll_means_what_it_would_if_typed_out(text, meant):
    assert read(expand(text, MACROS), NAMES) == read(meant, NAMES)


@pytest.mark.parametrize("text", ["", "2d6 fire", "d6 fire", "firefly", "dodge # fire", "danger sense+5", "45"])
def test_other_text_is_left_alone(text):
    assert expand(text, MACROS, NAMES) == text


def test_a_saved_roll_is_never_expanded_again():
    with pytest.raises(UnknownName):
        read(expand("loop", MACROS))


@pytest.mark.parametrize(
    "text", ["both+2", "hit>3", "4#stats", "fire 2", "fireball+", "duck*2", "hit; dodge", "sneak 2d6"]
)
def test_a_change_with_no_single_meaning_is_refused(text):
    with pytest.raises(Refused):
        read(expand(text, MACROS), NAMES)


@pytest.mark.parametrize("name", ["d20", "2D", "45", "d-20", "d6 fire", "2 hands", "df", "a#b", "a;b", "+x", ""])
def test_a_name_that_reads_as_a_roll_cannot_be_saved(name):
    with pytest.raises(Refused):
        check_name(name)


@pytest.mark.parametrize("name", ["fireball", "2nd attack", "dagger", "Épée 2"])
def test_an_ordinary_name_can_be_saved_and_used(name):
    check_name(name)
    assert read(expand(f"{name}+1", {name: "d8"})) == read("d8+1")
