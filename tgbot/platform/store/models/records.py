"""Results, ratings and seasons. Those from before release 3 may have no game and no time."""

from tortoise import Model, fields
from tortoise.indexes import Index


class OutcomeRow(Model):
    game_id = fields.BigIntField(primary_key=True)
    chat_id = fields.BigIntField(db_index=True)
    side = fields.CharField(max_length=32)
    with_computers = fields.BooleanField()
    ended_at: float | None = fields.FloatField(null=True)
    # Its cards, with spaces between.
    lineup = fields.TextField(default="", db_default="")
    # What is kept only for a while has been erased from its game.
    tidied = fields.BooleanField(default=False, db_default=False)

    class Meta:
        table = "outcome"
        indexes = (
            Index(fields=("chat_id", "game_id"), name="outcome_by_group"),
            Index(fields=("ended_at",), name="outcome_by_time"),
        )


class ResultRow(Model):
    id = fields.BigIntField(primary_key=True)
    chat_id = fields.BigIntField(db_index=True)
    user_id = fields.BigIntField(db_index=True)
    role = fields.CharField(max_length=32)
    won = fields.BooleanField()
    survived = fields.BooleanField()
    with_computers = fields.BooleanField()
    game_id: int | None = fields.BigIntField(null=True)
    ended_at: float | None = fields.FloatField(null=True)
    # The votes that they cast without knowing the pack, and those of them that fell on a wolf.
    votes = fields.IntField(default=0, db_default=0)
    good_votes = fields.IntField(default=0, db_default=0)
    best = fields.BooleanField(default=False, db_default=False)
    # Theirs in the group, after this game.
    rating: int | None = fields.IntField(null=True)

    class Meta:
        table = "result"


class SeasonRow(Model):
    id = fields.BigIntField(primary_key=True)
    chat_id = fields.BigIntField()
    number = fields.IntField()
    began_at = fields.FloatField()
    ends_at = fields.FloatField()
    is_open = fields.BooleanField(default=True, db_index=True)
    champion_id: int | None = fields.BigIntField(null=True)

    class Meta:
        table = "season"
        unique_together = (("chat_id", "number"),)


class StandingRow(Model):
    """One person's season. Their ratings carry on into the next that they play in."""

    id = fields.BigIntField(primary_key=True)
    chat_id = fields.BigIntField()
    season = fields.IntField()
    # 0 stands for the wolves' side itself, whose rating is its edge in this group.
    user_id = fields.BigIntField(db_index=True)
    games = fields.IntField(default=0)
    wins = fields.IntField(default=0)
    best = fields.IntField(default=0)
    village_mu = fields.FloatField()
    village_sigma = fields.FloatField()
    wolves_mu = fields.FloatField()
    wolves_sigma = fields.FloatField()

    class Meta:
        table = "standing"
        unique_together = (("chat_id", "season", "user_id"),)


class AchievementRow(Model):
    id = fields.BigIntField(primary_key=True)
    user_id = fields.BigIntField()
    name = fields.CharField(max_length=32)
    with_computers = fields.BooleanField()

    class Meta:
        table = "achievement"
        unique_together = (("user_id", "name", "with_computers"),)
