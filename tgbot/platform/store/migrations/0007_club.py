from tortoise import fields, migrations
from tortoise.indexes import Index
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("werewolf", "0006_coached")]

    initial = False

    operations = [
        ops.CreateModel(
            name="ScheduleRow",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                ("chat_id", fields.BigIntField(db_index=True)),
                ("weekdays", fields.CharField(max_length=7)),
                ("minutes", fields.IntField()),
                ("zone", fields.TextField(unique=False)),
                ("pace", fields.CharField(max_length=16)),
                ("setup", fields.TextField(unique=False)),
                ("host_id", fields.BigIntField(null=True)),
                ("title", fields.TextField(unique=False)),
                ("thread_id", fields.BigIntField(null=True)),
                ("hears_chat", fields.BooleanField()),
                ("can_delete", fields.BooleanField()),
                ("starts_at", fields.FloatField()),
                ("opens_at", fields.FloatField(db_index=True)),
                ("empty_lobbies", fields.IntField(default=0)),
            ],
            options={"table": "schedule", "app": "werewolf", "pk_attr": "id"},
            bases=["Model"],
        ),
        ops.CreateModel(
            name="SeasonRow",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                ("chat_id", fields.BigIntField()),
                ("number", fields.IntField()),
                ("began_at", fields.FloatField()),
                ("ends_at", fields.FloatField()),
                ("is_open", fields.BooleanField(default=True, db_index=True)),
                ("champion_id", fields.BigIntField(null=True)),
            ],
            options={
                "table": "season",
                "app": "werewolf",
                "unique_together": (("chat_id", "number"),),
                "pk_attr": "id",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="StandingRow",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                ("chat_id", fields.BigIntField()),
                ("season", fields.IntField()),
                ("user_id", fields.BigIntField(db_index=True)),
                ("games", fields.IntField(default=0)),
                ("wins", fields.IntField(default=0)),
                ("best", fields.IntField(default=0)),
                ("village_mu", fields.FloatField()),
                ("village_sigma", fields.FloatField()),
                ("wolves_mu", fields.FloatField()),
                ("wolves_sigma", fields.FloatField()),
            ],
            options={
                "table": "standing",
                "app": "werewolf",
                "unique_together": (("chat_id", "season", "user_id"),),
                "pk_attr": "id",
                "table_description": "One person's season. Their ratings carry on into the next that they play in.",
            },
            bases=["Model"],
        ),
        ops.AddField(
            model_name="OutcomeRow",
            name="ended_at",
            field=fields.FloatField(null=True),
        ),
        ops.AddField(
            model_name="OutcomeRow",
            name="lineup",
            field=fields.TextField(default="", db_default="", unique=False),
        ),
        ops.AddField(
            model_name="OutcomeRow",
            name="tidied",
            field=fields.BooleanField(default=False, db_default=False),
        ),
        ops.AddIndex(
            model_name="OutcomeRow",
            index=Index(fields=["chat_id", "game_id"], name="outcome_by_group"),
        ),
        ops.AddIndex(
            model_name="OutcomeRow",
            index=Index(fields=["ended_at"], name="outcome_by_time"),
        ),
        ops.AddField(
            model_name="ResultRow",
            name="best",
            field=fields.BooleanField(default=False, db_default=False),
        ),
        ops.AddField(
            model_name="ResultRow",
            name="ended_at",
            field=fields.FloatField(null=True),
        ),
        ops.AddField(
            model_name="ResultRow",
            name="game_id",
            field=fields.BigIntField(null=True),
        ),
        ops.AddField(
            model_name="ResultRow",
            name="good_votes",
            field=fields.IntField(default=0, db_default=0),
        ),
        ops.AddField(
            model_name="ResultRow",
            name="rating",
            field=fields.IntField(null=True),
        ),
        ops.AddField(
            model_name="ResultRow",
            name="votes",
            field=fields.IntField(default=0, db_default=0),
        ),
    ]
