import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture
async def club(tmp_path):
    """The real bot on the sandbox, in a server with a manager and four players."""
    from tests.club import open_club

    async with open_club(tmp_path / "games.db") as opened:
        yield opened
