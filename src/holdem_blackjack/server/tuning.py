"""The garbage collector, set for thousands of long-lived sockets."""

import gc

# Play frees nearly all that it allocates, so at these thresholds only arrivals set a collection
# off. At the usual ones, a pass over every socket's objects stops all the tables several times a
# minute.
_THRESHOLDS = (10_000, 5, 10)


def calm_the_collector() -> None:
    """Call it once everything is imported: what exists by then is never examined again."""
    gc.freeze()
    gc.set_threshold(*_THRESHOLDS)
