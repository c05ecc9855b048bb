import re

import pytest

from game.rules.rulebook import CARDS, VARIANTS
from tests.cards_page import DOCS, PAGES, page


@pytest.mark.parametrize("name", PAGES)
def test_the_committed_page_says_what_the_catalogs_say(name):
    committed = (DOCS / name).read_text(encoding="utf-8")
    assert committed == page(name), "Run `python -m tests.cards_page` and commit the result."


@pytest.mark.parametrize("name", PAGES)
def test_a_page_has_every_card_variant_question_and_harvest_change(name):
    text = page(name)
    assert len(set(re.findall("^### .+", text, re.MULTILINE))) == len(CARDS) + len(VARIANTS)
    questions, harvest_changes = 20, 11
    assert len(re.findall("^- ", text, re.MULTILINE)) == questions + harvest_changes
