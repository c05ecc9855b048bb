from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("werewolf", "0004_introduced")]

    initial = False

    operations = [
        ops.AddField(
            model_name="PersonRow",
            name="username",
            field=fields.TextField(default="", db_default="", unique=False),
        ),
    ]
