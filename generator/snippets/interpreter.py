import sys

# Which Python runs this file, for code that has a faster way on one of them. This is
# no docstring, because a docstring's prose goes into every bundle.
__all__ = ["ON_PYPY"]

ON_PYPY = sys.implementation.name == "pypy"
