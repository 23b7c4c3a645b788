import os
import subprocess
import sys
import threading
import time
from contextlib import closing
from operator import call

import pytest

from arena.dice.notation import parse_dice
from arena.errors import Refusal
from arena.lab.workers import Worker, WorkerLost, in_batches, over_cores


def test_batches_come_back_in_order_and_report_progress():
    told = []
    batches = in_batches(list, 7, 3, jobs=2, progress=lambda *counts: told.append(counts))
    assert list(batches) == [[0, 1, 2], [3, 4, 5], [6]]
    assert told == [(3, 7), (6, 7), (7, 7)]


def test_tasks_run_at_the_same_time_in_different_processes():
    assert len(set(over_cores(call, [os.getpid] * 2, jobs=2)) - {os.getpid()}) == 2


def test_a_refusal_in_a_worker_reaches_the_caller():
    with pytest.raises(Refusal, match="not dice"):
        list(over_cores(parse_dice, ["1d6", "what"], jobs=2))


def test_closing_a_worker_ends_the_call_that_it_is_making():
    with closing(Worker()) as worker:
        assert worker.call(os.getpid) != os.getpid()
        threading.Timer(0.05, worker.close).start()
        with pytest.raises(WorkerLost):
            worker.call(time.sleep, 600)


def test_an_interrupted_run_stops_its_workers_in_mid_task():
    def interrupted():
        yield from (600, 600)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        list(over_cores(time.sleep, interrupted(), jobs=2))


def test_a_script_with_no_main_guard_can_use_several_jobs(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "from arena.lab import simulate\n"
        "print(simulate('rodrick', 'brixa', 100, tactics='plain', jobs=2).n)\n"
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert (done.stdout, done.stderr) == ("100\n", "")
