"""What can be wrong with a database, and what to tell people about it."""

from dataclasses import dataclass, replace

from ...model.text import as_sentence


@dataclass(frozen=True)
class Fault:
    kind: str
    cause: str
    what_to_expect: str
    """For players. Like `cause`, it is public, so it names no path or address."""
    advice: str = ""
    """What the operator should do, for the terminal."""

    @property
    def for_players(self) -> str:
        return f"{as_sentence(self.cause)} {self.what_to_expect}"


_OPERATOR = "whoever runs the server"
_HOW = "The server's terminal says how."

FULL = Fault(
    "full",
    "the server's disk is full",
    f"Nothing is lost. Play goes on once {_OPERATOR} frees some space.",
    "Free some space on the disk that holds the database.",
)
DISK_ERROR = Fault(
    "disk_error",
    "the server's disk is failing",
    f"Play cannot go on until {_OPERATOR} has seen to it.",
    "Check the disk that holds the database, and make a backup on another with: hbj db backup",
)
READ_ONLY = Fault(
    "read_only",
    "the server's database is read-only",
    f"Nothing is lost. Play goes on once {_OPERATOR} makes it writable.",
    "Make the database writable. If it is a standby, promote it or give --db the primary.",
)
FORBIDDEN = Fault(
    "forbidden",
    "the server is not allowed to use its database",
    f"Nothing is lost. Play goes on once {_OPERATOR} gives it its rights back.",
    "Let the role in --db log in, and select, insert, update and delete in every table.",
)
DAMAGED = Fault(
    "damaged",
    "the server's database is damaged",
    f"Play cannot go on until {_OPERATOR} restores a backup. {_HOW}",
    "Make an empty database, and fill it from a backup with: hbj db restore BACKUP",
)
DROPPED = replace(DAMAGED, kind="dropped", cause="the server's database does not exist")
TABLES_MISSING = replace(DROPPED, cause="tables are missing from the server's database")
UPGRADED = Fault(
    "upgraded",
    "the server's database belongs to another release",
    f"Play cannot go on until {_OPERATOR} restarts it.",
    "Stop this server, and start the newest release that has used the database.",
)
# The advice for the rest names files, so `sqlite.watch` adds it.
DELETED = Fault(
    "deleted",
    "the server's database file was deleted or moved",
    f"The games were saved in time. Play goes on once {_OPERATOR} restarts it.",
)
REPLACED = Fault(
    "replaced",
    "the server's database file was replaced by another",
    f"The games were saved in time. Play goes on once {_OPERATOR} puts them back. {_HOW}",
)
UNSAVED = Fault(
    "deleted",
    "the server's database file is gone, and the games are not yet saved elsewhere",
    f"Do not stop the server. Play cannot go on until {_OPERATOR} saves them. {_HOW}",
)
OVERWRITTEN = Fault(
    "replaced",
    "the server's database file was overwritten with another",
    f"The games that it held are lost. Play cannot go on until {_OPERATOR} restarts it.",
)
