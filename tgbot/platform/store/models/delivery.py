"""What is still to be sent, and what is known of messages already sent."""

from tortoise import Model, fields


class OutboxRow(Model):
    """One thing to send, edit, delete or unpin in a chat."""

    id = fields.BigIntField(primary_key=True)
    version = fields.SmallIntField()
    action = fields.CharField(max_length=16)
    chat_id = fields.BigIntField(db_index=True)
    slot = fields.TextField(null=True)
    game_id = fields.BigIntField(null=True, db_index=True)
    opens_window = fields.SmallIntField()
    priority = fields.SmallIntField()
    yields = fields.SmallIntField()
    not_before = fields.FloatField()
    created_at = fields.FloatField()
    body = fields.TextField()

    class Meta:
        table = "outbox"


class SlotRow(Model):
    """The message that a slot names."""

    id = fields.BigIntField(primary_key=True)
    chat_id = fields.BigIntField()
    name = fields.CharField(max_length=255)
    game_id = fields.BigIntField(null=True, db_index=True)
    message_id = fields.BigIntField(null=True)  # None once the message is gone
    digest = fields.CharField(max_length=32)
    photo = fields.SmallIntField()
    pinned = fields.SmallIntField()
    updated_at = fields.FloatField()

    class Meta:
        table = "slot"
        unique_together = (("chat_id", "name"),)


class DeliveredRow(Model):
    """When the latest letter to open a window left the outbox."""

    game_id = fields.BigIntField(primary_key=True)
    at = fields.FloatField()

    class Meta:
        table = "delivered"


class PictureRow(Model):
    """Telegram's id for a fixed picture that has been uploaded."""

    key = fields.CharField(max_length=255, primary_key=True)
    file_id = fields.TextField()

    class Meta:
        table = "picture"
