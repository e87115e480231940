import itertools
import sqlite3
import threading
from collections import Counter
from contextlib import closing

import pytest

from qualikit.generate.backends import Setback
from qualikit.generate.dispatch import back_off
from qualikit.generate.queue import open_queue
from tests.archives import start_qualikit, table, wait_until, write_archive
from tests.generate.scripted import (
    DROP,
    STALL,
    Fail,
    Say,
    arguments,
    function,
    generate,
    identity_task,
    name_in,
    records,
    right,
    score,
)

TASKS = [identity_task(f"f{number}") for number in range(8)]
MISHAPS = [DROP, STALL, Fail(429), Fail(503), Say("", 0), Say("", None, None), Fail(200, "<html>"), Fail(200, "{}")]


def states(folder):
    with closing(sqlite3.connect(folder / "archive" / ".queue.db")) as db:
        return dict(db.execute("SELECT task_id, state FROM items"))


def times_answered(*servers):
    return Counter((name_in(asked), asked.is_repair) for server in servers for asked in server.answered)


@pytest.mark.parametrize("backend", ["ollama", "openai"])
def test_every_kind_of_mishap_is_retried_and_none_reaches_the_archive(tmp_path, serve, backend):
    pending = {task["task_id"]: mishap for task, mishap in zip(TASKS, MISHAPS, strict=True)}
    server = serve(lambda asked: pending.pop(name_in(asked), None) or right(asked))
    generate(tmp_path, server, TASKS, "--backend", backend, "--timeout", 1, "--parallel", 3)
    assert not pending
    assert [record["task_id"] for record in records(tmp_path)] == [task["task_id"] for task in TASKS]
    assert all("return x" in record["response"] for record in records(tmp_path))


def test_an_item_in_error_gets_no_verdict_and_the_next_run_takes_it_up(tmp_path, serve):
    broken = {"f0": Fail(500), "f1": Fail(400, "prompt too long")}
    server = serve(lambda asked: broken.get(name_in(asked)) or right(asked))
    result = generate(tmp_path, server, TASKS[:3], "--retries", 2, status=1)
    assert Counter(map(name_in, server.asked)) == {"f0": 3, "f1": 1, "f2": 1}
    assert states(tmp_path) == {"f0": "error", "f1": "error", "f2": "completed"}
    assert "HTTP 400: prompt too long" in result.stderr
    assert [(row["task_id"], row["verdict"]) for row in table(score(tmp_path))] == [("f2", "accepted")]
    broken.clear()
    generate(tmp_path, server, TASKS[:3])
    assert set(times_answered(server).values()) == {1}
    assert len(records(tmp_path)) == 3


def test_a_killed_run_resumes_in_mid_chain_without_losing_or_repeating_a_reply(tmp_path, serve):
    reached = threading.Event()

    def script(asked):
        if asked.is_repair and name_in(asked) == "f2" and not reached.is_set():
            reached.set()
            return STALL
        return right(asked) if asked.is_repair else function(asked, "return (x")

    server, flags = serve(script), ("--repair", "diagnostics")
    with start_qualikit(*arguments(tmp_path, server, TASKS[:4], *flags)) as client:
        wait_until(lambda: reached.is_set() or client.poll() is not None)
        client.kill()
    assert states(tmp_path) == {"f0": "completed", "f1": "completed", "f2": "pending", "f3": "pending"}
    assert "2 of 4 items are completed already" in generate(tmp_path, server, TASKS[:4], *flags).stderr
    chains = list(itertools.product(["f0", "f1", "f2", "f3"], [0, 1]))
    assert times_answered(server) == dict.fromkeys(chains, 1)
    assert [(record["task_id"], record["round"]) for record in records(tmp_path)] == chains


def test_work_spreads_over_servers_and_each_has_one_model_after_the_other(tmp_path, serve):
    together = threading.Barrier(2)

    def script(asked):
        together.wait(60)
        return right(asked)

    one, other = (serve(script, models=("m", "n")) for _ in range(2))
    generate(tmp_path, one, TASKS, "--server", other.address, "--model", "n")
    for server in (one, other):
        assert [asked.body["model"] for asked in server.asked] == ["m"] * 4 + ["n"] * 4
    assert len(records(tmp_path)) == 16


def test_servers_that_fail_are_down_or_lack_the_model_cost_no_item(tmp_path, serve):
    failing, lacking, down = serve(lambda _: Fail(502)), serve(right, models=("n",)), serve(right)
    healthy = serve(lambda asked: wait_until(lambda: len(failing.asked) >= 3) and right(asked))
    down.stop()
    others = [word for server in (failing, lacking, down) for word in ("--server", server.address)]
    result = generate(tmp_path, healthy, TASKS, *others, "--retries", 0)
    assert len(records(tmp_path)) == 8
    assert result.stderr.count("The other servers take its share") == 2


def test_a_server_that_fails_everything_is_given_up_and_the_rest_stays_pending(tmp_path, serve):
    server = serve(lambda _: Fail(500, "out of memory"))
    result = generate(tmp_path, server, TASKS, "--retries", 0, status=1)
    assert Counter(states(tmp_path).values()) == {"error": 3, "pending": 5}
    assert "out of memory" in result.stderr
    # Items that always fail must not keep the others from their turn.
    server.script = lambda asked: Fail(500) if name_in(asked) < "f3" else right(asked)
    generate(tmp_path, server, TASKS, "--retries", 0, status=1)
    assert len(records(tmp_path)) == 5


def test_waits_double_up_to_a_minute_unless_the_server_asks_for_more(monkeypatch):
    monkeypatch.setattr("qualikit.generate.dispatch.FIRST_WAIT_SECONDS", 1)
    assert [back_off(count, Setback("")) for count in (1, 2, 3, 7, 5000)] == [1, 2, 4, 60, 60]
    assert back_off(1, Setback("", wait=90)) == 90


def test_a_finished_archive_needs_no_server(tmp_path, serve):
    server = serve(right)
    generate(tmp_path, server, TASKS[:2])
    before = records(tmp_path)
    (tmp_path / "archive" / "samples.jsonl").unlink()
    server.stop()
    generate(tmp_path, server, TASKS[:2])
    assert records(tmp_path) == before


def test_an_archive_is_never_replaced_mixed_or_filled_twice_at_once(tmp_path, serve):
    server = serve(right)
    generate(tmp_path, server, TASKS[:1])
    changed = [identity_task("f0", statement="Now it differs.")]
    assert "another version of task 'f0'" in generate(tmp_path, server, changed, status=2).stderr
    with open_queue(tmp_path / "archive"):
        assert "is filling" in generate(tmp_path, server, TASKS, status=2).stderr
    (tmp_path / "archive" / ".queue.db").write_bytes(b"not a database" * 100)
    assert "is damaged" in generate(tmp_path, server, TASKS, status=2).stderr
    write_archive(tmp_path / "other" / "archive", [{"model": "theirs"}])
    assert "has no queue" in generate(tmp_path / "other", server, TASKS, status=2).stderr
    assert len(server.asked) == len(records(tmp_path)) == 1
