"""The `werewolf` command."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

import typer

from tgbot import app, demo, simulate
from tgbot.clock import Clock
from tgbot.errors import StartupError
from tgbot.logs import configure_logging
from tgbot.runtime.runtime import run_until_signalled
from tgbot.settings import Settings, load_settings

cli = typer.Typer(
    help="A Telegram bot that moderates The Werewolves of Miller's Hollow.",
    no_args_is_help=True,
    add_completion=False,
    # A traceback with local variables would show the token.
    pretty_exceptions_enable=False,
)


@cli.command()
def run() -> None:
    """Run the bot. It reads BOT_TOKEN and its other settings from the environment and .env."""
    settings = load_settings()
    if not settings.bot_token:
        raise StartupError(
            "BOT_TOKEN is not set. Get one from @BotFather, or try `werewolf sandbox` without."
        )
    configure_logging(settings)
    asyncio.run(run_until_signalled(app.build(settings, Clock())))


@cli.command()
def sandbox(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8080,
) -> None:
    """Play against the real bot on a local chat page. It needs no token."""

    @asynccontextmanager
    async def announced() -> AsyncIterator[None]:
        async with demo.sandbox(port) as url:
            typer.echo(f"The sandbox is open at {url}/ (Ctrl+C stops it)")
            yield

    configure_logging(Settings())
    asyncio.run(run_until_signalled(announced()))


@cli.command()
def start() -> None:
    """Run the bot if BOT_TOKEN is set, and the sandbox if not."""
    run() if load_settings().bot_token else sandbox()


cli.command()(simulate.simulate)
cli.command()(simulate.balance)


def main() -> None:
    try:
        cli()
    except StartupError as error:
        sys.exit(f"werewolf: {error}")
