from tgbot.chat.core import edits, outdated
from tgbot.chat.core.feature import Feature
from tgbot.chat.core.presenter import Turn

CORE = Feature(shows={Turn.CLOSING: outdated.take_down}, sweep=lambda work: edits.sweep(work.now))
