from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("werewolf", "0005_usernames")]

    initial = False

    operations = [
        ops.AddField(
            model_name="PersonRow",
            name="coached",
            field=fields.BooleanField(default=False, db_default=False),
        ),
    ]
