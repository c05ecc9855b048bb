from tgbot.chat.core.feature import Feature
from tgbot.chat.core.presenter import Turn
from tgbot.chat.ending import posts

ENDING = Feature(shows={Turn.ENDING: posts.present})
