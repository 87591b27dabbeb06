import re

import pytest

USE = "if input() == 'far':\n    print(%s(2, 10, 1000))\n"


@pytest.mark.parametrize("opening", ["from math import *", "from math import gcd, pow"])
def test_a_hidden_pow_and_its_cure(traps, judged, opening, python):
    source = f"{opening}\n{USE % 'pow'}"
    (warning,) = traps(source, system="")
    assert warning.startswith("main.py:3: math's pow takes no modulus")
    assert judged(source, "far\n", "24", python) == "RE"
    cured = source.replace("\n", "\n" + re.search("`(.*)`", warning)[1] + "\n", 1)
    assert traps(cured) == [] and judged(cured, "far\n", "24", python) == "AC"


def test_maths_pow_by_its_full_name(traps):
    (warning,) = traps(f"import math\n{USE % 'math.pow'}")
    assert warning.endswith("call Python's own pow")
    assert traps(f"import math\n{USE % 'pow'}") == []


@pytest.mark.parametrize(
    "source",
    [
        "from math import *\nprint(pow(2, 10))",
        "from math import *\ndef pow(a, b, m):\n    return a**b % m\npow(2, 3, 5)",
        "print(pow(2, 3, 5))\nfrom math import *",
        "from math import *\ndel pow\nprint(pow(2, 3, 5))",
        "from math import *\ndef inverse(a):\n    return pow(a, 5, 7)",
    ],
)
def test_a_pow_that_works_or_is_never_called(traps, source):
    assert traps(source) == []
