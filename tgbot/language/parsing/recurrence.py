"""Typed days on which something comes round: `every wed and sat`, `daily`, 每周三、六."""

import re

from tgbot.language.parsing.folding import fold_input

_CHINESE = "一二三四五六日"
_WEEK = "(?:[周週]|星期|[礼禮]拜)"
_ENGLISH = (
    *("mon(?:day)?", "tue(?:s|sday)?", "wed(?:s|nesday)?", "thu(?:rs?|rsday)?"),
    *("fri(?:day)?", "sat(?:urday)?", "sun(?:day)?"),
)
_JOINT = r"(?: ?(?:and|&|[,、/和及与與跟]) ?)"
_DAYS = {
    r"daily|every ?day|each day|每[天日]|天天|每(?=[晚早])": range(7),
    r"(?:every|each)(?= (?:night|evening|morning))": range(7),
    r"weekends?|[周週]末": range(5, 7),
    r"weekdays?|工作日|平日": range(5),
    **{f"{name}s?": (day,) for day, name in enumerate(_ENGLISH)},
}
# In 周三、六 the later days have no 周 of their own. The 八 of 周六八点 is an hour.
_CHINESE_DAYS = re.compile(
    rf"{_WEEK}[{_CHINESE}天](?:{_JOINT}?{_WEEK}?[{_CHINESE}天](?![点點时時十]))*"
)
_FILLERS = re.compile(
    rf"(?<![a-z])(?:every|each|weekly|from|on|and)(?![a-z])|每[个個]?{_WEEK}?|^[\s,、&/]+"
)
_TO = " ?(?:-|~|–|to|through|till|until|到|至) ?"
_ENGLISH_RUN = re.compile(rf"(?<![a-z])({'|'.join(_ENGLISH)}){_TO}({'|'.join(_ENGLISH)})(?![a-z])")
_CHINESE_RUN = re.compile(rf"{_WEEK}([{_CHINESE}天]){_TO}{_WEEK}?([{_CHINESE}天])")
_NUMBERED_DAY = re.compile(rf"({_WEEK})([1-7])(?![0-9:点點时時])")


def _weekday(name: str) -> int:
    english = (day for day, pattern in enumerate(_ENGLISH) if re.fullmatch(pattern, name))
    return next(english, _CHINESE.find(name.replace("天", "日")))


def split_days(text: str) -> tuple[set[int], str]:
    """The weekdays that it names, with 0 for Monday, and what is left of it."""
    days, rest = set[int](), fold_input(text)
    rest = _NUMBERED_DAY.sub(lambda found: found[1] + _CHINESE[int(found[2]) - 1], rest)
    for run in (_ENGLISH_RUN, _CHINESE_RUN):
        for first, last in (map(_weekday, ends) for ends in run.findall(rest)):
            days.update((first + step) % 7 for step in range((last - first) % 7 + 1))
        rest = run.sub(" ", rest)
    for words, named in _DAYS.items():
        rest, found = re.subn(rf"(?<![a-z])(?:{words})(?![a-z]){_JOINT}?", " ", rest)
        days.update(named if found else ())
    for listed in _CHINESE_DAYS.findall(rest):
        days.update(_CHINESE.index(sign) for sign in listed.replace("天", "日") if sign in _CHINESE)
    return days, " ".join(_FILLERS.sub(" ", _CHINESE_DAYS.sub(" ", rest)).split())
