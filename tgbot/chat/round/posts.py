"""A running game in its group: the news, the open phase's post and the board."""

from game.model.notices import Notice
from game.model.questions import Purpose, Window
from game.views import PublicPhase, public_phase
from tgbot.chat.core.changes import Changes
from tgbot.chat.core.guard import tolerating_failure
from tgbot.chat.core.output import Output
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.core.pages.paging import appended
from tgbot.chat.round.pages import board, news
from tgbot.chat.round.pages.phase_post import closed_post, phase_post, waiting_for
from tgbot.platform.delivery.message import Urgency
from tgbot.session.core.events import Dealt, of_kind
from tgbot.session.core.parts import Part

_NIGHT = (Window.NIGHT, Window.SMALL_HOURS)


class Post(Part):
    key = "post"

    # Of the group's post for the open phase.
    slot: str = ""


def close(out: Output, changes: Changes) -> None:
    """A closed post is deleted, unless the next phase goes on with it."""
    post, opened = Post.of(out.chat), out.scene.phase if out.session.is_open else None
    if changes.closed is None or not post.slot:
        return
    phase, round_ = public_phase(changes.closed.phase), changes.closed.round
    if opened and opened.in_turn and phase.in_turn and phase.kind == opened.kind:
        return
    page = closed_post(out.scene, phase, round_)
    if opened and opened.window == Window.SMALL_HOURS:
        out.refresh(page, post.slot, revive=False)
        return
    # The first night and the first ballot stay, to show a newcomer how a round goes.
    is_ballot = any(q.purpose == Purpose.CONDEMN or q.hushed for q in phase.questions)
    if round_ != 1 or not (is_ballot or phase.in_turn or phase.window in _NIGHT):
        out.retire(out.game.row.chat_id, page, post.slot)
    elif phase.window != Window.SMALL_HOURS:
        out.refresh(page, post.slot, revive=False)
    post.slot = ""


def present(out: Output, changes: Changes) -> None:
    scene = out.scene
    if of_kind(changes.events, Dealt):
        _pin_board(out)
    public = news_in(out, changes)
    # Players make statements at will, so a flurry of them must not hold up a verdict.
    is_talk = all(notice.kind.startswith("claim.") for notice in public)
    pages = news.posts(scene, public)
    with_phase = _with_phase(out, pages[-1]) if pages and changes.opened else None
    for page in [*pages[:-1], with_phase] if with_phase else pages:
        out.post(page, urgency=Urgency.CHATTER if is_talk else Urgency.POST, mergeable=is_talk)
    if not out.session.is_open or scene.phase is None:
        return
    if changes.opened and not with_phase:
        _open(out, scene.phase)
    is_answered = any(answer.question.is_watched for answer in changes.answers)
    is_changed = changes.board or changes.deadline
    if (slot := Post.of(out.chat).slot) and not changes.opened and (is_answered or is_changed):
        _refresh(out, scene.phase, slot)
    if changes.opened or is_changed:
        out.refresh(board.board(scene), "board")


def news_in(out: Output, changes: Changes) -> list[Notice]:
    return [notice for notice in changes.notices if notice.public and not _is_voiced(out, notice)]


def _is_voiced(out: Output, notice: Notice) -> bool:
    """A computer player's statement is posted in its own words."""
    return notice.kind.startswith("claim.") and out.table.player(notice.who[0]).is_computer


def _refresh(out: Output, phase: PublicPhase, slot: str) -> None:
    if phase.window != Window.SMALL_HOURS:
        out.refresh(phase_post(out.scene, phase), slot)


def _with_phase(out: Output, last: Page) -> Page | None:
    """A live wait for one player's private answer is too short to need a post of its own."""
    phase = out.scene.phase
    if phase is None or Post.of(out.chat).slot or not out.session.is_open:
        return None
    if not out.table.tempo.watched or phase.window != Window.SOLO or phase.questions or phase.floor:
        return None
    return appended(last, Page(waiting_for(out.scene, phase)))


def _pin_board(out: Output) -> None:
    out.post(board.board(out.scene), slot=out.slot("board"), pin=True, silent=True)
    if out.table.preferences.pictures:
        with tolerating_failure("the circle"):
            out.post(board.circle(out.scene), silent=True)


def _open(out: Output, phase: PublicPhase) -> None:
    post = Post.of(out.chat)
    if post.slot:
        # It was left open to follow a vote round the table. The prompt alerts each voter.
        _refresh(out, phase, post.slot)
    elif phase.window != Window.SMALL_HOURS:
        post.slot = f"phase {phase.id}"
        page = phase_post(out.scene, phase)
        out.post(page, slot=out.slot(post.slot), urgency=Urgency.QUESTION, opens_window=True)
