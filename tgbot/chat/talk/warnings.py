"""Telling a player, in private, that they should not have written what they did."""

import msgspec

from tgbot.chat.core.changes import Changes
from tgbot.chat.core.output import Output, language_of
from tgbot.chat.core.pages.buttons import Page
from tgbot.session.core.events import SpokeOutOfPlace, VoteForfeited, of_kind
from tgbot.session.core.parts import Part


class Hushed(Part):
    """Each reason for keeping quiet is given once."""

    key = "hushed"

    reasons: list[str] = msgspec.field(default_factory=list)


def present(out: Output, changes: Changes) -> None:
    title = out.table.title
    for spoke in of_kind(changes.events, SpokeOutOfPlace):
        person = out.session.people.get(out.table.player(spoke.seat).user_id or 0)
        hushed = Hushed.of(out.chat.seat(spoke.seat))
        if person and spoke.why not in hushed.reasons:
            hushed.reasons.append(spoke.why)
            out.write(person, Page(language_of(person)(f"hush.{spoke.why}", title=title)))
    for lost in of_kind(changes.events, VoteForfeited):
        if person := out.session.playing.get(lost.seat):
            lang = language_of(person)
            out.write(person, Page(lang("lost_vote", title=title, why=lang(f"refusal.{lost.why}"))))
