from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    initial = True

    operations = [
        ops.CreateModel(
            name="AchievementRow",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                ("user_id", fields.BigIntField()),
                ("name", fields.CharField(max_length=32)),
                ("with_computers", fields.BooleanField()),
            ],
            options={
                "table": "achievement",
                "app": "werewolf",
                "unique_together": (("user_id", "name", "with_computers"),),
                "pk_attr": "id",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="AttendanceRow",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                ("game_id", fields.BigIntField(db_index=True)),
                ("user_id", fields.BigIntField(db_index=True)),
                ("open", fields.BooleanField(default=True)),
            ],
            options={
                "table": "attendance",
                "app": "werewolf",
                "pk_attr": "id",
                "table_description": "A person whose name is in a game's state, as a player or as its host.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="DeliveredRow",
            fields=[
                (
                    "game_id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                ("at", fields.FloatField()),
            ],
            options={
                "table": "delivered",
                "app": "werewolf",
                "pk_attr": "game_id",
                "table_description": "When the latest letter to open a window left the outbox.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="GameRow",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                ("chat_id", fields.BigIntField(db_index=True)),
                ("status", fields.CharField(db_index=True, max_length=16)),
                ("live", fields.BooleanField(default=False)),
                ("wake_at", fields.FloatField(null=True, db_index=True)),
                ("updated_at", fields.FloatField()),
                ("state", fields.TextField(unique=False)),
                ("snapshot", fields.TextField(null=True, unique=False)),
            ],
            options={"table": "game", "app": "werewolf", "pk_attr": "id"},
            bases=["Model"],
        ),
        ops.CreateModel(
            name="GroupRow",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                ("preferences", fields.TextField(default="{}", unique=False)),
                ("spoken", fields.TextField(default="", unique=False)),
                ("host_id", fields.BigIntField(null=True, db_index=True)),
            ],
            options={"table": "chat_group", "app": "werewolf", "pk_attr": "id"},
            bases=["Model"],
        ),
        ops.CreateModel(
            name="HeartbeatRow",
            fields=[
                (
                    "id",
                    fields.IntField(generated=True, primary_key=True, unique=True, db_index=True),
                ),
                ("at", fields.FloatField()),
            ],
            options={
                "table": "heartbeat",
                "app": "werewolf",
                "pk_attr": "id",
                "table_description": "One row: the last moment the bot was known to work.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="InterruptedRow",
            fields=[
                (
                    "game_id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                ("since", fields.FloatField()),
            ],
            options={
                "table": "interrupted",
                "app": "werewolf",
                "pk_attr": "game_id",
                "table_description": "A game that is still owed the time lost to downtime.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="JournalRow",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                ("game_id", fields.BigIntField(db_index=True)),
                ("number", fields.IntField()),
                ("at", fields.FloatField()),
                ("input", fields.TextField(unique=False)),
                ("notices", fields.TextField(unique=False)),
            ],
            options={
                "table": "journal",
                "app": "werewolf",
                "pk_attr": "id",
                "table_description": "One input and the notices that it caused, as JSON. It is read, but never replayed.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="MemberRow",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                ("chat_id", fields.BigIntField()),
                ("user_id", fields.BigIntField(db_index=True)),
                ("kind", fields.CharField(max_length=16)),
            ],
            options={
                "table": "member",
                "app": "werewolf",
                "unique_together": (("chat_id", "kind", "user_id"),),
                "pk_attr": "id",
                "table_description": "What carries over to a group's next game, for one person.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="OutboxRow",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                ("version", fields.SmallIntField()),
                ("action", fields.CharField(max_length=16)),
                ("chat_id", fields.BigIntField(db_index=True)),
                ("slot", fields.TextField(null=True, unique=False)),
                ("game_id", fields.BigIntField(null=True, db_index=True)),
                ("opens_window", fields.SmallIntField()),
                ("priority", fields.SmallIntField()),
                ("yields", fields.SmallIntField()),
                ("not_before", fields.FloatField()),
                ("created_at", fields.FloatField()),
                ("body", fields.TextField(unique=False)),
            ],
            options={
                "table": "outbox",
                "app": "werewolf",
                "pk_attr": "id",
                "table_description": "One thing to send, edit, delete or unpin in a chat.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="OutcomeRow",
            fields=[
                (
                    "game_id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                ("chat_id", fields.BigIntField(db_index=True)),
                ("side", fields.CharField(max_length=32)),
                ("with_computers", fields.BooleanField()),
            ],
            options={"table": "outcome", "app": "werewolf", "pk_attr": "game_id"},
            bases=["Model"],
        ),
        ops.CreateModel(
            name="ParkedRow",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                ("key", fields.CharField(db_index=True, max_length=64)),
                ("payload", fields.TextField(unique=False)),
            ],
            options={
                "table": "parked",
                "app": "werewolf",
                "pk_attr": "id",
                "table_description": "A slow update, kept so that polling can move past it.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="PersonRow",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                ("name", fields.TextField(unique=False)),
                ("telegram_language", fields.CharField(max_length=16)),
                ("language", fields.TextField(null=True, unique=False)),
                ("zone", fields.TextField(null=True, unique=False)),
                ("sleep_start", fields.IntField(default=1380)),
                ("sleep_end", fields.IntField(default=480)),
                ("reachable", fields.BooleanField(default=False)),
            ],
            options={"table": "person", "app": "werewolf", "pk_attr": "id"},
            bases=["Model"],
        ),
        ops.CreateModel(
            name="PictureRow",
            fields=[
                (
                    "key",
                    fields.CharField(primary_key=True, unique=True, db_index=True, max_length=255),
                ),
                ("file_id", fields.TextField(unique=False)),
            ],
            options={
                "table": "picture",
                "app": "werewolf",
                "pk_attr": "key",
                "table_description": "Telegram's id for a fixed picture that has been uploaded.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="ResultRow",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                ("chat_id", fields.BigIntField(db_index=True)),
                ("user_id", fields.BigIntField(db_index=True)),
                ("role", fields.CharField(max_length=32)),
                ("won", fields.BooleanField()),
                ("survived", fields.BooleanField()),
                ("with_computers", fields.BooleanField()),
            ],
            options={"table": "result", "app": "werewolf", "pk_attr": "id"},
            bases=["Model"],
        ),
        ops.CreateModel(
            name="SeenRow",
            fields=[
                (
                    "key",
                    fields.CharField(primary_key=True, unique=True, db_index=True, max_length=64),
                ),
                ("toast", fields.TextField(unique=False)),
                ("alert", fields.SmallIntField()),
                ("at", fields.FloatField(db_index=True)),
            ],
            options={
                "table": "seen",
                "app": "werewolf",
                "pk_attr": "key",
                "table_description": "An update that has been applied, and its toast.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="SlotRow",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                ("chat_id", fields.BigIntField()),
                ("name", fields.CharField(max_length=255)),
                ("game_id", fields.BigIntField(null=True, db_index=True)),
                ("message_id", fields.BigIntField(null=True)),
                ("digest", fields.CharField(max_length=32)),
                ("photo", fields.SmallIntField()),
                ("pinned", fields.SmallIntField()),
                ("updated_at", fields.FloatField()),
            ],
            options={
                "table": "slot",
                "app": "werewolf",
                "unique_together": (("chat_id", "name"),),
                "pk_attr": "id",
                "table_description": "The message that a slot names.",
            },
            bases=["Model"],
        ),
    ]
