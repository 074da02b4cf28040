"""Where `brink` and `python -m bot.cli` begin."""


def main() -> None:
    """Each worker process imports the `brink` script again, and has no use for the commands."""
    from bot.cli import app

    app.main()


if __name__ == "__main__":
    main()
