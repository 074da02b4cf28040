from tests.discord.conftest import pytest_pycollect_makeitem, room  # noqa: F401
from tests.referee.conftest import blank, club  # noqa: F401
