"""Runs a file on cases. `_judge` gives verdicts; `_warden` minds the processes."""
