import json
from pathlib import Path

import typer

from tests.talk import games as real_games
from tests.talk import lines as labelled_lines

app = typer.Typer(add_completion=False)


@app.callback()
def talk():
    """Measures on real games. Each prints one JSON line for each source."""


def items_of(path):
    with path.open(encoding="utf-8") as file:
        return [json.loads(line) for line in file if line.strip()]


@app.command()
def lines(file: Path):
    """The reader's recall and precision on labelled lines."""
    for figures in labelled_lines.measure(items_of(file)):
        typer.echo(json.dumps(figures))


@app.command()
def games(file: Path):
    """The share of votes that fall on a wolf: by chance, the people's and the computer's."""
    for figures in real_games.measure(items_of(file)):
        typer.echo(json.dumps(figures))


app()
