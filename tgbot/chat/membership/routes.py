from telegram.ext import ChatMemberHandler, MessageHandler, filters

from tgbot.chat.core.feature import Feature
from tgbot.chat.membership import changes, tags

MEMBERSHIP = Feature(
    others=[
        ChatMemberHandler(changes.on_own_status, ChatMemberHandler.MY_CHAT_MEMBER),
        ChatMemberHandler(changes.on_member_status, ChatMemberHandler.CHAT_MEMBER),
        MessageHandler(filters.StatusUpdate.MIGRATE, changes.on_upgrade),
        MessageHandler(filters.StatusUpdate.LEFT_CHAT_MEMBER, changes.on_leaving),
    ],
    listener=lambda wiring: tags.SeatTags(wiring.bot, wiring.games),
)
