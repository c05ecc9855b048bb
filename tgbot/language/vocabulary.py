"""What players may type, gathered from every catalog. Any language works at any table."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from game.rules.rulebook import ROLES
from tgbot.language.catalog import LOCALES, catalog
from tgbot.language.language import Language
from tgbot.language.parsing.moves import MoveWords, without_slash
from tgbot.language.parsing.phrases import LONGEST_PHRASE, after, breaks_at, spelling
from tgbot.language.parsing.seats import SeatReader, SeatWords
from tgbot.language.parsing.speech import has_emoji
from tgbot.language.talk import grammar
from tgbot.language.talk.grammar import Grammar
from tgbot.language.talk.reader import TalkReader

# The families of terms that a question's options can be.
_OPTIONS = ("role.", "side.", "way.")


def _listed(lang: Language, key: str, **values: str) -> list[str]:
    return lang.label(key, 1, **values).split(",") if lang.has(key) else []


def _names(lang: Language, key: str) -> list[str]:
    """The list under `key.names`, then the text itself, as its button shows it less the emoji."""
    label = lang.label(key) if lang.has(key) else ""
    first, _, rest = label.partition(" ")
    names = [*_listed(lang, f"{key}.names"), rest if has_emoji(first) else label]
    return [name for name in map(spelling, names) if name]


@cache
def _words(key: str) -> frozenset[str]:
    return frozenset(name for lang in catalog().by_code.values() for name in _names(lang, key))


def _members(family: str) -> list[str]:
    """The ids that have a text in this family."""
    return sorted({key.split(".")[1] for key in catalog().keys if key.startswith(family)})


def verbs() -> list[str]:
    return _members("verb.")


@cache
def move_words() -> MoveWords:
    ranks: defaultdict[str, dict[str, int]] = defaultdict(dict)
    declines: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for lang in catalog().by_code.values():
        for verb in verbs():
            names = _names(lang, f"verb.{verb}")
            for rank, name in enumerate([*names, *_names(lang, f"yes.{verb}")]):
                ranks[name].setdefault(verb, rank)
            for rank, phrase in enumerate(_names(lang, f"pass.{verb}")):
                declines[phrase].setdefault(verb, rank)
            for rank, name in enumerate(names):
                for phrase in _listed(lang, "typed.not", verb=name):
                    declines[spelling(phrase)].setdefault(verb, rank)
    terms: defaultdict[str, set[str]] = defaultdict(set)
    for term in (family + name for family in _OPTIONS for name in _members(family)):
        for name in _words(term):
            terms[name].add(term)
    no = _words("typed.no")
    return MoveWords(
        verbs=dict(ranks),
        # "Nobody" is on several verbs' buttons, and says nothing of which is meant.
        declines={phrase: of for phrase, of in declines.items() if phrase not in no},
        endings={verb: _endings(verb) for verb in verbs()},
        terms={name: frozenset(meant) for name, meant in terms.items()},
        subjects=_words("typed.subject"),
        lead_ins=_words("typed.lead_in"),
        prepositions=_words("typed.preposition"),
        yes=_words("typed.yes"),
        no=no,
        retractions=_words("typed.retraction"),
        then=_words("typed.then"),
        because=_words("typed.because"),
        fillers=_words("typed.filler"),
        vague=_words("typed.vague"),
        no_names=_words("typed.no_name"),
    )


def _endings(verb: str) -> frozenset[str]:
    langs = catalog().by_code.values()
    return frozenset(spelling(e) for lang in langs for e in _listed(lang, f"verb.{verb}.endings"))


def is_move_command(text: str) -> bool:
    """Whether a slash is followed by a move's word, as in /shoot 3 or /弃票."""
    words, phrase = move_words(), spelling(without_slash(text[:LONGEST_PHRASE]) or "")
    return bool(after(phrase, words.verbs) or phrase in words.declines)


@cache
def _grammar() -> Grammar:
    # 女 and 老 stand for roles in a line-up, but 我是女 claims none.
    terms = [f"role.{role}" for role in reversed(ROLES)]
    names = {name: term for term in terms for name in _words(term) if len(name) > 1}
    return grammar.load(LOCALES / "talk", names)


# Every line of a table's talk is read against the same names.
@lru_cache(maxsize=1024)
def talk_reader(names: tuple[tuple[int, str], ...], roles: frozenset[str]) -> TalkReader:
    """`roles` are the ids of those in the game."""
    return TalkReader(
        _grammar(), names, {f"role.{role}" for role in (*roles, "villager", "werewolf")}
    )


@cache
def _seat_words() -> SeatWords:
    return SeatWords(
        before=_words("typed.before_seat"),
        before_digits=_words("typed.before_digits"),
        behind=_words("typed.behind_seat"),
        between=_words("typed.and"),
        oneself=_words("typed.oneself"),
    )


def seat_reader(
    names: Mapping[int, str], speaker: int = 0, aliases: Iterable[tuple[int, str]] = ()
) -> SeatReader:
    """With a speaker, "me" is their seat. In the group that is canvassing, and no move."""
    return _seat_reader((*names.items(), *aliases), speaker)


# Every line of a table's talk is read against the same names.
@lru_cache(maxsize=512)
def _seat_reader(names: tuple[tuple[int, str], ...], speaker: int) -> SeatReader:
    return SeatReader(names, _seat_words(), speaker)


def asks_for_votes(text: str) -> bool:
    return len(text) <= LONGEST_PHRASE and spelling(text).strip("/?") in _words("typed.votes")


def agrees(text: str) -> bool:
    phrase = spelling(text[:LONGEST_PHRASE]).strip(" .!。")
    return phrase in _words("typed.yes") | _words("voice.agreed")


def suggests(text: str) -> bool:
    """Whether it opens like "why not 3" or 要不3号, which deny nothing."""
    return bool(after(spelling(text[:LONGEST_PHRASE]), _words("voice.suggests")))


def asks_why(text: str) -> bool:
    phrase = spelling(text[:LONGEST_PHRASE])
    starts = (at for at in range(len(phrase)) if breaks_at(phrase, at))
    return any(after(phrase[at:], _words("voice.asks_why")) for at in starts)


def on_or_off(text: str) -> bool | None:
    word = spelling(text[:LONGEST_PHRASE])
    return True if word in _words("typed.on") else False if word in _words("typed.off") else None


def prepare() -> None:
    """Compiles the readers' words, which would hold up the first line and whatever is behind it."""
    move_words()
    talk_reader((), frozenset()).read("1", 1)
