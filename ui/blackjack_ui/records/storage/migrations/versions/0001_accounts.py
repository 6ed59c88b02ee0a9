"""The account's name, password and recovery code."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "account",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("password_hash", sa.String, nullable=False),
        sa.Column("recovery_hash", sa.String, nullable=False),
        sa.Column("wrong_tries", sa.Integer, nullable=False),
        sa.Column("last_wrong_try", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_account"),
        sa.CheckConstraint("id = 1", name=op.f("ck_account_one_row")),
    )
