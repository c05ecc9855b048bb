"""Games that open by themselves."""

from tortoise import Model, fields


class ScheduleRow(Model):
    id: int = fields.BigIntField(primary_key=True)
    chat_id = fields.BigIntField(db_index=True)
    # Digits, with 0 for Monday. Empty for a single game, whose lobby has stepped aside for now.
    weekdays = fields.CharField(max_length=7)
    # After midnight in the zone.
    minutes = fields.IntField()
    zone = fields.TextField()
    pace = fields.CharField(max_length=16)
    # Preferences whose rules and line-up it is played by. Empty for the group's of the day.
    setup = fields.TextField()
    host_id: int | None = fields.BigIntField(null=True)
    # The group's title, the topic, and what the bot may do there.
    title = fields.TextField()
    thread_id: int | None = fields.BigIntField(null=True)
    hears_chat = fields.BooleanField()
    can_delete = fields.BooleanField()
    # The next game's start, and when to open its lobby.
    starts_at = fields.FloatField()
    opens_at = fields.FloatField(db_index=True)
    empty_lobbies = fields.IntField(default=0)

    class Meta:
        table = "schedule"
