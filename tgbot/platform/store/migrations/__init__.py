"""Written by `tortoise -c tgbot.store.schema.CONFIG makemigrations`."""
