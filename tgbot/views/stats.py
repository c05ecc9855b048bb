"""The pages of `/stats`."""

from collections import Counter

from markupsafe import Markup

from game.powers import camp_of
from game.rulebook import ROLES
from tgbot.i18n.voice import Chorus, Voice, lines
from tgbot.records.achievements import ACHIEVEMENTS
from tgbot.records.tallies import Career, Standings
from tgbot.views.paging import folded


def _heading(voice: Voice, with_computers: bool) -> Markup:
    return voice("stats.with_computers" if with_computers else "stats.with_people")


def career(voice: Voice, record: Career, with_computers: bool) -> list[Markup]:
    def score(term: str, won: int, played: int) -> Markup:
        return voice("pair", name=voice(term), value=voice("stats.score", played, won=won))

    roles = [role for role in ROLES if record.played[role]]
    played: Counter[str] = Counter()
    won: Counter[str] = Counter()
    for role in roles:
        played[camp_of(role)] += record.played[role]
        won[camp_of(role)] += record.won[role]
    summary = lines(
        _heading(voice, with_computers),
        voice("stats.career", played.total(), won=won.total(), survived=record.survived),
        *(score(f"side.{camp}", won[camp], played[camp]) for camp in played),
    )
    by_role = [score(f"role.{role}", record.won[role], record.played[role]) for role in roles]
    feats = [
        Markup("🏅 " if name in record.achievements else "▫️ ")
        + voice("pair", name=voice(f"feat.{name}"), value=voice(f"feat.{name}.how"))
        for name in sorted(ACHIEVEMENTS, key=lambda name: name not in record.achievements)
    ]
    title = voice("stats.feats", len(record.achievements), all=len(ACHIEVEMENTS))
    return [summary, *folded(voice("stats.by_role"), by_role), *folded(title, feats)]


def standings(chorus: Chorus, record: Standings, with_computers: bool) -> list[Markup]:
    games = record.sides.total()

    def rates(voice: Voice) -> Markup:
        shares = [
            voice("pair", name=voice(f"side.{side}"), value=f"{wins / games:.0%}")
            for side, wins in record.sides.most_common()
        ]
        return lines(
            _heading(voice, with_computers),
            voice("stats.group", games, rates=Markup(" · ").join(shares)),
        )

    leaders = [
        f"{place}. {name} · 🏆 {wins}/{played}"
        for place, (name, wins, played) in enumerate(record.leaders, 1)
    ]
    return [chorus.each(rates), lines(*leaders)]
