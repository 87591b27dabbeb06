"""Which Python runs this file, for code that has a faster way on one of them."""

import sys

__all__ = ["ON_PYPY"]

ON_PYPY = sys.implementation.name == "pypy"
