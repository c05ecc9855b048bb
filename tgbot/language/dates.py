"""A moment so far off that its weekday alone would not say which day it is."""

from datetime import datetime

from babel.dates import format_skeleton
from markupsafe import Markup

from tgbot.language.language import Language
from tgbot.language.parsing.zones import zone

_DATED = Markup('<tg-time unix="{}" format="wD">{}</tg-time> {}')


def dated_moment(lang: Language, when: float, zone_name: str) -> Markup:
    local = datetime.fromtimestamp(when, zone(zone_name))
    date = format_skeleton("MMMEd", local, locale=lang.code)
    return _DATED.format(int(when), date, lang.moment(when, zone_name))
