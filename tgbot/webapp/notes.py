"""A person's private notes and marks on the seats of one game."""

from typing import Annotated

import msgspec

from game.rules.rulebook import ROLES
from tgbot.errors import Refusal
from tgbot.platform.delivery.work import Work
from tgbot.platform.store.models import NoteRow

MAX_LENGTH = 500
_HUNCHES = ("", "wolf", "good", "unsure")


class Note(msgspec.Struct, frozen=True):
    # One of `_HUNCHES`, or a role's term.
    mark: str = ""
    text: str = ""


class Edit(msgspec.Struct, frozen=True):
    """What it leaves out stays, since another device may have written it. `{}` removes the note."""

    mark: Annotated[str, msgspec.Meta(max_length=64)] | None = None
    text: str | None = None
    # The text that this device showed before the edit.
    was: str | None = None

    def applied_to(self, note: Note) -> Note:
        if self == Edit():
            return Note()
        return Note(note.mark if self.mark is None else self.mark, self._merged_with(note.text))

    def _merged_with(self, stored: str) -> str:
        """Words that the writer has not seen are kept beside theirs."""
        if self.text is None:
            return stored
        if self.was in (None, stored) or stored in self.text:
            return self.text
        if self.was and self.was in stored:
            return stored.replace(self.was, self.text, 1)
        return stored if self.text in stored else f"{stored}\n{self.text}"


async def of(game_id: int, user_id: int) -> dict[int, Note]:
    rows = await NoteRow.filter(game_id=game_id, user_id=user_id).order_by("seat")
    return {row.seat: Note(row.mark, row.text) for row in rows}


async def keep(work: Work, game_id: int, user_id: int, seat: int, edit: Edit) -> Note:
    """Returns the note as it then stands."""
    if edit.mark not in (None, *_HUNCHES, *(f"role.{role}" for role in ROLES)):
        raise Refusal("not_an_option")
    # The lock keeps a note from outliving a game that is being erased.
    if await work.lock_game(game_id) is None:
        raise Refusal("no_such_game")
    note = edit.applied_to((await of(game_id, user_id)).get(seat, Note()))
    if len(note.text) > MAX_LENGTH:
        raise Refusal("note_too_long", MAX_LENGTH)
    await NoteRow.filter(game_id=game_id, user_id=user_id, seat=seat).delete()
    # PostgreSQL cannot store a NUL.
    text = note.text.replace("\0", "")
    if note.mark or text.strip():
        await NoteRow.create(game_id=game_id, user_id=user_id, seat=seat, mark=note.mark, text=text)
    return Note(note.mark, text)
