"""Each player's avatar, colour and place at the table, and whether they are a beginner."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_ANIMALS = ("fox", "panda", "frog", "owl", "cat", "rabbit", "lion", "penguin", "dog", "pig")
_COLOURS = ("blue", "coral", "yellow", "violet", "green", "pink", "teal", "orange")


def upgrade() -> None:
    op.add_column("players", sa.Column("avatar", sa.String(), nullable=False, server_default="fox"))
    op.add_column(
        "players", sa.Column("colour", sa.String(), nullable=False, server_default="blue")
    )
    op.add_column("players", sa.Column("place", sa.Integer(), nullable=False, server_default="0"))
    op.add_column(
        "players", sa.Column("beginner", sa.Boolean(), nullable=False, server_default="0")
    )
    connection = op.get_bind()
    # People who still play come first, so that they are the last to share a look.
    players = connection.exec_driver_sql(
        "SELECT id, computer FROM players ORDER BY retired, computer IS NOT NULL, id"
    )
    for index, (player_id, computer) in enumerate(players.all()):
        avatar = f"{computer}_robot" if computer else _ANIMALS[index % len(_ANIMALS)]
        connection.exec_driver_sql(
            "UPDATE players SET avatar = ?, colour = ? WHERE id = ?",
            (avatar, _COLOURS[index % len(_COLOURS)], player_id),
        )
