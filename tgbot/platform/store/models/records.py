"""Results, which are kept after their games have expired."""

from tortoise import Model, fields


class OutcomeRow(Model):
    game_id = fields.BigIntField(primary_key=True)
    chat_id = fields.BigIntField(db_index=True)
    side = fields.CharField(max_length=32)
    with_computers = fields.BooleanField()

    class Meta:
        table = "outcome"


class ResultRow(Model):
    id = fields.BigIntField(primary_key=True)
    chat_id = fields.BigIntField(db_index=True)
    user_id = fields.BigIntField(db_index=True)
    role = fields.CharField(max_length=32)
    won = fields.BooleanField()
    survived = fields.BooleanField()
    with_computers = fields.BooleanField()

    class Meta:
        table = "result"


class AchievementRow(Model):
    id = fields.BigIntField(primary_key=True)
    user_id = fields.BigIntField()
    name = fields.CharField(max_length=32)
    with_computers = fields.BooleanField()

    class Meta:
        table = "achievement"
        unique_together = (("user_id", "name", "with_computers"),)
