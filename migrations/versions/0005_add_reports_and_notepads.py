"""Add tables for each game's latest report, and for players' notepads."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "reports",
        sa.Column("game_id", _Id, nullable=False),
        sa.Column("latest", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name=op.f("fk_reports_game_id")),
        sa.PrimaryKeyConstraint("game_id", name=op.f("pk_reports")),
    )
    op.create_table(
        "notepads",
        sa.Column("person_id", _Id, nullable=False),
        sa.Column("game_id", _Id, nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["people.id"], name=op.f("fk_notepads_person_id")),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name=op.f("fk_notepads_game_id")),
        sa.PrimaryKeyConstraint("person_id", "game_id", name=op.f("pk_notepads")),
    )
