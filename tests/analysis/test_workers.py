import os
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice
from pathlib import Path

import pytest

from ripple_cli import RippleError, simulate
from ripple_cli.analysis import cluster
from ripple_cli.analysis.workers import TASKS_A_WORKER, Workers

MATCH = {"rules": "golf-4", "bots": "mybots:Random,easy", "rounds": 1, "games": 30, "seed": 1}
SPAWNING = """
import multiprocessing
from ripple_cli.cli import main
multiprocessing.set_start_method("spawn")
main()
"""


def test_results_do_not_depend_on_the_number_of_jobs(mybots):
    assert simulate(**MATCH, jobs=3) == simulate(**MATCH)


def test_spawned_workers_find_a_users_bot_and_give_the_same_results(ripple, mybots):
    args = ["simulate", "--json", *(f"--{name}={value}" for name, value in MATCH.items())]
    command = [sys.executable, "-P", "-c", SPAWNING, *args, "--jobs=2"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert (done.stdout, done.stderr) == (ripple(*args, "--jobs=1").out, "")


def test_only_a_few_tasks_are_taken_ahead():
    tasks = count()
    with ThreadPoolExecutor(2) as pool:
        assert list(islice(Workers(pool.submit, 2).map(str, tasks), 3)) == ["0", "1", "2"]
    assert next(tasks) <= 3 + 2 * TASKS_A_WORKER


def test_a_worker_that_dies_is_reported(mybots):
    with pytest.raises(RippleError, match="A worker process ended without a result"):
        simulate(bots="mybots:Dies", jobs=2)


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_stops_busy_workers_without_a_traceback(mybots):
    command = [sys.executable, "-c", SPAWNING, "simulate", "--bots=mybots:Stuck", "--jobs=2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, process_group=0) as run:
        while run.poll() is None and not Path("started").exists():
            time.sleep(0.01)
        os.killpg(run.pid, signal.SIGINT)
        # The pipe closes only once every worker has gone too.
        assert run.communicate(timeout=60)[1] == "\nStopped after 0 of 200 deals.\n"
    assert run.returncode == 130


def test_a_dask_cluster_gives_the_same_results_and_the_same_failures(mybots, monkeypatch):
    distributed = pytest.importorskip("distributed")
    options = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": None}
    with distributed.LocalCluster(
        n_workers=0, threads_per_worker=1, processes=True, **options
    ) as c:
        address = c.scheduler_address
        with monkeypatch.context() as patch:
            patch.setattr(cluster, "PATIENCE", 0.5)
            with pytest.raises(RippleError, match="has no workers"):
                simulate(**MATCH, scheduler=address)
        c.scale(2)
        c.wait_for_workers(2)
        match = MATCH | {"bots": "mybots:Seeded,easy"}  # Dask's threads draw on `random` too
        assert simulate(**match, scheduler=address) == simulate(**match)
        with pytest.raises(RippleError, match="mybots:Talker failed in seat 1"):
            simulate(bots="mybots:Talker", games=2, scheduler=address)


def test_a_scheduler_that_does_not_answer_is_named(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(cluster, "PATIENCE", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        with pytest.raises(RippleError, match=f'No Dask scheduler answers at "{address}"'):
            simulate(scheduler=address)


def test_without_dask_the_message_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(RippleError, match=r'pip install "\.\[cluster\]"'):
        simulate(scheduler="unused")
