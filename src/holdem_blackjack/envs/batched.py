"""Thousands of tables a call, on the compiled kernel, with NumPy arrays in and out."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numpy.typing import ArrayLike

from ..kernels.table import Numbers, Tables, new_tables
from ..model.checks import as_int, whole_number
from ..model.errors import NotationError, bad_setting
from ..model.rules import STANDARD_RULES, Rules
from . import stepping
from .encoding import Encoding, Stack
from .episode import needs_reset
from .menu import masked
from .stepping import Batch

__all__ = ["Batch", "BatchedEnv"]

_MOST_THREADS = 1024
_MOST_NUMBERS = 2**30


class BatchedEnv:
    """Each step takes one action at every table, for whoever is to act there.

    A table whose hand ends pays its rewards and begins the next hand in the same step.
    """

    def __init__(
        self,
        tables: int,
        players: int = 2,
        *,
        stack: Stack = None,
        rules: Rules = STANDARD_RULES,
        raise_step: int | None = None,
        threads: int = 1,
    ) -> None:
        self.encoding = Encoding(players, stack=stack, rules=rules, raise_step=raise_step)
        self._menu, self._layout = self.encoding._menu, self.encoding._layout
        self._count = tables = whole_number("tables", as_int(tables), 1)
        if tables > (most := _MOST_NUMBERS // (self._layout.size + self._menu.size)):
            raise bad_setting(f"at most {most:,} tables of this size fit a batch, not {tables:,}")
        share = -(-tables // whole_number("threads", as_int(threads), 1, _MOST_THREADS))
        self._shares = [slice(first, first + share) for first in range(0, tables, share)]
        self._public = np.zeros((tables, self._layout.size - self._layout.at.sizes), np.float32)
        self._masks = np.zeros((tables, self._menu.size), np.int8)
        self._choices = np.zeros(tables, np.int64)
        self._rng = np.random.default_rng()
        self._tables: Tables | None = None

    def reset(self, seed: int | None = None) -> Batch:
        """Begin a new hand at every table."""
        if seed is not None:
            self._rng = np.random.default_rng(whole_number("seed", as_int(seed), 0, 2**128))
        start, deals = self.encoding._start, int(self._rng.integers(2**63))
        self._tables = new_tables(self._count, start.rules, start.starting_stacks, deals)
        return self._advance(self._tables, np.zeros(self._count, np.int64))

    def step(self, actions: ArrayLike) -> Batch:
        """If any action is masked this raises, and no table changes."""
        tables, given = self._begun(), np.asarray(actions)
        if given.shape != (self._count,) or given.dtype.kind not in "iu":
            wanted = f"actions must be integers of shape ({self._count},)"
            raise NotationError("bad_action", f"{wanted}, not {given.dtype} of shape {given.shape}")
        numbers = given.astype(np.int64)
        if (refused := stepping.first_refused(self._masks, numbers)) >= 0:
            offered = self._masks[refused].nonzero()[0].tolist()
            raise masked(self._menu.checked(given[refused]), offered, f" at table {refused}")
        return self._advance(tables, numbers)

    def random_actions(self) -> Numbers:
        """For each table, one of its unmasked actions, each as likely as the next."""
        chosen = np.empty(len(self._begun()), np.int64)
        stepping.choose_randomly(self._masks, self._choices, self._rng.random(self._count), chosen)
        return chosen

    def _advance(self, tables: Tables, actions: Numbers) -> Batch:
        batch = Batch(
            observations=np.empty((self._count, self._layout.size), np.float32),
            masks=np.zeros((self._count, self._menu.size), np.int8),
            actors=np.empty(self._count, np.int64),
            rewards=np.zeros((self._count, self._layout.players)),
            finished=np.zeros(self._count, np.bool_),
        )

        def advance(share: slice) -> None:
            rows = Batch._make(array[share] for array in batch)
            given = tables[share], self._public[share], actions[share], self._choices[share]
            stepping.advance(*given, self._menu.step, self._layout.at, rows)

        if len(self._shares) == 1:
            advance(self._shares[0])
        else:
            with ThreadPoolExecutor(len(self._shares)) as pool:
                list(pool.map(advance, self._shares))
        self._masks[:] = batch.masks  # The caller's copy is theirs to change.
        return batch

    def _begun(self) -> Tables:
        if self._tables is None:
            raise needs_reset()
        return self._tables
