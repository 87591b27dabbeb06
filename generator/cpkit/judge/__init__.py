"""Runs a file on cases. `verdicts` decides; `supervisor` minds the processes."""
