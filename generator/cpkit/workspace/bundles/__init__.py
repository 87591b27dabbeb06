"""A problem's bundle: what it is made from, its header, and whether it is fresh."""
