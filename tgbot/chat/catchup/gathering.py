"""Reading the journal for one reader. Nothing that does not reach them gets past here."""

from collections.abc import Sequence

from game.mechanics.statements import Statement, public_record
from game.model.notices import Notice
from game.views.vote_history import vote_history
from tgbot.chat.catchup.pages.missed import Missed
from tgbot.chat.core.place import Place
from tgbot.platform.store.models import GroupRow, JournalRow
from tgbot.repository.games import LoadedGame
from tgbot.session.answering.answers import OVERRULED
from tgbot.wording.narration import worth_telling

# A supergroup's id is this, less the number in its links.
_SUPERGROUPS = -(10**12)
# These say how a phase is run, and are no news once it is over.
_PROCEDURE = ("speaking_order", "plea_order", "votes_first", "ballot_hushed", "face_down")


async def missed_by(game: LoadedGame, seat: int, since: int | None) -> Missed:
    """For a seat, or 0 for an onlooker. With no `since`, or no news after it, the present round.

    Only public news counts for that, or the page would show who has been told a secret.
    """
    whole, round_ = await game.history(heard=True), game.session.game.round
    fresh = [] if since is None else await game.history(since, heard=True)
    has_news = any(notice.public for notice in _for(seat, fresh))
    older = [] if has_news else whole[: len(whole) - len(fresh)]
    notices = _for(seat, [*(notice for notice in older if notice.round == round_), *fresh])
    counts = vote_history(whole).counts
    last_count = max((i for i, notice in enumerate(whole) if notice.totals), default=0)
    return Missed(
        seat=seat,
        news=[notice for notice in notices if not notice.kind.startswith("claim.")],
        said=public_record(notices),
        record=public_record(whole),
        since_count=[each for each in public_record(whole[last_count:]) if each.round == round_],
        counts=counts,
        links=await _links(game),
        nothing_new=since is not None and not has_news,
    )


def _for(seat: int, notices: Sequence[Notice]) -> list[Notice]:
    """A plan's choice is left out if its maker went on to answer by hand."""
    overruled = {(n.round, n.terms) for n in notices if n.kind == OVERRULED and seat in n.who}
    return [
        notice
        for notice in worth_telling(notices)
        if notice.reaches(seat) and notice.kind not in _PROCEDURE
        if (notice.round, notice.terms) not in overruled
    ]


async def _links(game: LoadedGame) -> dict[Statement, str]:
    """Only a supergroup's messages have addresses, and an upgrade leaves the old ones behind."""
    chat_id, first = game.row.chat_id, 0
    if chat_id > _SUPERGROUPS:
        return {}
    group = await GroupRow.get_or_none(id=chat_id)
    if group and group.upgraded_at:
        before = JournalRow.filter(game_id=game.row.id, at__lte=group.upgraded_at)
        last = await before.order_by("-number").first()
        first = last.number + 1 if last else 0
    topic = Place.of(game.chat).thread_id
    chat = f"https://t.me/c/{_SUPERGROUPS - chat_id}" + (f"/{topic}" if topic else "")
    return {each: f"{chat}/{each.line}" for each in await game.statements(first) if each.line}
