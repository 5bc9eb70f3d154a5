"""One target's run, in a process of its own."""

import hashlib
import multiprocessing
import os
import sys
import tempfile
import time
import traceback
from dataclasses import dataclass
from multiprocessing.sharedctypes import RawArray
from pathlib import Path
from random import Random

from .caps import TooSlow, cap_memory, capped_time
from .mutation import mutate
from .target import Setup, Target

_TRIED, _ACCEPTED, _FAULTS = range(3)
_SECONDS_FOR_A_SEED = 300  # The first may have to compile something.


@dataclass(frozen=True)
class Budget:
    seconds: float
    inputs: int | None
    seed: int
    is_guided: bool = False
    only: bytes | None = None


def run(name: str, setup: Setup, budget: Budget, failures: Path) -> tuple[int, int, int]:
    """How many inputs were tried and accepted, and how many different faults they showed."""
    with tempfile.TemporaryDirectory() as folder:
        fuzzing = _Run(name, budget, Path(folder), failures)
        child = multiprocessing.get_context("fork").Process(target=fuzzing.run, args=[setup])
        child.start()
        child.join()
        if child.exitcode:
            fuzzing.report(fuzzing.latest.read_bytes(), f"it ended with status {child.exitcode}\n")
    return fuzzing.counts[_TRIED], fuzzing.counts[_ACCEPTED], fuzzing.counts[_FAULTS]


class _Run:
    def __init__(self, name: str, budget: Budget, folder: Path, failures: Path) -> None:
        self._name, self._budget, self._folder, self._failures = name, budget, folder, failures
        self._seen: set[object] = set()
        # The parent can read these two however the child ends.
        self.counts = RawArray("q", 3)
        self.latest = folder / "latest"
        self.latest.touch()

    def run(self, setup: Setup) -> None:
        tempfile.tempdir, budget = str(self._folder), self._budget
        target = setup(Path(tempfile.mkdtemp()))
        for seed in target.seeds:
            self.latest.write_bytes(seed)
            with capped_time(_SECONDS_FOR_A_SEED):
                target.read(seed)  # Every seed must be valid input.
        cap_memory()
        rng, until = Random(budget.seed), time.process_time() + budget.seconds
        if budget.only is not None:
            self._try(target, budget.only)
        elif budget.is_guided:
            self._run_guided(target, until)
        else:
            while self._has_more_to_do(until):
                self._try(target, mutate(rng.choice(target.seeds), target, rng))

    def report(self, data: bytes, what: str) -> None:
        self.counts[_FAULTS] += 1
        self._failures.mkdir(parents=True, exist_ok=True)
        path = self._failures / f"{self._name}-{hashlib.sha256(data).hexdigest()[:8]}"
        path.write_bytes(data)
        print(f"\n--repeat {path}\n{what}", end="", file=sys.stderr, flush=True)

    def _has_more_to_do(self, until: float) -> bool:
        inputs = self._budget.inputs
        return time.process_time() < until if inputs is None else self.counts[_TRIED] < inputs

    def _try(self, target: Target, data: bytes) -> None:
        # Late, so that atheris is the first to import the package.
        from holdem_blackjack import GameError

        from .oracle import check_refusal

        self.latest.write_bytes(data)
        self.counts[_TRIED] += 1
        try:
            try:
                with capped_time():
                    target.read(data)
                self.counts[_ACCEPTED] += 1
            except GameError as refusal:
                check_refusal(refusal)
        except (Exception, TooSlow) as fault:
            frames = traceback.extract_tb(fault.__traceback__)[-3:]
            kind = (type(fault), *((frame.filename, frame.lineno) for frame in frames))
            if kind not in self._seen:
                self._seen.add(kind)
                self.report(data, "".join(traceback.format_exception(fault, limit=-5))[-3000:])

    def _run_guided(self, target: Target, until: float) -> None:
        atheris = __import__("atheris")
        (corpus := self._folder / "corpus").mkdir()
        for number, seed in enumerate(target.seeds):
            (corpus / str(number)).write_bytes(seed)

        def mutator(data: bytes, longest: int, seed: int) -> bytes:
            if (rng := Random(seed)).random() < 0.15:
                return bytes(atheris.Mutate(data, min(longest, len(data) + 100)))
            return mutate(rng.choice((data, rng.choice(target.seeds))), target, rng)[:longest]

        def try_one(data: bytes) -> None:
            if not self._has_more_to_do(until):
                os._exit(0)  # libFuzzer never returns.
            self._try(target, data)

        sys.stderr = os.fdopen(os.dup(2), "w")
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # This silences libFuzzer.
        options = {
            "seed": self._budget.seed,
            "max_len": target.longest,
            "len_control": 0,
            "mutate_depth": 1,
            "entropic_scale_per_exec_time": 1,
            "artifact_prefix": f"{self._folder}/",
        }
        flags = [f"-{key}={value}" for key, value in options.items()]
        atheris.Setup([sys.argv[0], str(corpus), *flags], try_one, custom_mutator=mutator)
        atheris.Fuzz()
