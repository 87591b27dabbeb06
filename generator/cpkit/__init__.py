"""A submission kit for competitive programmers. The command line is its interface."""
