"""`brink serve`, and `brink` with no subcommand, which plays in the terminal if there is nothing to serve."""

import typer

from bot.cli.files import fail
from bot.cli.play import play
from bot.settings import ENV_FILE, BadSettings, Settings

NO_TOKEN = """\
DISCORD_TOKEN isn't set, so this is a game in the terminal. To run the Discord bot instead:
  1. At https://discord.com/developers/applications choose New Application, then Bot, then Reset Token.
  2. Put the line DISCORD_TOKEN=your-token in a file named .env in this folder.
  3. Start me again, and open the invite link that I print.
"""


def serve() -> None:
    """Serve Discord, mail and the web page until stopped. With none set up, exit with 2."""
    if not _serve_what_is_set_up():
        fail(
            "There is nothing to serve. Set DISCORD_TOKEN, or MAIL_ADDRESS for play by mail, "
            f"in the environment or in {ENV_FILE.absolute()}."
        )


def run() -> None:
    if not _serve_what_is_set_up():
        typer.echo(NO_TOKEN)
        play()


def _serve_what_is_set_up() -> bool:
    """False, at once, if nothing is."""
    import asyncio

    from bot.cli import serving
    from bot.mail import MailError
    from bot.mail.settings import MailSettings
    from bot.referee.upkeep import Unusable

    try:
        for slip in serving.slips():
            typer.echo(slip, err=True)
        settings = Settings.load()
        mail = MailSettings.load()
        if not (settings.discord_token or mail or settings.web_port):
            return False
        with asyncio.Runner(loop_factory=serving.new_event_loop) as runner:
            runner.run(serving.serve(settings, mail))
    except (BadSettings, MailError, serving.CannotServe, Unusable) as fault:
        fail(str(fault))
    return True
