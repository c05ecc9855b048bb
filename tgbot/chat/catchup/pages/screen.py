"""The catch-up on one phone screen. What has no room there is folded away beneath it."""

from collections.abc import Sequence
from unicodedata import east_asian_width

from markupsafe import Markup

from game.model.questions import Window
from game.views import SeatView
from tgbot.chat.catchup.pages.missed import Digest, Section
from tgbot.chat.core.pages.buttons import Action, Page, Rows, press
from tgbot.chat.core.pages.paging import covered, fits
from tgbot.language.language import Language, filled, lines, paragraphs, plain
from tgbot.session.views import OwnClock
from tgbot.wording import phases
from tgbot.wording.scene import Scene

# What a phone shows of one message, in rows and in Latin letters to a row.
ROWS, COLUMNS = 34, 42
# A closed fold, with the gap above it.
_FOLD_ROWS = 4


def rows(html: str) -> int:
    widths = (
        sum(1 + (east_asian_width(letter) in "WF") for letter in line.rstrip("\u2800"))
        for line in plain(html).split("\n")
    )
    return sum(max(1, -(-width // COLUMNS)) for width in widths)


def _written(sections: Sequence[Section]) -> Markup:
    return paragraphs(*(lines(each.title, *each.entries) for each in sections if each.entries))


def _shortened(sections: Sequence[Section], room: int) -> tuple[list[Section], list[Section]]:
    """What fits, and the rest. The longest section gives way, and each keeps one entry."""
    kept = [each._replace(entries=list(each.entries)) for each in sections]
    rest = [each._replace(entries=[]) for each in sections]
    room -= _FOLD_ROWS if rows(_written(kept)) > room else 0
    while rows(_written(kept)) > room:
        long = [pair for pair in zip(kept, rest, strict=True) if pair[0].entries[1:]]
        if not long:
            break
        section, cut = max(reversed(long), key=lambda pair: rows(lines(*pair[0].entries)))
        if section.keeps_last:
            cut.entries.append(section.entries.pop(0))
        else:
            cut.entries.insert(0, section.entries.pop())
    return kept, rest


def _fold(sections: Sequence[Section], beside: Markup) -> Markup:
    """As much as one message can hold."""
    while any(each.entries for each in sections):
        fold = filled("<blockquote expandable>{}</blockquote>", _written(sections))
        if fits(paragraphs(beside, fold)):
            return fold
        longest = max(sections, key=lambda each: len(lines(*each.entries)))
        longest.entries.pop(0 if longest.keeps_last else -1)
    return Markup()


def owing(
    scene: Scene, lang: Language, own: SeatView, clock: OwnClock, *, owes: bool
) -> tuple[Markup, Markup]:
    """What is open, for anybody to see, and what of that belongs under the veil."""
    phase = scene.phase
    assert phase is not None
    if own.seat not in scene.game.living and not owes:
        return Markup(), Markup()
    debt = lang("dossier.owes" if owes else "dossier.owes_nothing")
    now = lines(phases.title(scene, lang, phase), scene.own_deadline(lang, clock))
    return (now, debt) if hides_who_owes(scene) else (lines(debt, now), Markup())


def hides_who_owes(scene: Scene) -> bool:
    phase = scene.phase
    assert phase is not None
    return phase.window == Window.SMALL_HOURS or any(q.hushed for q in phase.questions)


def buttons(scene: Scene, lang: Language, *, answer: bool, earlier: bool) -> Rows:
    row = [press(lang.label("button.answer_now"), Action.ASK_AGAIN, scene.id)] * answer
    row += [press(lang.label("button.whole_game"), Action.CATCH_UP, scene.id)] * earlier
    return [row] if row else []


def page(
    lang: Language, opening: Markup, digest: Digest, secret: Markup, *, with_vote: bool = True
) -> Page:
    def around(body: Markup, fold: Markup) -> Markup:
        public = paragraphs(opening, digest.fate(), body, lines(fold, digest.caveat()))
        return covered(lang, public + "\n", secret) if secret else public

    room = ROWS - rows(around(Markup(), Markup())) - 1
    kept, rest = _shortened(digest.sections(with_vote=with_vote), room)
    body = _written(kept)
    # Telegram drops the formatting that is over its limit, and the spoiler comes last.
    if "<a " in body and not fits(around(body, Markup())):
        return page(lang, opening, digest.without_links(), secret, with_vote=with_vote)
    return Page(around(body, _fold(rest, around(body, Markup()))))


def as_lines(digest: Digest, secret: Markup) -> list[Markup]:
    """For a page that has more to say, and folds these away."""
    kept, _ = _shortened(digest.sections(), ROWS)
    told = lines(digest.fate(), secret, _written(kept), digest.caveat())
    return [line for line in told.splitlines() if line]
