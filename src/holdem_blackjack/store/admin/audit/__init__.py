"""Whether a database's books balance. It works from what is stored, and plays no hand again."""

from sqlalchemy import select

from ...db import schema
from ...db.database import Database
from ...db.rows import streamed
from .loose_rows import loose_faults
from .report import Fault, Report
from .rooms import RoomAudit

__all__ = ["Fault", "Report", "audit"]


def audit(database: Database) -> Report:
    """Of one snapshot, so play may go on meanwhile."""
    report = Report()
    with database.reading(at_length=True) as connection:
        if database.file:
            findings = connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar_one()
            if findings != "ok":
                first = findings.removeprefix("*** in database main ***\n").partition("\n")[0]
                return Report(faults=[Fault("file", f"the file is damaged ({first})")])
        for row in streamed(connection, select(schema.rooms).order_by(schema.rooms.c.id)):
            RoomAudit(connection, row, report).run()
        report.faults += loose_faults(connection)
    return report
