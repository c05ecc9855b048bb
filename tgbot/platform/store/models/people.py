"""People and groups."""

from tortoise import Model, fields


class PersonRow(Model):
    id: int = fields.BigIntField(primary_key=True)
    name = fields.TextField()
    # Without its "@". Empty if they have none.
    username = fields.TextField(default="", db_default="")
    # From their Telegram settings; `language` is their own choice and wins.
    telegram_language = fields.CharField(max_length=16)
    language: str | None = fields.TextField(null=True)
    zone: str | None = fields.TextField(null=True)
    # Minutes after local midnight. Equal values mean no sleeping hours.
    sleep_start = fields.IntField(default=23 * 60)
    sleep_end = fields.IntField(default=8 * 60)
    # They have opened the private chat, and have not blocked the bot since.
    reachable = fields.BooleanField(default=False)
    # They have been sent "Werewolf in a minute".
    introduced = fields.BooleanField(default=False, db_default=False)
    # They have finished a practice game, or asked for no more tips.
    coached = fields.BooleanField(default=False, db_default=False)

    class Meta:
        table = "person"


class GroupRow(Model):
    id = fields.BigIntField(primary_key=True)
    preferences = fields.TextField(default="{}")
    # Of its latest game: the languages, with spaces between, and the host.
    spoken = fields.TextField(default="")
    host_id: int | None = fields.BigIntField(null=True, db_index=True)
    # When it became a supergroup.
    upgraded_at: float | None = fields.FloatField(null=True)

    class Meta:
        table = "chat_group"


class MemberRow(Model):
    """What carries over to a group's next game, for one person."""

    id = fields.BigIntField(primary_key=True)
    chat_id = fields.BigIntField()
    user_id = fields.BigIntField(db_index=True)
    # "waiting": wants to hear of the next lobby. "barred": owes the Devil a game.
    # "in 12": has shown that they are in the group of game 12, which hides its members.
    # "for 3": wants to hear of each lobby that schedule 3 opens.
    kind = fields.CharField(max_length=16)

    class Meta:
        table = "member"
        unique_together = (("chat_id", "kind", "user_id"),)
