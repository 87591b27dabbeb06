import http.client
import json
import re
import socket
import tomllib
from concurrent.futures import ThreadPoolExecutor

import pytest

from support import background, cpkit, error_line, wait_for, write_files

TASK = {
    "name": "A. Two Sum",
    "url": "https://judge.example/contest/7/problem/A",
    "timeLimit": 1500,
    "memoryLimit": 512,
    "tests": [{"input": "1 2\n", "output": "3\n"}, {"input": "0 0\n", "output": "0\n"}],
    "input": {"type": "stdin"},
    "output": {"type": "stdout"},
}


@pytest.fixture
def listener(tmp_path):
    with background("listen", "--port", 0, cwd=tmp_path) as (_, log):
        port = int(wait_for(lambda: re.search(r"127\.0\.0\.1:(\d+)", log()))[1])

        def post(body=None, headers=(), **changes):
            connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
            body = json.dumps(TASK | changes) if body is None else body
            headers = {"Content-Type": "application/json", **dict(headers)}
            connection.request("POST", "/", body, headers)
            status = connection.getresponse().status
            connection.close()
            return status

        post.port, post.log = port, log
        yield post


def settings(folder):
    found = folder.glob("tests/problems/*/problem.toml")
    return {path.parent.name: tomllib.loads(path.read_text("utf-8")) for path in found}


def test_problem_arrives_ready_and_is_never_overwritten(listener, tmp_path):
    assert listener() == 200
    limits = {"time_limit": 1.5, "memory_limit": 512}
    expected = {"a_two_sum": {"title": TASK["name"], "url": TASK["url"], **limits}}
    assert settings(tmp_path) == expected
    solution = "print(sum(map(int, input().split())))"
    write_files(tmp_path, {"solutions/src/a_two_sum.py": solution})
    assert listener(tests=[]) == 200 and settings(tmp_path) == expected
    assert "2/2 passed" in cpkit("test", cwd=tmp_path).stdout


def test_deleted_source_comes_back(listener, tmp_path):
    listener()
    (tmp_path / "solutions/src/a_two_sum.py").unlink()
    assert listener() == 200 and (tmp_path / "solutions/src/a_two_sum.py").exists()


def test_whole_contest_with_awkward_titles(listener, tmp_path):
    titles = [
        "../../up",
        'Q"""\n\\\x7f\x00\x1b',
        "Задача",
        "数列",
        "Queue",
        "7 Éclairs",
        "",
    ]
    titles += ["x" * 999, "coding: rot13"]
    with ThreadPoolExecutor(len(titles)) as pool:
        assert set(pool.map(lambda title: listener(name=title), titles)) == {200}
    stored = settings(tmp_path)
    assert sorted(s["title"] for s in stored.values()) == sorted(titles)
    assert all(re.fullmatch(r"[a-z][a-z0-9_]{0,49}", name) for name in stored)
    assert {"up", "queue_problem", "p7_eclairs"} <= stored.keys()
    assert "\x1b" not in listener.log()
    assert cpkit("build", cwd=tmp_path).returncode == 0


def test_bad_requests_are_turned_away(listener, tmp_path):
    with socket.create_connection(("127.0.0.1", listener.port)) as stalled:
        stalled.sendall(b"POST / HT")
        assert listener(headers={"Content-Type": "text/plain"}) == 415
        assert listener(headers={"Host": "page.example"}) == 403
        assert listener(headers={"Content-Length": "-1"}) == 411
        assert listener(" " * (9 << 20)) == 413
        for body in "{", "[]", "[" * 100_000, b"\xff":
            assert listener(body) == 400
        for change in {"name": 1}, {"tests": [{}]}, {"timeLimit": "1"}, {"tests": None}:
            assert listener(**change) == 400
        assert not list(tmp_path.iterdir())
        assert listener() == 200


@pytest.mark.parametrize(
    "change", [{"interactive": True}, {"output": {"type": "file"}}]
)
def test_problems_that_cannot_be_judged_say_so(listener, tmp_path, change):
    assert listener(**change) == 200
    assert "can't be judged yet" in listener.log()
    assert "can't be judged yet" in error_line(cpkit("test", cwd=tmp_path))


def test_busy_port(listener, tmp_path):
    assert "--port" in error_line(
        cpkit("listen", "--port", listener.port, cwd=tmp_path)
    )
