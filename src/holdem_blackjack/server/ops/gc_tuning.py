"""The garbage collector, set for thousands of long-lived sockets."""

import gc

# A pass over every table's objects stops them all. Play frees what it allocates, but at 500
# tables the balance swings by tens of thousands of objects. So the first threshold is past that,
# and only arrivals and real garbage set a pass off. The others then need not wait long.
_THRESHOLDS = (100_000, 1, 1)


def tune_gc() -> None:
    """Call it once everything is imported: what exists by then is never examined again."""
    gc.freeze()
    gc.set_threshold(*_THRESHOLDS)
