"""A running game in its group: the news, the open phase's post and the board."""

from game.model.questions import Window
from game.views import PublicPhase
from tgbot.chat.core.changes import Changes
from tgbot.chat.core.guard import tolerating_failure
from tgbot.chat.core.output import Output
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.core.pages.paging import appended
from tgbot.chat.round.pages import board, news
from tgbot.chat.round.pages.phase_post import phase_post, waiting_for
from tgbot.platform.delivery.message import Urgency
from tgbot.session.core.events import Dealt, of_kind
from tgbot.session.timing.progress import ProgressDue

# Seconds for which an edit waits, so that the changes of those seconds share it.
_BOARD_DELAY = 5
_VOTES_DELAY = 3
_BRIEF = (Window.SOLO, Window.TABLE, Window.NIGHT, Window.SMALL_HOURS)


def present(out: Output, changes: Changes) -> None:
    scene = out.scene
    if of_kind(changes.events, Dealt):
        _pin_board(out)
    public = [notice for notice in changes.notices if notice.public]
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
    elif not changes.opened:
        _keep_current(out, scene.phase, changes)
    # An edit that changes nothing costs no call.
    if changes.board or changes.deadline or (changes.opened and not _passes_quickly(out)):
        out.refresh(board.board(scene), "board", _BOARD_DELAY)


def _with_phase(out: Output, last: Page) -> Page | None:
    """A live wait for one player's private answer is too short to need a post of its own."""
    phase = out.scene.phase
    if phase is None or out.table.pace.slow or out.table.post or not out.session.is_open:
        return None
    if phase.window != Window.SOLO or phase.questions or phase.floor:
        return None
    return appended(last, Page(waiting_for(out.scene, phase)))


def _passes_quickly(out: Output) -> bool:
    """A live board waits for the day's talk, which is when it is read. The posts have the news."""
    phase = out.scene.phase
    return not out.table.pace.slow and phase is not None and phase.window in _BRIEF


def _pin_board(out: Output) -> None:
    out.post(board.board(out.scene), slot=out.slot("board"), pin=True, silent=True)
    if out.table.preferences.pictures:
        with tolerating_failure("the circle"):
            out.post(board.circle(out.scene), silent=True)


def _open(out: Output, phase: PublicPhase) -> None:
    table, page = out.table, phase_post(out.scene, phase)
    if table.post:
        # It was left open to follow a vote round the table. The prompt alerts each voter.
        out.refresh(page, table.post)
    elif phase.window != Window.SMALL_HOURS:
        table.post = f"phase {phase.id}"
        out.post(page, slot=out.slot(table.post), urgency=Urgency.QUESTION, opens_window=True)


def _keep_current(out: Output, phase: PublicPhase, changes: Changes) -> None:
    table = out.table
    # At the live pace a sealed ballot shows its progress in toasts, which cost no group write.
    is_open = any(question.open for question in phase.questions)
    progressed = is_open and any(answer.question.public for answer in changes.answers)
    progressed |= bool(of_kind(changes.events, ProgressDue))
    if table.post and (progressed or changes.board or changes.deadline):
        out.refresh(phase_post(out.scene, phase), table.post, _VOTES_DELAY)
