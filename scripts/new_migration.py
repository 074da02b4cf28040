"""Draft a migration from the difference between the schema and the migrations so far.

python -m scripts.new_migration "Add a table of ratings."
"""

import sys

from alembic import command
from alembic.script import ScriptDirectory
from sqlalchemy import create_engine

from bot.store.database import alembic_config


def main(message: str) -> None:
    with create_engine("sqlite://").begin() as connection:
        config = alembic_config(connection)
        command.upgrade(config, "head")
        head = ScriptDirectory.from_config(config).get_current_head()
        command.revision(config, message, autogenerate=True, rev_id=f"{int(head or 0) + 1:04}")


if __name__ == "__main__":
    main(sys.argv[1])
