"""The menu of statements, and their public record."""

from collections.abc import Sequence
from itertools import groupby

from markupsafe import Markup

from game.mechanics.statements import KINDS, SEEN_NOT_WOLF, SEEN_WOLF, Statement
from game.model.notices import EVERYONE, Notice
from game.rules.rulebook import ROLES
from tgbot.chat.core.pages.buttons import Action, Page, Rows, grid, press
from tgbot.chat.core.pages.paging import folded, paginate
from tgbot.chat.core.pages.shortcuts import say_button
from tgbot.language.language import Language, Languages, filled
from tgbot.platform.delivery.message import Button
from tgbot.wording import narration
from tgbot.wording.scene import Scene

# In place of a kind of statement: back to the list of them.
BACK = "menu"
_SEERS_REPORTS = ("seen_wolf", "seen_good")


def _sentence(scene: Scene, lang: Language, said: Statement) -> Markup:
    whom, terms = (said.about,) if said.about else (), (said.term,) if said.term else ()
    notice = Notice(f"claim.{said.says}", EVERYONE, said.round, (said.seat,), whom, terms)
    return narration.sentence(scene, lang, notice)


def _record(scene: Scene, lang: Language, record: Sequence[Statement]) -> list[Markup]:
    entries: list[Markup] = []
    for round_, of_the_day in groupby(record, key=lambda said: said.round):
        entries.append(filled("<b>{}</b>", lang("period.day", round_)))
        entries += (_sentence(scene, lang, said) for said in of_the_day)
    return folded(lang("say.record"), entries)


def _pages(blocks: list[Markup], buttons: Rows) -> list[Page]:
    *earlier, last = paginate(*blocks)
    return [*map(Page, earlier), Page(last, buttons)]


def menu(
    scene: Scene, lang: Language, record: Sequence[Statement], *, may_speak: bool
) -> list[Page]:
    """The last page has the buttons."""

    def choice(kind: str) -> Button:
        return press(lang.label(f"claim.{kind}"), Action.CLAIM, scene.id, kind)

    rows = grid([choice(kind) for kind in KINDS], 2)
    rows += [[choice(kind)] for kind in _SEERS_REPORTS if "seer" in scene.game.lineup]
    intro = lang("say.intro" if may_speak else "say.not_now", title=scene.table.title)
    return _pages([*_record(scene, lang, record), intro], rows if may_speak else [])


def in_group(scene: Scene, asker: Languages, record: Sequence[Statement]) -> list[Page]:
    blocks = [*_record(scene, asker.all[0], record), scene.langs("say.in_group")]
    return _pages(blocks, [[say_button(scene)]])


def _back(scene: Scene, lang: Language, label: str = "button.back") -> list[Button]:
    return [press(lang.label(label), Action.CLAIM, scene.id, BACK)]


def whom(scene: Scene, lang: Language, seat: int, kind: str) -> Page:
    game = scene.game
    # What a Seer saw is still news once that player is dead.
    of_a_sight = kind in ("saw", *_SEERS_REPORTS)
    seats = [s for s in game.seats if s != seat] if of_a_sight else game.others(seat)
    buttons = [press(scene.tag(s, 16), Action.CLAIM, scene.id, kind, s) for s in seats]
    return Page(lang(f"claim.{kind}"), [*grid(buttons, 2), _back(scene, lang)])


def what(scene: Scene, lang: Language, kind: str, about: int) -> Page:
    game = scene.game
    terms = [f"role.{role}" for role in ROLES if role in (*game.lineup, "villager")]
    if kind == "saw":
        terms = [SEEN_WOLF, SEEN_NOT_WOLF, *(terms if game.rules.seer_sees == "role" else ())]
    # "A wolf" says it already.
    terms = [term for term in terms if kind == "am" or term != "role.werewolf"]
    buttons = [press(lang.label(term), Action.CLAIM, scene.id, kind, about, term) for term in terms]
    text = lang("say.saw_what", who=scene.name(lang, about)) if about else lang(f"claim.{kind}")
    return Page(text, [*grid(buttons, 2), _back(scene, lang)])


def made(scene: Scene, lang: Language) -> Page:
    return Page(lang("claim.made"), [_back(scene, lang, "button.say_more")])
