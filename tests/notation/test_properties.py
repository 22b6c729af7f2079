from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.randomness import RandomDice
from bot.rules.dice.macros import expand
from bot.rules.dice.reading import Rolls, read
from bot.rules.dice.rolling import roll
from bot.rules.errors import Refused
from bot.ui.dice import show
from tests.notation.helpers import NAMES, totals

STARTS = ["", "d6", "4d6", "d20", "2d", "d%", "4dF", "500d6", "3#2d8", "45", "dodge", "ak", "axe", "2#duck", "(d6"]
PIECES = [
    *"+-*/()[]#;!<>=%dekrt0126 −×≤２`@\n",
    *("+1", "+d4", "*2", "-10%", " adv", "kh", "dl1", "ro1", "rr<=2", "!>=5", "t4", "mi2", ">=3", " # ", "; d8"),
    *(" fire", "[cold]", "[[", "]]", "999999999", " dodge", "; axe"),
]
MACROS = {"axe": "d12+3>9 # chop", "duck": "dodge+10"}
notation = st.builds(
    lambda a, b: a + "".join(b), st.sampled_from(STARTS), st.lists(st.sampled_from(PIECES), max_size=6)
)
any_text = notation | st.text(max_size=30) | st.builds(str.__add__, notation, st.text(max_size=5))


@settings(max_examples=1000)
@given(any_text)
def test_any_text_rolls_within_the_budget_or_is_refused(text):
    with suppress(Refused):
        found = read(expand(text, MACROS), NAMES)
        if isinstance(found, Rolls):
            rolled = roll(found, RandomDice(1))
            assert 1 <= len(rolled.results) <= 20
            assert 1 <= sum(len(throw.faces) for result in rolled.results for throw in result.throws) <= 1000
            assert len(show(rolled)) <= 1800


@settings(max_examples=1000)
@given(any_text)
def test_the_reading_reads_back_as_the_same_roll(text):
    try:
        found = read(text, NAMES)
    except Refused:
        return
    assert read(found.reading, NAMES) == found


arithmetic = st.recursive(
    st.integers(1, 9).map(str),
    lambda inner: (
        st.builds("{} {} {}".format, inner, st.sampled_from("+-*"), inner)
        | st.builds("{}/{}".format, inner, st.integers(1, 9))
        | st.builds("({})".format, inner)
        | st.builds("-({})".format, inner)
    ),
    max_leaves=8,
)


@given(arithmetic, arithmetic)
def test_arithmetic_agrees_with_pythons(left, right):
    assert totals(f"{left} - d6 * {right}", 5) == [eval(f"{left} - 5 * {right}".replace("/", "//"))]
