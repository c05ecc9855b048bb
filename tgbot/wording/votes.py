"""The record of ballots in words."""

from collections.abc import Iterable

from markupsafe import Markup

from game.model.notices import Notice
from tgbot.language.language import Language


def count_title(lang: Language, count: Notice, before: Iterable[Notice]) -> Markup:
    """Such as "Day 2 · Ballot". A run-off or a second ballot is numbered."""
    alike = count.round, count.kind, count.terms
    number = 1 + sum((other.round, other.kind, other.terms) == alike for other in before)
    kind = lang(lang.first_of(f"votes.{count.kind}", "votes.tally"))
    if count.kind == "election" and count.terms:
        kind = lang("votes.election_of", office=lang(count.terms[0]))
    day = lang("period.day", count.round) if count.round else lang("period.dusk")
    return day + " · " + (lang("votes.again", number, kind=kind) if number > 1 else kind)


def time_of_death(lang: Language, round_: int, by_night: bool) -> Markup:
    if not round_:
        return lang("period.dusk")
    return lang("period.night" if by_night else "period.day", round_)
