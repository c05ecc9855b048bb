"""A line of advice at each step of a person's first game. None comes twice."""

import msgspec

from game.model.state import WOLVES
from game.model.verbs import SUSPECT
from game.views import PublicPhase, SeatView
from tgbot.chat.core.changes import Changes
from tgbot.chat.core.output import Output
from tgbot.chat.practice import pages
from tgbot.chat.practice.posts import language
from tgbot.chat.questions.pages.prompt import own_questions
from tgbot.repository import practice
from tgbot.session.core.parts import Part
from tgbot.session.practice.solitaire import SEAT


class Tips(Part):
    key = "tips"

    given: list[str] = msgspec.field(default_factory=list)


def _fitting(phase: PublicPhase, own: SeatView, round_: int) -> list[str]:
    """The most particular first."""
    step, side = f"coach.{phase.kind}", "wolf" if own.camp == WOLVES else "village"
    if phase.kind == "night" and side != "wolf":
        is_idle = all(question.verb == SUSPECT for question in own.questions)
        return [f"{step}.idle"] if is_idle else [f"{step}.{own.role}", f"{step}.power"]
    if phase.kind == "talk" and round_ > 1:
        return [f"{step}.later.{side}"]
    return [f"{step}.{own.role}", f"{step}.{side}", step]


async def present(out: Output, changes: Changes) -> None:
    phase, own, lang = out.scene.phase, out.own(SEAT), language(out)
    if not (changes.opened and phase and out.session.is_open and own_questions(out.scene, own)):
        return
    key, tips = lang.first_of(*_fitting(phase, own, out.scene.game.round)), Tips.of(out.chat)
    if (
        lang.has(key)
        and key not in tips.given
        and not await practice.is_coached(out.game.row.chat_id)
    ):
        tips.given.append(key)
        out.post(pages.tip(out.scene, lang, key))
