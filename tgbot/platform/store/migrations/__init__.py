"""Written by `tortoise -c tgbot.platform.store.schema.CONFIG makemigrations`."""
