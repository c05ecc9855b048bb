from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("werewolf", "0003_digests")]

    initial = False

    operations = [
        ops.AddField(
            model_name="PersonRow",
            name="introduced",
            field=fields.BooleanField(default=False, db_default=False),
        ),
    ]
