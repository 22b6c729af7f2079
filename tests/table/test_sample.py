import re
from pathlib import Path

from bot.randomness import RandomDice
from bot.sandbox.terminal import SAMPLE_SEED, open_table, sample_lines

README = (Path(__file__).parents[2] / "README.md").read_text("utf-8")


def squeezed(text):
    return re.sub(r"[\s▌]|(?<=\[)\d+ ", "", text)


async def test_the_sample_fight_plays_to_its_end_and_the_readme_quotes_it():
    async with open_table(RandomDice(SAMPLE_SEED)) as table:
        printed = squeezed("".join([await table.do(line) for line in sample_lines()]))
        assert not table.mistakes

    assert "Partywon" in printed
    excerpt = re.search(r"```text\n(.*?)```", README, re.DOTALL)[1]
    assert [line for line in excerpt.splitlines() if squeezed(line) not in printed] == []
