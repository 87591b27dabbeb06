"""A module or a function that Windows lacks."""

import re
from collections.abc import Iterator

from cpkit.judge import Runner
from cpkit.traps._scene import Scene, Trap

_UNIX_ONLY = re.compile(
    r"curses|fcntl|grp|posix|pty|pwd|readline|resource|syslog|termios|tty"
    r"|os\.(fork|forkpty|wait[34]?|killpg|nice|uname|sysconf|mkfifo|pread|pwrite|readv"
    r"|writev|gete?[ug]id|getloadavg|setsid|sched_\w+|O_NONBLOCK)"
    r"|signal\.(alarm|pause|[gs]etitimer|ITIMER_\w+"
    r"|SIG(V?T?ALRM|BUS|CHLD|HUP|KILL|PIPE|PROF|QUIT|STOP|USR[12]|XCPU))"
    r"|mmap\.(PROT|MAP)_\w+|select\.e?poll|time\.(clock_get\w+|CLOCK_\w+|tzset)"
    r"|sys\.[gs]etdlopenflags"
)
_CURES = {
    "resource": "remove it, and for deep recursion use @deep from snippets.recursion",
    "signal": "remove it, and read time.perf_counter() if you need a deadline",
    "mmap": "write access=mmap.ACCESS_READ, or read with sys.stdin.buffer.read()",
}


def find(scene: Scene, runner: Runner) -> Iterator[Trap]:
    if scene.subject.system != "windows":
        return
    named = set()
    for path, line, name in scene.draft.unguarded_uses():
        is_new = name not in named and (path, line) not in named
        if is_new and _UNIX_ONLY.fullmatch(name):
            if (path, line) not in scene.unused_places:
                named |= {name, (path, line)}
                usual = 'remove it, or put it under `if sys.platform != "win32":`'
                cure = _CURES.get(name.partition(".")[0], usual)
                what = name if "." in name else f"{name} module"
                cause = f"the judge runs Windows, which has no {what}, so this crashes"
                yield Trap(path, line, f"{cause}; {cure}")
