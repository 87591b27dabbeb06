"""Checkers and interactors: calling them, compiling them, and vetting them."""
