"""A throwaway PostgreSQL, and what it consumes."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import psutil

# The journal is left out, since it keeps only a minute.
_BYTES = """
    SELECT pg_current_wal_lsn() - '0/0',
        pg_database_size(current_database()) - pg_total_relation_size('journal')
"""


@dataclass(frozen=True)
class DatabaseMeter:
    url: str
    postmaster: psutil.Process

    def read(self) -> dict[str, float]:
        """The totals so far."""
        import psycopg

        processes = [self.postmaster, *self.postmaster.children()]
        seconds = sum(sum(process.cpu_times()[:4]) for process in processes)
        with psycopg.connect(self.url) as connection:
            [(log, stored)] = connection.execute(_BYTES)
        return {"db_cpu_us": 1e6 * seconds, "db_log_bytes": int(log), "db_stored_bytes": stored}


@contextmanager
def metered_postgres() -> Iterator[DatabaseMeter]:
    from devtools.postgres import Postgres

    with Postgres(durable=True) as postgres:
        yield DatabaseMeter(postgres.new_database(), postgres.processes()[0])
