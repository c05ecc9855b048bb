"""Who is in which game, and what has happened in it."""

from tortoise import Model, fields


class AttendanceRow(Model):
    """A person whose name is in a game's state, as a player or as its host."""

    id = fields.BigIntField(primary_key=True)
    game_id = fields.BigIntField(db_index=True)
    user_id = fields.BigIntField(db_index=True)
    # The game is in its lobby or running.
    open = fields.BooleanField(default=True)

    class Meta:
        table = "attendance"


class JournalRow(Model):
    """One input and the notices that it caused, as JSON. It is read, but never replayed."""

    id = fields.BigIntField(primary_key=True)
    game_id = fields.BigIntField(db_index=True)
    number = fields.IntField()
    at = fields.FloatField()
    input = fields.TextField()
    notices = fields.TextField()

    class Meta:
        table = "journal"


class NoteRow(Model):
    """What one person has noted about one seat. Nobody else ever sees it."""

    id = fields.BigIntField(primary_key=True)
    game_id = fields.BigIntField()
    user_id = fields.BigIntField(db_index=True)
    seat = fields.IntField()
    mark = fields.CharField(max_length=64)
    text = fields.TextField()

    class Meta:
        table = "note"
        unique_together = (("game_id", "user_id", "seat"),)
