"""What is heard in one of a group's two languages, given in the other while nothing translates.

A spell of talk has one message, which is drawn from the journal and edited as the spell goes on.
"""

import msgspec

from game.mechanics.statements import public_record
from tgbot.chat.core.changes import Changes
from tgbot.chat.core.output import Output
from tgbot.chat.core.place import Place
from tgbot.chat.talk.pages import record
from tgbot.language.catalog import catalog
from tgbot.language.llm.translation import Context, needs_translation
from tgbot.platform.delivery.message import OutgoingMessage, Previous, Urgency
from tgbot.repository import journal
from tgbot.repository.games import LoadedGame
from tgbot.session.core.events import of_kind
from tgbot.session.core.parts import Part
from tgbot.session.core.session import Session
from tgbot.session.talk.heard import Heard, Struck

# Seconds for which talk gathers before its gist is sent or edited.
_GATHERING = 20
# So many lines push a gist off a phone's screen, and the next one starts.
_SCREEN = 12
# What one message has room for, however fast it is said.
_MOST_LINES = 30
# Seconds after which an edit would go unseen, so the gist moves down to the new talk.
_LULL = 600
# A gist that is forgotten could not be corrected, so it is taken down.
_REMEMBERED = 60


class Spell(msgspec.Struct, array_like=True):
    # The journal entry that it starts at.
    since: int
    phase: int
    # Each line that something was heard in, with the languages that it was not written in.
    lines: dict[int, list[str]]
    # When its message goes out, and when its latest change does. 0 while it has no message.
    sent: float = 0
    due: float = 0
    # Lines of talk, whether or not anything was heard in them.
    length: int = 1

    @property
    def slot(self) -> str:
        return f"gist {self.since}"

    def takes_more(self, session: Session) -> bool:
        in_sight = self.length < _SCREEN or (session.now < self.sent and self.length < _MOST_LINES)
        return in_sight and self.phase == session.game.phases_opened


class Gists(Part):
    key = "gists"

    spells: list[Spell] = msgspec.field(default_factory=list)


def _languages(session: Session) -> list[str]:
    """The two that need a gist, or none."""
    preferences, host = session.table.preferences, session.config.translation_host
    if not preferences.gist or (host and host == preferences.translate_at):
        return []
    # Somebody who reads one script of a language can read the other.
    langs = catalog().languages(session.table.languages).all
    codes = {lang.locale.language: lang.code for lang in reversed(langs)}
    return list(codes.values()) if len(codes) > 1 else []


def note(game: LoadedGame, seat: int, text: str) -> None:
    """After a line was listened to. Of its text, only the language that it lacks is kept."""
    session, spells = game.session, Gists.of(game.chat).spells
    if session.dealt is None:
        return
    current = spells[-1] if spells and spells[-1].takes_more(session) else None
    if current:
        current.length += 1
    heard = next((each for each in of_kind(game.events, Heard) if each.statements), None)
    if heard is None:
        return
    context, writer = Context(session.table.names, ()), session.table.player(seat).language
    lacking = [
        code for code in _languages(session) if needs_translation(text, context, writer, code)
    ]
    if spell := next((each for each in spells if heard.line in each.lines), None):
        spell.lines[heard.line] = lacking
    elif lacking and current:
        current.lines[heard.line] = lacking
    elif lacking:
        since = session.journal[0].number
        spells.append(Spell(since, session.game.phases_opened, {heard.line: lacking}))


async def present(out: Output, changes: Changes) -> None:
    heard, struck = of_kind(changes.events, Heard), of_kind(changes.events, Struck)
    if out.session.is_open and not (heard or struck):
        return
    spells = Gists.of(out.chat).spells
    new = {each.line for each in heard if not each.edited}
    corrected = {each.line for each in heard} - new | {each.line for each in struck}
    for spell in spells:
        if not out.session.is_open and out.session.now < spell.sent:
            _take_down(out, spell)
        elif not (new | corrected).isdisjoint(spell.lines):
            await _show(out, spell, is_news=not new.isdisjoint(spell.lines))
    while len(spells) > _REMEMBERED:
        _take_down(out, spells.pop(0))


async def _show(out: Output, spell: Spell, *, is_news: bool) -> None:
    session, now = out.session, out.session.now
    notices = journal.notices(await journal.stored(session.id, spell.since) + session.journal)
    said = {
        code: public_record(each for each in notices if code in spell.lines.get(each.line, ()))
        for code in sorted({code for codes in spell.lines.values() for code in codes})
    }
    if not any(said.values()):
        _take_down(out, spell)
        return
    is_fresh = not spell.sent or (is_news and now > spell.due + session.seconds(_LULL))
    if spell.due <= now and (is_news or is_fresh):
        spell.due = now + session.seconds(_GATHERING)
    message = OutgoingMessage(
        out.game.row.chat_id,
        str(record.gist(out.scene, said)),
        thread_id=Place.of(out.chat).thread_id,
        slot=out.slot(spell.slot),
        game_id=session.id,
        silent=True,
        urgency=Urgency.CHATTER,
        not_before=spell.due,
        previous=Previous.DELETE,
    )
    if is_fresh:
        spell.sent = spell.due
        out.game.work.send(message)
    else:
        out.game.work.edit(message)


def _take_down(out: Output, spell: Spell) -> None:
    if spell.sent:
        out.take_down(spell.slot)
    spell.sent = 0
