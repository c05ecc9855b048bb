from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("werewolf", "0002_notes")]

    initial = False

    operations = [
        ops.CreateModel(
            name="DigestRow",
            fields=[
                (
                    "key",
                    fields.CharField(primary_key=True, unique=True, db_index=True, max_length=64),
                ),
                ("digest", fields.CharField(max_length=16)),
                ("at", fields.FloatField(db_index=True)),
            ],
            options={
                "table": "digest",
                "app": "werewolf",
                "pk_attr": "key",
                "table_description": "A keyed digest of a group message, by which an edit is told from a reaction.",
            },
            bases=["Model"],
        ),
        ops.AddField(
            model_name="GroupRow",
            name="upgraded_at",
            field=fields.FloatField(null=True),
        ),
    ]
