"""The `werewolf` command. Each subcommand imports what it needs, so that all start quickly."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tgbot.cli import simulate
from tgbot.errors import StartupError

cli = typer.Typer(
    help="A Telegram bot that moderates The Werewolves of Miller's Hollow.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    # A traceback with local variables would show the token.
    pretty_exceptions_enable=False,
)
games = typer.Typer(help="List, show, resume and end games.", no_args_is_help=True)

GameId = Annotated[int, typer.Argument(metavar="ID", min=1, max=2**63 - 1)]


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"werewolf {version('millers-hollow-bot')}")
        raise typer.Exit


@cli.callback()
def options(
    _version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print it and exit."
        ),
    ] = False,
) -> None:
    pass


@cli.command()
def run() -> None:
    """Run the bot, with settings from the environment and .env."""
    from tgbot.platform.settings import load_settings

    settings = load_settings()
    if not settings.bot_token:
        raise StartupError(
            "BOT_TOKEN is not set. Get one from @BotFather, or try `werewolf sandbox` without."
        )

    if sys.platform == "win32":
        from asyncio import run as run_loop
    else:
        from uvloop import run as run_loop

    from tgbot import app
    from tgbot.platform.clock import Clock
    from tgbot.platform.logs import configure_logging
    from tgbot.platform.runtime.runtime import run_until_signalled

    configure_logging(settings)
    run_loop(run_until_signalled(app.build(settings, Clock())))


@cli.command()
def sandbox(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="By default 8080, or else any free port.")
    ] = None,
) -> None:
    """Play against the real bot on a local page, with no token."""
    from tgbot.cli import demo

    demo.run(port, lambda url: typer.echo(f"The sandbox is open at {url}/ (Ctrl+C stops it)"))


@cli.command()
def start() -> None:
    """Run the bot if BOT_TOKEN is set, and the sandbox if not."""
    from tgbot.platform.settings import load_settings

    if load_settings().bot_token:
        run()
    else:
        typer.echo("BOT_TOKEN is not set, so this is the sandbox.")
        sandbox()


cli.command()(simulate.simulate)
cli.command()(simulate.balance)


@cli.command()
def doctor() -> None:
    """Check the token, privacy mode, webhook, database and catalogs."""
    import asyncio

    from tgbot.cli.doctor import Verdict, examine
    from tgbot.platform.settings import load_settings

    findings = asyncio.run(examine(load_settings()))
    typer.echo("\n".join(map(str, findings)))
    if failed := [each.subject for each in findings if each.verdict is Verdict.FAIL]:
        raise StartupError(f"These checks failed: {', '.join(failed)}.")


@cli.command()
def contract(
    chat: Annotated[int, typer.Option(metavar="ID", help="Your own user id, or a test group's.")],
) -> None:
    """Send each kind of message to a chat, and check what Telegram answers."""
    import asyncio

    from tgbot.cli.contract import check
    from tgbot.cli.doctor import Verdict
    from tgbot.platform.settings import load_settings

    async def failures() -> list[str]:
        failed = []
        async for finding in check(load_settings(), chat):
            typer.echo(finding)
            if finding.verdict is Verdict.FAIL:
                failed.append(finding.subject)
        return failed

    if failed := asyncio.run(failures()):
        raise StartupError(f"These checks failed: {', '.join(failed)}.")


@cli.command()
def backup(path: Annotated[Path, typer.Argument(help="A new file, or a folder.")]) -> None:
    """Copy the database, even while the bot runs."""
    from tgbot.cli.backup import back_up
    from tgbot.platform.settings import load_settings

    typer.echo(f"Saved {back_up(load_settings().database_url, path)}")


cli.add_typer(games, name="games")


@games.command("list")
def list_games(
    finished_too: Annotated[bool, typer.Option("--all", help="Finished games too.")] = False,
) -> None:
    """List the games that are open or set aside."""
    import asyncio

    from tgbot.cli.games import list_games
    from tgbot.platform.settings import load_settings

    typer.echo(asyncio.run(list_games(load_settings(), finished_too=finished_too)))


@games.command("show")
def show_game(game_id: GameId) -> None:
    """Show what the table knows, and the roles once the game is over."""
    import asyncio

    from tgbot.cli.games import show
    from tgbot.platform.settings import load_settings

    typer.echo(asyncio.run(show(load_settings(), game_id)))


@games.command("resume")
def resume_game(game_id: GameId) -> None:
    """Bring back a game that an error has set aside."""
    import asyncio

    from tgbot.cli.games import resume
    from tgbot.platform.clock import Clock
    from tgbot.platform.settings import load_settings

    typer.echo(asyncio.run(resume(load_settings(), Clock(), game_id)))


@games.command("end")
def end_game(game_id: GameId) -> None:
    """Call a game off and tell its group."""
    import asyncio

    from tgbot.cli.games import end
    from tgbot.platform.clock import Clock
    from tgbot.platform.settings import load_settings

    typer.echo(asyncio.run(end(load_settings(), Clock(), game_id)))


def main() -> None:
    try:
        cli(prog_name="werewolf")
    except StartupError as error:
        sys.exit(f"werewolf: {error}")
