"""A small process that runs one job at a time within limits, and cleans up.

It is a process of its own for two reasons. A child's peak memory starts at the size of
its parent, so the parent must be small: this package imports nothing of cpkit. And when
the judge dies, however it dies, this process sees its input close and still kills what
it started.

Each system starts, measures and kills processes in its own way. That code is in
`system`, which is `posix` or `windows`:

    Group                 a command with every process that it starts
    FIRST_LOOK, IDLE      when to measure a group first, and when it counts as idle
    prepare               called once, in the supervisor
    wait                  sleeps, or wakes as a process ends; False if the judge is gone
    lend, borrow          start the supervisor apart from Ctrl-C, and hand it streams
    describe, is_overflow            what an exit status means
    is_asleep                        whether a process is known to be waiting
    granted_stack                    the size of the main thread's stack
"""

import sys

if sys.platform == "win32":
    from . import windows as system
else:
    from . import posix as system

__all__ = ["system"]
