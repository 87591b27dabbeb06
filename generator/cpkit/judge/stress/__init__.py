"""Inputs from a problem's `gen.py`: making them, searching them, shrinking one."""
