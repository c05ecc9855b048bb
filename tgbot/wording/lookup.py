"""Finding the term that somebody asks `/rules` about."""

from difflib import get_close_matches
from functools import cache

from tgbot.language.catalog import catalog
from tgbot.language.parsing.folding import fold
from tgbot.language.parsing.phrases import simplified
from tgbot.wording import explain

HOW_TO_PLAY, MY_ROLE = "guide.play", "guide.my_role"

_LONGEST_QUESTION = 60
_MOST_FOUND = 8
_NAME = "@"


def _bare(name: str) -> str:
    return "".join(filter(str.isalnum, simplified(name).removeprefix("the ")))


def _wanted(text: str) -> str:
    return _bare(fold(text[:_LONGEST_QUESTION]))


@cache
def _names(terms: tuple[str, ...]) -> dict[str, str]:
    ids = {term.partition(".")[2].replace("_", " "): term for term in reversed(terms)}
    return {_bare(name): term for name, term in (ids | catalog().aliases(terms)).items()}


def _all_names() -> dict[str, str]:
    return _names((*explain.terms(), HOW_TO_PLAY, MY_ROLE))


def exactly(text: str) -> str | None:
    return _all_names().get(_wanted(text))


@cache
def _questions() -> list[tuple[str, str]]:
    """What stands before and behind the name, in each way of asking about one."""
    forms = (
        form.partition(_NAME)
        for lang in catalog().by_code.values()
        for form in lang.label("rules.question.forms", what=_NAME).split(",")
    )
    return [(_bare(before), _bare(behind)) for before, _, behind in forms]


def named(text: str) -> str | None:
    """The term that the text names, alone or in a question such as "what is a Seer"."""
    wanted = _wanted(text)
    asked = (wanted.removeprefix(before).removesuffix(behind) for before, behind in _questions())
    return next(filter(None, map(_all_names().get, (wanted, *asked))), None)


def _holding(wanted: str) -> list[str]:
    return [name for name in _all_names() if len(wanted.encode()) > 2 and wanted in name]


def is_part_of_names(text: str) -> bool:
    """Whether several terms have it in their names."""
    return len({_all_names()[name] for name in _holding(_wanted(text))}) > 1


def resembling(text: str) -> list[str]:
    """Terms to suggest. Even a lone one is no answer: a Demon Hunter is not the Hunter."""
    names, wanted = _all_names(), _wanted(text)
    near = _holding(wanted) or get_close_matches(wanted, names, cutoff=0.7)
    held = (name for name in names if len(name.encode()) > 3 and name in wanted)
    found = dict.fromkeys(names[name] for name in near or sorted(held, key=len)[-1:])
    return [term for term in found if term != MY_ROLE][:_MOST_FOUND]
