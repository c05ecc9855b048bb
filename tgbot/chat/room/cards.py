"""Each player's card: one private message, sent at the deal and from then on only edited.

An edit neither rings nor lights up a phone, and all cards turn together, so no phone shows a role.
"""

from game.model.notices import Notice
from tgbot.chat.core.changes import Changes
from tgbot.chat.core.guard import tolerating_failure
from tgbot.chat.core.output import Output, language_of
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.questions import closing, prompts
from tgbot.chat.questions.prompts import Prompt
from tgbot.language.language import lines
from tgbot.wording import narration

# Besides what dusk told them. /me has the rest.
_LATEST = 8
_FOR_ONE_PHASE = ("victims", "no_victim")


def _kept(news: list[Notice]) -> list[Notice]:
    later = [notice for notice in news if notice.round and notice.kind not in _FOR_ONE_PHASE]
    return [notice for notice in news if not notice.round] + later[-_LATEST:]


def present(out: Output, changes: Changes) -> None:
    phase = out.scene.phase
    assert phase is not None
    private = [notice for notice in narration.worth_telling(changes.notices) if not notice.public]
    for seat, person in out.session.playing.items():
        card = Prompt.of(out.chat.seat(seat))
        is_new, turns = not card.phase, changes.opened or not card.phase
        if turns:
            card.preface, card.phase, card.unveiled = _kept(card.preface), phase.id, False
        card.preface += (mine := [notice for notice in private if notice.reaches(seat)])
        with tolerating_failure("a card"):
            if is_new:
                prompts.send(out, out.own(seat), person)
            elif turns or mine:
                prompts.redraw(out, out.own(seat), opened=card.unveiled, turned=turns)
    if not changes.opened:
        prompts.keep_current(out, phase, changes)


def close(out: Output, changes: Changes) -> None:
    closing.withdraw_from_leavers(out, changes)
    if out.session.dealt and not out.session.is_open:
        for person in out.session.playing.values():
            lang = language_of(person)
            # A guest cannot read the group's posts.
            result = narration.ending(out.scene, lang)
            out.rewrite(
                person, Page(lines(lang("room.over", title=out.table.title), result)), "ask"
            )
