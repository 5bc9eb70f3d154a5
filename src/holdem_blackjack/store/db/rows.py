"""Reading and writing any number of rows in little memory."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from sqlalchemy import Connection, Executable, Table, func, insert, select
from sqlalchemy.exc import DBAPIError

_AT_A_TIME = 500


def streamed(connection: Connection, query: Executable) -> Iterator[Any]:
    rows = connection.execute(query.execution_options(yield_per=_AT_A_TIME))
    try:
        yield from rows
    finally:
        if not connection.closed:  # After a failure, this is reached only when it is collected.
            rows.close()


def count_rows(connection: Connection, table: Table) -> int:
    return connection.execute(select(func.count()).select_from(table)).scalar_one()


def insert_rows(connection: Connection, table: Table, rows: Iterable[Sequence[Any]]) -> None:
    """Each row has a value for every column, in the table's order."""
    if connection.dialect.name == "postgresql":
        _copy_in(connection, table, rows)
        return
    statement, remaining = str(insert(table).compile(connection)), map(tuple, rows)
    while batch := list(islice(remaining, _AT_A_TIME)):
        connection.exec_driver_sql(statement, batch)


def _copy_in(connection: Connection, table: Table, rows: Iterable[Sequence[Any]]) -> None:
    import psycopg

    columns = ", ".join(f'"{column.name}"' for column in table.columns)
    driver: Any = connection.connection.driver_connection
    try:
        with driver.cursor().copy(f'COPY "{table.name}" ({columns}) FROM STDIN') as copy:
            for row in rows:
                copy.write_row(row)
    except psycopg.Error as error:
        raise DBAPIError.instance(None, None, error, psycopg.Error) from None
