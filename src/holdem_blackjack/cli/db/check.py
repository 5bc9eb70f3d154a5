"""`hbj db check`."""

import json
from contextlib import closing
from dataclasses import asdict

from ...model.text import counted
from ...store.admin.audit import audit
from ...store.admin.backups import open_games, up_to_date


def check_database(db: str | None, as_json: bool) -> int:
    """Returns the exit status."""
    with closing(open_games(db)) as database, up_to_date(database) as current:
        report = audit(current)
    if as_json:
        print(json.dumps(asdict(report)))
    else:
        for fault in report.faults:
            print(fault)
        checked = f"{counted(report.rooms, 'room')} and {counted(report.hands, 'hand')}"
        found = counted(len(report.faults), "fault") if report.faults else "no faults"
        print(f"Checked {checked} in {database.name}: {found}.")
    return 1 if report.faults else 0
