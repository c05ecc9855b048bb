"""`python -m tests.catalogs`: no catalog lacks a message, a placeholder or a plural form."""

import re
import sys
from itertools import pairwise
from string import Formatter

from babel.messages.pofile import read_po

from tgbot.language.catalog import ENGLISH, LOCALES
from tgbot.language.parsing.speech import has_emoji
from tgbot.sandbox.errors import ApiError
from tgbot.sandbox.markup import parse_html


def read(path):
    """Each key's forms, and how many a counted text must have."""
    with path.open("rb") as source:
        catalog = read_po(source, abort_invalid=True)
    texts = {
        (m.id[0] if m.pluralizable else m.id): (m.string if m.pluralizable else (m.string,))
        for m in catalog
        if m.id and not m.fuzzy
    }
    return texts, catalog.num_plurals


def _fields(forms):
    return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name is not None}


def _emoji(text):
    first = text.split(" ")[0]
    return first if has_emoji(first[:2]) else None


def _faults(english, forms, plurals):
    if (
        not all(forms)
        or len(forms) not in (1, plurals)
        or (len(english) > 1 and len(forms) != plurals)
    ):
        yield "lacks a text or a plural form"
        return
    try:
        if _fields(forms) != _fields(english):
            yield f"has the placeholders {sorted(_fields(forms))}, not {sorted(_fields(english))}"
        for form in forms:
            parse_html(form, lambda _: None)
    except (ValueError, ApiError) as error:
        yield f"is malformed: {error}"
    if any(_emoji(form) != _emoji(english[0]) for form in forms):
        yield "opens with another emoji"


def problems(folder=LOCALES):
    english, _ = read(folder / f"{ENGLISH}.po")
    for path in sorted(folder.glob("*.po")):
        texts, plurals = read(path)
        for key in texts.keys() - english.keys():
            # A dialect's text is optional in any language, and stands in for its key's.
            if original := "@" in key and english.get(key.partition("@")[0]):
                faults = _faults(original, texts[key], plurals)
                yield from (f"{path.name}: {key} {fault}" for fault in faults)
            else:
                yield f"{path.name}: {key} is not in {ENGLISH}.po"
        for key, forms in english.items():
            faults = _faults(forms, texts[key], plurals) if key in texts else ["is missing"]
            yield from (f"{path.name}: {key} {fault}" for fault in faults)
        ids = re.findall(r'^msgid "(.+)"', path.read_text(encoding="utf-8"), re.MULTILINE)
        yield from (f"{path.name}: {key} stands twice" for key in set(ids) if ids.count(key) > 1)
        yield from (f"{path.name}: {b} belongs before {a}" for a, b in pairwise(ids) if b < a)


if __name__ == "__main__":
    found = list(problems())
    print(*found or ["The catalogs are complete."], sep="\n")
    sys.exit(bool(found))
