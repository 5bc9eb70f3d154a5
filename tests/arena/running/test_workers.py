import multiprocessing
import os
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest
from distributed import Client, LocalCluster

from holdem_blackjack import CALL, STAND, GameError
from holdem_blackjack.arena import run_match
from holdem_blackjack.cli.arena.cluster import cluster_at

MATCH = {"hands": 900, "seed": 1, "round_robin": True, "margin": 10, "scoring": "aivat"}
BOTS = ["random", "caller", "beginner"]
OWN_BOT = """
import random

class Own:
    def act(self, view):
        return random.choice([*view.legal.choices, "nonsense"])
"""


class Broken:
    def act(self, view):
        return STAND if view.legal.drawing else CALL if view.legal.call else None


def once_under_way(action):
    """A `progress` that does it after the second job."""
    calls = []

    def progress(done, in_all):
        calls.append(done)
        if len(calls) == 2:
            action()

    return progress


def interrupt():
    raise KeyboardInterrupt


@pytest.fixture(scope="module")
def alone(tmp_path_factory):
    path = tmp_path_factory.mktemp("alone") / "a.hbj"
    match = run_match(BOTS, **MATCH, save=path)
    assert min(pair.hands for pair in match.pairs) < 900 == max(pair.hands for pair in match.pairs)
    return match, path.read_bytes()


@pytest.fixture(scope="module")
def cluster():
    options = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as local:
        yield local


def test_two_workers_give_the_same_match_though_one_is_killed(alone, tmp_path):
    before = set(multiprocessing.active_children())

    def kill():
        (set(multiprocessing.active_children()) - before).pop().kill()

    path = tmp_path / "a.hbj"
    match = run_match(BOTS, **MATCH, workers=2, save=path, progress=once_under_way(kill))
    assert (match, path.read_bytes()) == alone
    assert set(multiprocessing.active_children()) == before


def test_a_dask_cluster_gives_the_same_match_though_a_worker_is_killed(alone, cluster, tmp_path):
    with Client(cluster) as client:
        victims = [min(client.run(os.getpid).values())]
    path, kill = tmp_path / "a.hbj", once_under_way(lambda: os.kill(victims.pop(), signal.SIGKILL))
    with cluster_at(cluster.scheduler_address) as executor:
        match = run_match(BOTS, **MATCH, workers=executor, save=path, progress=kill)
    assert (match, path.read_bytes()) == alone
    assert not victims


def test_a_bots_file_travels_to_a_worker_that_lacks_it(cluster, tmp_path):
    (path := tmp_path / "own.py").write_text(OWN_BOT)
    bots, options = [f"{path}:Own", "caller"], {"hands": 120, "seed": 1}
    here = run_match(bots, **options)
    with cluster_at(cluster.scheduler_address) as executor:
        submit = executor.submit

        def submit_without_the_file(*job):
            path.unlink(missing_ok=True)
            return submit(*job)

        executor.submit = submit_without_the_file
        assert run_match(bots, **options, workers=executor) == here
    assert here.results[0].forfeits and not path.exists()


def test_any_executor_will_do_and_objects_are_copied_to_it():
    options = {"hands": 300, "seed": 1}
    with ThreadPoolExecutor(3) as threads:
        match = run_match([Broken(), "random"], **options, workers=threads)
        assert match == run_match([Broken(), "random"], **options)
        with pytest.raises(GameError, match="cannot be sent to workers"):
            run_match([type("Local", (Broken,), {})(), "random"], **options, workers=threads)
    with pytest.raises(GameError, match="can take no more jobs"):
        run_match(BOTS, **options, workers=threads)


def test_an_interrupted_match_resumes_with_the_same_hands(alone, tmp_path):
    files = {"checkpoint": tmp_path / "match", "save": tmp_path / "a.hbj"}
    with pytest.raises(KeyboardInterrupt):
        run_match(BOTS, **MATCH, **files, progress=once_under_way(interrupt))
    with files["save"].open("a") as torn:
        torn.write("[999]\nform")
    reports = []
    match = run_match(BOTS, **MATCH, **files, progress=lambda done, _: reports.append(done))
    assert (match, files["save"].read_bytes()) == alone
    assert reports[0] > 100
    assert run_match(BOTS, **MATCH, **files, progress=lambda *_: interrupt()) == match
    files["save"].write_text("other hands")
    with pytest.raises(GameError, match="lacks the hands"):
        run_match(BOTS, **MATCH, **files)


def test_a_bot_that_keeps_crashing_gets_the_same_result_on_any_workers(tmp_path):
    greeting = r"""read line; id=${line#*:}; echo "{\"id\": ${id%%,*}, \"protocol\": 1}";"""
    (script := tmp_path / "crash.sh").write_text(greeting)
    options = {"hands": 300, "seed": 1, "restart_every": 100}
    alone = run_match([f"cmd:sh {script}", "caller"], **options)
    with ThreadPoolExecutor(3) as threads:
        shared = run_match([f"cmd:sh {script}", "caller"], **options, workers=threads)
    assert alone.results == shared.results and alone.forfeits[0].cause == "exited"
