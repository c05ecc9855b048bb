"""`python -m tests.cards_page`: write the card reference in docs/ from the catalogs."""

from collections.abc import Iterator
from itertools import count, takewhile
from pathlib import Path
from typing import NamedTuple

from game.model.house_rules import HouseRules
from game.round.deck import Moon
from game.rules.rulebook import CARDS, VARIANTS
from tgbot.language.catalog import catalog
from tgbot.language.language import Language, plain
from tgbot.wording import explain

DOCS = Path(__file__).parent.parent / "docs" / "players"


class Frame(NamedTuple):
    """The words of a page that the bot never says, and so are in no catalog."""

    language: str
    opening: str
    moons: dict[Moon, str]
    when_slow: str
    with_variant: str
    variants: str


PAGES = {
    "cards.md": Frame(
        "en",
        opening=(
            "# Event cards\n\n"
            "[中文](cards.zh.md) · [The rules](rules.md)\n\n"
            "One of these {n} cards is drawn each day. A card whose needs are not met goes under "
            "the deck unseen. In a chat, `/rules` and a card's name shows the same text."
        ),
        moons={Moon.FULL: "Full moons", Moon.NEW: "New moons", Moon.DARK: "Dark moons"},
        when_slow="In day and long games: {rule}",
        with_variant="A group can have this card bring [{name}](#{anchor}) instead.",
        variants="## Variants\n\nEach is off, comes with its card, or lasts the whole game.",
    ),
    "cards.zh.md": Frame(
        "zh_Hans",
        opening=(
            "# 事件牌一览\n\n"
            "[English](cards.md) · [游戏规则](rules.zh.md)\n\n"
            "事件牌共 {n} 张，每天抽一张。抽到条件不满足的牌，不公开，直接放回牌堆底。"
            "在聊天里发送 `/rules` 加牌名，也能查到同样的说明。"
        ),
        moons={Moon.FULL: "满月", Moon.NEW: "新月", Moon.DARK: "暗月"},
        when_slow="全天局和多日局：{rule}",
        with_variant="也可以在房规里设定：抽到这张牌就启用[{name}](#{anchor})。",
        variants="## 变体玩法\n\n每种玩法都可以不用、随对应的牌生效，或者整局生效。",
    ),
}

_NOTICE = "<!-- Written by `python -m tests.cards_page`. To change a text, edit locales/. -->"


def _anchor(heading: str) -> str:
    return heading.lower().replace("'", "").replace(" ", "-")


def _card(lang: Language, frame: Frame, card: str) -> Iterator[str]:
    key = f"card.{card}"
    yield f"### {lang.label(key)}"
    yield f"*{lang.label(f'{key}.story')}*"
    live, slow = (
        plain(explain.card_rule(lang, card, HouseRules(), slow=slow)) for slow in (False, True)
    )
    yield f"{live} {lang.label(f'{key}.fine')}" if lang.has(f"{key}.fine") else live
    if slow != live:
        yield frame.when_slow.format(rule=slow)
    for variant in VARIANTS.values():
        if variant.card == card:
            name = lang.label(f"variant.{variant.id}")
            yield frame.with_variant.format(name=name, anchor=_anchor(name))
    if riddles := list(takewhile(lang.has, (f"riddle.{card}.{n}" for n in count(1)))):
        yield "\n".join(f"- {lang.label(riddle)}" for riddle in riddles)
    if lang.has(f"{key}.needs"):
        yield lang.label("card.needs", needs=lang(f"{key}.needs"))


def _variant(lang: Language, variant: str) -> Iterator[str]:
    term = f"variant.{variant}"
    rule, *changes = plain(explain.explanation(lang, term, HouseRules())).splitlines()
    yield f"### {lang.label(term)}"
    yield rule
    # The line that is no bullet gives one group's setting, which a reference has no use for.
    if bullets := [f"- {line.removeprefix('• ')}" for line in changes if line.startswith("• ")]:
        yield "\n".join(bullets)


def page(name: str) -> str:
    frame = PAGES[name]
    lang = catalog().language(frame.language)
    blocks = [_NOTICE, frame.opening.format(n=len(CARDS))]
    for moon in Moon:
        blocks += [f"## {explain.MOONS[moon]} {frame.moons[moon]}", lang.label(f"moon.{moon}")]
        for card in CARDS.values():
            if card.moon == moon:
                blocks += _card(lang, frame, card.id)
    blocks.append(frame.variants)
    for variant in VARIANTS:
        blocks += _variant(lang, variant)
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    for file_name in PAGES:
        (DOCS / file_name).write_text(page(file_name), encoding="utf-8")
        print(f"Wrote docs/players/{file_name}")
