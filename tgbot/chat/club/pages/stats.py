"""The pages of `/stats`."""

from collections import Counter

from markupsafe import Markup

from game.mechanics.powers import camp_of
from game.rules.rulebook import ROLES
from tgbot.chat.core.pages.paging import folded
from tgbot.language.language import Language, Languages, lines
from tgbot.records.achievements import ACHIEVEMENTS
from tgbot.records.tallies import Career, Place, Standings
from tgbot.wording import club


def _heading(lang: Language, with_computers: bool) -> Markup:
    return lang("stats.with_computers" if with_computers else "stats.with_people")


def rated(lang: Language, place: Place) -> Markup:
    return lang("stats.rating", rating=place.rating, village=place.village, wolves=place.wolves)


def career(lang: Language, record: Career, with_computers: bool, *, feats: bool) -> list[Markup]:
    def score(term: str, won: int, played: int) -> Markup:
        return lang("pair", name=lang(term), value=lang("stats.score", played, won=won))

    roles = [role for role in ROLES if record.played[role]]
    played: Counter[str] = Counter()
    won: Counter[str] = Counter()
    for role in roles:
        played[camp_of(role)] += record.played[role]
        won[camp_of(role)] += record.won[role]
    summary = lines(
        _heading(lang, with_computers),
        lang("stats.career", played.total(), won=won.total(), survived=record.survived),
        *(score(f"side.{camp}", won[camp], played[camp]) for camp in played),
        club.aim(lang, record),
        lang("stats.best", record.best) if record.best else None,
    )
    by_role = [score(f"role.{role}", record.won[role], record.played[role]) for role in roles]
    listed = [
        Markup("🏅 " if name in record.achievements else "▫️ ")
        + lang("pair", name=lang(f"feat.{name}"), value=lang(f"feat.{name}.how"))
        for name in sorted(ACHIEVEMENTS, key=lambda name: name not in record.achievements)
    ]
    title = lang("stats.feats", len(record.achievements), all=len(ACHIEVEMENTS))
    return [
        summary,
        *folded(lang("stats.by_role"), by_role),
        *folded(title, listed if feats else ()),
    ]


def standings(langs: Languages, record: Standings, with_computers: bool) -> list[Markup]:
    games = record.sides.total()

    def rates(lang: Language) -> Markup:
        shares = [
            lang("pair", name=lang(f"side.{side}"), value=f"{wins / games:.0%}")
            for side, wins in record.sides.most_common()
        ]
        return lines(
            _heading(lang, with_computers),
            lang("stats.group", games, rates=Markup(" · ").join(shares)),
        )

    leaders = [
        f"{place}. {name} · 🏆 {wins}/{played}"
        for place, (name, wins, played) in enumerate(record.leaders, 1)
    ]
    return [langs.each(rates), lines(*leaders)]
