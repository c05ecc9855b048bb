"""A costume in signs, the same in every language."""

from game.views import Costume

_GARMENTS = {
    "glasses": "👓",
    "jewellery": "💍",
    "jeans": "👖",
    "black_coat": "🧥",
    "smokes": "🚬",
    "local": "🏠",
}


def costume(worn: Costume) -> str:
    return f"{'👩' if worn.woman else '👨'}{worn.age}{''.join(_GARMENTS[g] for g in worn.wears)}"
