"""The tables. A change here needs a migration; a test compares the two."""

import sqlalchemy as sa
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Text,
)

metadata = MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_N_name)s",
        "pk": "pk_%(table_name)s",
    }
)

# SQLite generates keys only for INTEGER, and reuses them unless told to autoincrement.
Id = BigInteger().with_variant(Integer, "sqlite")

people = sa.Table(
    "people",
    metadata,
    Column("id", Id, primary_key=True),
    Column("profile", LargeBinary, nullable=False),
    sqlite_autoincrement=True,
)

accounts = sa.Table(
    "accounts",
    metadata,
    Column("door", Text, primary_key=True),
    Column("address", Text, primary_key=True),
    Column("person_id", ForeignKey("people.id"), nullable=False, index=True),
)

communities = sa.Table(
    "communities",
    metadata,
    Column("id", Text, primary_key=True),
    Column("setup", LargeBinary, nullable=False),
)

games = sa.Table(
    "games",
    metadata,
    Column("id", Id, primary_key=True),
    Column("community", Text, nullable=False),
    Column("home", Text, unique=True),
    Column("stage", Text, nullable=False),
    Column("wake_at", Double, index=True),
    Column("record", LargeBinary, nullable=False),
    Column("state", LargeBinary),
    Column("board", Text, index=True),
    Index(None, "community", "stage"),
    sqlite_autoincrement=True,
)

boards = sa.Table(
    "boards",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("wanted_at", Double, nullable=False),
    Column("data", LargeBinary, nullable=False),
    Column("art", LargeBinary, nullable=False),
)

board_names = sa.Table(
    "board_names",
    metadata,
    Column("community", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("hash", ForeignKey("boards.hash"), nullable=False, index=True),
    Column("added_by", ForeignKey("people.id")),
    Column("about", LargeBinary, nullable=False),
)

members = sa.Table(
    "members",
    metadata,
    Column("person_id", ForeignKey("people.id"), primary_key=True),
    Column("game_id", ForeignKey("games.id"), primary_key=True, index=True),
)

competitions = sa.Table(
    "competitions",
    metadata,
    Column("id", Id, primary_key=True),
    Column("community", Text, nullable=False, index=True),
    Column("phase", Text, nullable=False),
    Column("wake_at", Double, index=True),
    Column("board", Text),
    Column("record", LargeBinary, nullable=False),
    sqlite_autoincrement=True,
)

competitors = sa.Table(
    "competitors",
    metadata,
    Column("person_id", ForeignKey("people.id"), primary_key=True),
    Column("competition_id", ForeignKey("competitions.id"), primary_key=True, index=True),
)

log = sa.Table(
    "log",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("round", Integer, nullable=False),
    Column("turns", Integer, nullable=False),
    Column("seat", Text),
    Column("how", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("events", LargeBinary, nullable=False),
    Column("draws", LargeBinary, nullable=False),
    Column("struck", Boolean, nullable=False),
)

snapshots = sa.Table(
    "snapshots",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("round", Integer, nullable=False),
    Column("seat", Text),
    Column("opens_turn", Boolean, nullable=False),
    Column("struck", Boolean, nullable=False),
    Column("state", LargeBinary, nullable=False),
)

packs = sa.Table(
    "packs",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("source", Text, primary_key=True),
    Column("first", Integer, primary_key=True),
    Column("last", Integer, nullable=False),
    Column("struck_after", Integer, nullable=False),
    Column("content", LargeBinary, nullable=False),
)

undo = sa.Table(
    "undo",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("state", LargeBinary, nullable=False),
)

outbox = sa.Table(
    "outbox",
    metadata,
    Column("id", Id, primary_key=True),
    Column("game_id", ForeignKey("games.id")),
    Column("door", Text, nullable=False),
    Column("lane", Text, nullable=False, index=True),
    Column("envelope", LargeBinary, nullable=False),
    Column("ripe_at", Double, nullable=False),
    Column("due_at", Double, nullable=False, index=True),
    Column("attempts", Integer, nullable=False),
    sqlite_autoincrement=True,
)

reports = sa.Table(
    "reports",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("latest", LargeBinary, nullable=False),
)

notepads = sa.Table(
    "notepads",
    metadata,
    Column("person_id", ForeignKey("people.id"), primary_key=True),
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("text", Text, nullable=False),
)

messages = sa.Table(
    "messages",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("circle", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("seat", Text, nullable=False),
    Column("person_id", ForeignKey("people.id"), index=True),
    Column("words", Text, nullable=False),
    Column("is_published", Boolean, nullable=False),
)

receipts = sa.Table(
    "receipts",
    metadata,
    Column("key", Text, primary_key=True),
    Column("at", Double, nullable=False, index=True),
)

facts = sa.Table(
    "facts",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

mail_tokens = sa.Table(
    "mail_tokens",
    metadata,
    Column("secret", Text, primary_key=True),
    Column("address", Text, nullable=False),
    Column("game_id", ForeignKey("games.id")),
    Column("made", Double, nullable=False),
    Column("allows", LargeBinary, nullable=False),
    Index(None, "address", "game_id"),
)

mail_stops = sa.Table("mail_stops", metadata, Column("address", Text, primary_key=True))

mail_counts = sa.Table(
    "mail_counts",
    metadata,
    Column("id", Id, primary_key=True),
    Column("what", Text, nullable=False, index=True),
    Column("at", Double, nullable=False, index=True),
)
