"""Bringing problems in: by name, from Competitive Companion, or as Kattis packages."""
