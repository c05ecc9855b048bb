"""Each election by its office, since a game can hold several and one can share a ballot's phase."""

from collections.abc import Sequence

from markupsafe import Markup
from msgspec.structs import replace

from game.notices import Notice
from game.views import PublicPhase
from tgbot.i18n.language import Language

# Any other election has a phase of its own, and is settled as soon as it is counted.
_SHERIFF = "office.sheriff"


def open_office(lang: Language, phase: PublicPhase) -> Markup:
    return lang(lang.first_of(f"office.{phase.kind.removeprefix('elect_')}", _SHERIFF))


def with_offices(notices: Sequence[Notice]) -> list[Notice]:
    """The notices, with its office as the term of each election's count."""
    named, office = list[Notice](), _SHERIFF
    for notice in reversed(notices):
        if notice.kind == "election":
            named.append(replace(notice, terms=(office,)))
            continue
        if notice.kind != "by_lot":
            office = notice.terms[0] if notice.kind in ("elected", "vacant") else _SHERIFF
        named.append(notice)
    return named[::-1]
