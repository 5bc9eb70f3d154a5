"""Waiting for `expert` before a command uses it, so that a delay or a failure is explained."""

import sys
import threading

from ..bots.catalog import STRONGEST, shipped_name
from ..bots.expert import warmup
from ..model.labels import split_label

_NOTICE_AFTER_SECONDS = 3
_NOTICE = "Compiling the expert for this computer; the next run will be quick."


def is_expert(name: str) -> bool:
    return shipped_name(split_label(name)[1]) == STRONGEST


def load_expert() -> None:
    """For a table, where its first turn must be as quick as the others."""
    timer = threading.Timer(_NOTICE_AFTER_SECONDS, print, [_NOTICE], {"file": sys.stderr})
    if sys.stderr.isatty():
        timer.start()
    try:
        warmup.load()
    finally:
        timer.cancel()


def compile_expert() -> None:
    """For other work. After the first run, that loads only the parts that it needs."""
    if not warmup.is_compiled():
        load_expert()
