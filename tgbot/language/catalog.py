"""Every `.po` file in locales/ is a language. They are compiled in memory at start-up."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog as Messages
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import Translations

from tgbot.language.language import Language, Languages
from tgbot.language.parsing.folding import fold

ENGLISH = "en"
MAX_LANGUAGES = 2

_PACKAGE = Path(__file__).parent.parent
# Inside the package when installed from a wheel; beside it in a checkout.
LOCALES = next(
    path for path in (_PACKAGE / "locales", _PACKAGE.parent / "locales") if path.is_dir()
)


def _read(path: Path) -> Messages:
    with path.open("rb") as source:
        return read_po(source)


def _compile(messages: Messages) -> Translations:
    compiled = BytesIO()
    write_mo(compiled, messages)
    compiled.seek(0)
    return Translations(compiled)


class Catalog:
    def __init__(self, folder: Path) -> None:
        paths = sorted(folder.glob("*.po"), key=lambda path: (path.stem != ENGLISH, path.stem))
        sources = {path.stem: _read(path) for path in paths}
        compiled = {code: _compile(messages) for code, messages in sources.items()}
        ids = (message.id for message in sources[ENGLISH] if message.id)
        self.keys = frozenset(key if isinstance(key, str) else key[0] for key in ids)
        for code, translations in compiled.items():
            if code != ENGLISH:
                translations.add_fallback(compiled[ENGLISH])
        self.by_code = {
            code: Language(code, translations) for code, translations in compiled.items()
        }
        self._by_lower_case = {code.lower(): code for code in self.by_code}

    def language(self, code: str | None) -> Language:
        return self.by_code.get(code or ENGLISH, self.by_code[ENGLISH])

    def languages(self, codes: Iterable[str]) -> Languages:
        return Languages(*(self.language(code) for code in tuple(codes) or (ENGLISH,)))

    def match(self, telegram_code: str | None) -> str:
        """The language for a code as Telegram sends it, such as `zh-hant-tw` or `pt-br`."""
        base, *rest = (telegram_code or ENGLISH).lower().replace("_", "-").split("-")
        if base == "zh":
            traditional = "hans" not in rest and {"hant", "tw", "hk", "mo"} & set(rest)
            rest = ["hant" if traditional else "hans"]
        known = self._by_lower_case
        return known.get("_".join([base, *rest[:1]])) or known.get(base, ENGLISH)

    def aliases(self, keys: Iterable[str]) -> dict[str, str]:
        """Every name of these terms in every language, folded, with the key that it means."""
        return {
            fold(name): key
            for key in reversed(list(keys))
            for lang in self.by_code.values()
            for name in lang.names(key)
        }


def commonest(codes: Iterable[str]) -> tuple[str, ...]:
    """The languages for a group of these speakers. Two scripts of one language count as one."""
    chosen: dict[str, str] = {}
    for code, _ in Counter(codes).most_common():
        chosen.setdefault(code.partition("_")[0], code)
    return tuple(chosen.values())[:MAX_LANGUAGES]


@cache
def catalog() -> Catalog:
    return Catalog(LOCALES)
