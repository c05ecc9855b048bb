"""What the runtime needs to pick up where it stopped."""

from tortoise import Model, fields


class SeenRow(Model):
    """An update that has been applied, and its toast."""

    key = fields.CharField(max_length=64, primary_key=True)
    toast = fields.TextField()
    alert = fields.SmallIntField()
    at = fields.FloatField(db_index=True)

    class Meta:
        table = "seen"


class DigestRow(Model):
    """A keyed digest of a group message, by which an edit is told from a reaction."""

    key = fields.CharField(max_length=64, primary_key=True)
    digest = fields.CharField(max_length=16)
    at = fields.FloatField(db_index=True)

    class Meta:
        table = "digest"


class ParkedRow(Model):
    """A slow update, kept so that polling can move past it."""

    id = fields.BigIntField(primary_key=True)
    key = fields.CharField(max_length=64, db_index=True)
    payload = fields.TextField()

    class Meta:
        table = "parked"


class HeartbeatRow(Model):
    """One row: the last moment the bot was known to work."""

    id = fields.IntField(primary_key=True)
    at = fields.FloatField()

    class Meta:
        table = "heartbeat"


class InterruptedRow(Model):
    """A game that is still owed the time lost to downtime."""

    game_id = fields.BigIntField(primary_key=True)
    since = fields.FloatField()

    class Meta:
        table = "interrupted"
