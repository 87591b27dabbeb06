import os

import pytest

from support import INTERPRETERS, find_python


@pytest.fixture(scope="session")
def need():
    """Skip visibly for a missing program, unless CPKIT_TEST_REQUIRE names it."""

    def check(name, found):
        if not found:
            required = os.environ.get("CPKIT_TEST_REQUIRE", "").split()
            (pytest.fail if name in required else pytest.skip)(f"{name} not found")
        return found

    return check


@pytest.fixture(params=INTERPRETERS)
def python(request, need):
    """Each interpreter that a judge may have."""
    return need(request.param, find_python(request.param))
