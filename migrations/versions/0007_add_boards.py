"""Add tables for boards and for each community's names for them, and note which board a game is on."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "boards",
        sa.Column("hash", sa.Text(), nullable=False),
        sa.Column("wanted_at", sa.Double(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.Column("art", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("hash", name=op.f("pk_boards")),
    )
    op.create_table(
        "board_names",
        sa.Column("community", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("hash", sa.Text(), nullable=False),
        sa.Column("added_by", _Id, nullable=True),
        sa.Column("about", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["added_by"], ["people.id"], name=op.f("fk_board_names_added_by")),
        sa.ForeignKeyConstraint(["hash"], ["boards.hash"], name=op.f("fk_board_names_hash")),
        sa.PrimaryKeyConstraint("community", "name", name=op.f("pk_board_names")),
    )
    op.create_index(op.f("ix_board_names_hash"), "board_names", ["hash"])
    op.add_column("games", sa.Column("board", sa.Text(), nullable=True))
    op.create_index(op.f("ix_games_board"), "games", ["board"])
