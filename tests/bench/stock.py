"""The baseline: python-telegram-bot as it comes, answering each press and storing nothing."""

import os
import sys

from telegram.ext import Application, CallbackQueryHandler


async def answer(update, _context):
    await update.callback_query.answer("Done")


async def announce(_application):
    print("The baseline is running on nothing", flush=True)


if __name__ == "__main__":
    application = (
        Application.builder()
        .token(os.environ["BOT_TOKEN"])
        .base_url(f"{os.environ['BOT_API_URL']}/bot")
        .concurrent_updates(int(sys.argv[1]))
        .post_init(announce)
        .build()
    )
    application.add_handler(CallbackQueryHandler(answer))
    application.run_polling()
