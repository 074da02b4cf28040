"""`brink doctor`: what would keep Brink from running here."""

import typer


def doctor() -> None:
    """Check the settings, database, token, permissions, mail and page. Nothing is changed or sent."""
    import asyncio

    from bot.cli.checkup import findings

    async def report() -> bool:
        healthy = True
        async for topic, finding in findings():
            typer.echo(f"{'ok  ' if finding.ok else 'FAIL'}  {topic}: {finding.text}")
            healthy &= finding.ok
        return healthy

    if not asyncio.run(report()):
        raise typer.Exit(1)
