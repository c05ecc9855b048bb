"""The computer players' names. Each has a form in every language, and answers to them all."""

from collections.abc import Iterable

from tgbot.language.catalog import catalog
from tgbot.language.characters import cast, character_called
from tgbot.language.parsing.folding import fold
from tgbot.session.core.table import Player, Table


def _words(names: Iterable[str]) -> set[str]:
    return {word for name in names for word in fold(name).split()}


def _codes(table: Table) -> list[str]:
    return [lang.code for lang in catalog().languages(table.languages).all]


def recruit(table: Table) -> Player:
    taken = _words(player.name for player in table.players)
    free = (each for each in cast() if taken.isdisjoint(_words(each.names.values())))
    return Player(None, next((each.name(_codes(table)) for each in free), ""))


def settle(table: Table) -> None:
    """Who else would come, and in what language, was not known when they took their seats."""
    for player in map(table.player, table.computers):
        player.name = ""
    for player in map(table.player, table.computers):
        player.name = recruit(table).name


def aliases(table: Table) -> list[tuple[int, str]]:
    """Less any that a person at the table goes by."""
    taken = _words(table.player(seat).name for seat in table.people)
    return [
        (seat, name)
        for seat in table.computers
        if (character := character_called(table.player(seat).name))
        for name in dict.fromkeys(character.names.values())
        if fold(name) not in taken
    ]
