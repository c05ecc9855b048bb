"""Games."""

from tortoise import Model, fields


class GameRow(Model):
    id: int = fields.BigIntField(primary_key=True)
    chat_id = fields.BigIntField(db_index=True)
    status = fields.CharField(max_length=16, db_index=True)  # lobby, running, over or aside
    live = fields.BooleanField(default=False)
    wake_at: float | None = fields.FloatField(null=True, db_index=True)
    updated_at = fields.FloatField()
    # Rises with each save, so that any process can see cheaply that a game has changed.
    revision: int = fields.BigIntField(default=0, db_default=0)
    state = fields.TextField()
    snapshot: str | None = fields.TextField(null=True)

    class Meta:
        table = "game"
