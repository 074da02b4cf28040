"""Add tables for competitions, and for the people whom each one names."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "competitions",
        sa.Column("id", _Id, nullable=False),
        sa.Column("community", sa.Text(), nullable=False),
        sa.Column("phase", sa.Text(), nullable=False),
        sa.Column("wake_at", sa.Double(), nullable=True),
        sa.Column("board", sa.Text(), nullable=True),
        sa.Column("record", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_competitions")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_competitions_community"), "competitions", ["community"])
    op.create_index(op.f("ix_competitions_wake_at"), "competitions", ["wake_at"])
    op.create_table(
        "competitors",
        sa.Column("person_id", _Id, nullable=False),
        sa.Column("competition_id", _Id, nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["people.id"], name=op.f("fk_competitors_person_id")),
        sa.ForeignKeyConstraint(
            ["competition_id"], ["competitions.id"], name=op.f("fk_competitors_competition_id")
        ),
        sa.PrimaryKeyConstraint("person_id", "competition_id", name=op.f("pk_competitors")),
    )
    op.create_index(op.f("ix_competitors_competition_id"), "competitors", ["competition_id"])
