"""What can go wrong with the database itself, in one line for whoever runs Brink."""

import sqlite3

from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError, SQLAlchemyError
from sqlalchemy.exc import TimeoutError as PoolTimeout

_DAMAGED = "is damaged, or isn't a database. `brink restore` brings back a backup"
_LOCKED = "is locked by another program. Close that, and try again"
_FULL = "can't grow, because its disk is full. Make room; nothing that was saved is lost"
_DENIED = "can't be opened for writing. Check DATABASE_URL, and who owns the file and its folder"
_SQLITE = {
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_CANTOPEN: _DENIED,
    sqlite3.SQLITE_PERM: _DENIED,
    sqlite3.SQLITE_READONLY: _DENIED,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: "can't be read or written. Its disk is full, or failing",
}
# By SQLSTATE, or by its class.
_POSTGRESQL = {
    "08": "can't be reached",
    "25": "refused to write",
    "28": "refused the user or password in DATABASE_URL",
    "3D": "doesn't exist. Create it with createdb",
    "40": "gave way to another process",
    "42501": "doesn't let this user work there. Make them its owner",
    "53": "has run out of room or connections",
    "53100": _FULL,
    "55P03": _LOCKED,
    "57": "is starting or stopping",
    "58": "can't use its disk",
}


class Unusable(SQLAlchemyError):
    """Why the database can't be used as asked, in one line."""


class Unreachable(OSError):
    """Why no connection to PostgreSQL could be made."""


def symptom(fault: BaseException) -> str | None:
    """Finishes "The database ...". None if the fault is a query's, and not the database's."""
    if isinstance(fault, PoolTimeout):
        return "is too busy to answer"
    if isinstance(fault, Unreachable):
        return f"can't be reached ({fault}). Check DATABASE_URL, and that PostgreSQL is running"
    cause = fault.orig if isinstance(fault, DBAPIError) else fault
    if isinstance(cause, sqlite3.Error):
        return _SQLITE.get(getattr(cause, "sqlite_errorcode", 0) & 0xFF)
    state = getattr(cause, "sqlstate", None) or ""
    lost = isinstance(fault, DBAPIError) and fault.connection_invalidated
    return _POSTGRESQL.get(state) or _POSTGRESQL.get("08" if lost else state[:2])


def is_passing(fault: BaseException) -> bool:
    """Whether it is the database that failed, so that the same work should be tried again."""
    return isinstance(fault, OperationalError | InterfaceError | OSError) or symptom(fault) not in (
        None,
        _DAMAGED,
    )


def explain(fault: BaseException, name: str) -> str:
    """One line about any fault that came from using the database with this name."""
    if isinstance(fault, Unusable):
        return str(fault)
    if known := symptom(fault):
        return f"The database {name} {known}."
    if isinstance(fault, OSError):
        words = fault.strerror or str(fault)
    else:
        words = str(getattr(fault, "orig", fault)).partition("\n")[0]
    return f"The database {name} can't be used: {words.rstrip('.')}. Check DATABASE_URL."
