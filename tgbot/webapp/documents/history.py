"""Every ballot, and a timeline, from the notices that the whole table has heard."""

from collections.abc import Sequence
from itertools import groupby

from markupsafe import Markup

from game.model.notices import Notice
from game.views.vote_history import vote_history
from tgbot.language.language import Language, plain
from tgbot.webapp.documents.common import Json, period, term
from tgbot.wording import narration, votes
from tgbot.wording.scene import Scene

BALLOTS = ("tally", "election", "friendships")
# What the timeline can be filtered by, for the first part of a notice's kind.
_SORTS = {
    **dict.fromkeys(("died", "cause", "nobody_died", "revived"), "death"),
    **dict.fromkeys(("card", "struck", "face_down"), "card"),
    **dict.fromkeys((*BALLOTS, "tied", "verdict", "no_verdict", "elected"), "ballot"),
    "claim": "statement",
}


def history(scene: Scene, lang: Language, notices: Sequence[Notice]) -> Json:
    # A day's title says what its dawn would.
    told = [notice for notice in narration.worth_telling(notices) if notice.kind != "dawn"]
    record = vote_history(notices)
    return {
        "ballots": _ballots(lang, record.counts),
        "deaths": {
            seat: plain(votes.time_of_death(lang, *when)) for seat, when in record.deaths.items()
        },
        "periods": [
            {"title": period(lang, number), "events": _events(scene, lang, list(run))}
            for number, run in groupby(told, key=lambda notice: notice.round)
        ],
    }


def _count(notice: Notice) -> Json:
    return {"votes": notice.votes, "totals": notice.totals}


def _ballots(lang: Language, counts: Sequence[Notice]) -> list[Json]:
    return [
        {"title": plain(votes.count_title(lang, count, counts[:place]))} | _count(count)
        for place, count in enumerate(counts)
        if count.totals or count.votes
    ]


def event(lang: Language, notice: Notice, text: Markup) -> Json:
    sort = _SORTS.get(notice.kind.partition(".")[0], "other")
    described: Json = {"sort": sort, "text": text}
    if notice.kind in BALLOTS:
        described["ballot"] = _count(notice)
    elif sort == "card" and notice.terms:
        described["card"] = term(lang, notice.terms[0])
        if notice.kind == "card" and notice.public:
            described["text"] = ""
    return described


def _events(scene: Scene, lang: Language, notices: Sequence[Notice]) -> list[Json]:
    # A verdict, the death that it brings and the card that this shows are one sentence.
    runs: list[list[Notice]] = []
    for notice in notices:
        if runs and narration.is_role_of(runs[-1][-1], notice):
            runs[-1].append(notice)
        elif (
            runs
            and (runs[-1][0].kind, runs[-1][0].who) == ("verdict", notice.who)
            and notice.kind == "died.verdict"
        ):
            runs[-1] = [notice]
        else:
            runs.append([notice])
    return [
        event(lang, run[0], text)
        for run in runs
        for text in narration.sentences(scene, lang, run, with_rules=False)
    ]
