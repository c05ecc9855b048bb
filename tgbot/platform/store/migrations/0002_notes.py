from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("werewolf", "0001_initial")]

    initial = False

    operations = [
        ops.CreateModel(
            name="NoteRow",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                ("game_id", fields.BigIntField()),
                ("user_id", fields.BigIntField(db_index=True)),
                ("seat", fields.IntField()),
                ("mark", fields.CharField(max_length=64)),
                ("text", fields.TextField(unique=False)),
            ],
            options={
                "table": "note",
                "app": "werewolf",
                "unique_together": (("game_id", "user_id", "seat"),),
                "pk_attr": "id",
                "table_description": "What one person has noted about one seat. Nobody else ever sees it.",
            },
            bases=["Model"],
        ),
        ops.AddField(
            model_name="GameRow",
            name="revision",
            field=fields.BigIntField(default=0, db_default=0),
        ),
    ]
