"""Add the tables for play by mail."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "mail_counts",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("what", sa.Text(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_mail_counts")),
    )
    with op.batch_alter_table("mail_counts", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_mail_counts_at"), ["at"], unique=False)
        batch_op.create_index(batch_op.f("ix_mail_counts_what"), ["what"], unique=False)

    op.create_table(
        "mail_stops",
        sa.Column("address", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("address", name=op.f("pk_mail_stops")),
    )
    op.create_table(
        "mail_tokens",
        sa.Column("secret", sa.Text(), nullable=False),
        sa.Column("address", sa.Text(), nullable=False),
        sa.Column("game_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=True),
        sa.Column("made", sa.Double(), nullable=False),
        sa.Column("allows", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name=op.f("fk_mail_tokens_game_id")),
        sa.PrimaryKeyConstraint("secret", name=op.f("pk_mail_tokens")),
    )
    with op.batch_alter_table("mail_tokens", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_mail_tokens_address_game_id"), ["address", "game_id"], unique=False
        )
