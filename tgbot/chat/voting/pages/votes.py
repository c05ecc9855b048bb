"""`/votes`: every ballot and election so far, and who has died since."""

from markupsafe import Markup

from game.model.notices import Notice
from game.model.questions import Purpose
from game.views.vote_history import VoteHistory
from tgbot.chat.core.pages.paging import paginate
from tgbot.chat.voting.pages.standing import standing
from tgbot.language.language import Languages, filled, lines
from tgbot.wording import narration, phases
from tgbot.wording.scene import Scene
from tgbot.wording.votes import count_title, time_of_death


def _count(scene: Scene, langs: Languages, notice: Notice, before: list[Notice]) -> Markup:
    title = filled("<b>{}</b>", langs.both(lambda lang: count_title(lang, notice, before)))
    nobody = langs.both(lambda lang: scene.speaking(lang)("votes.nobody"))
    return lines(title, narration.count(scene, langs, notice) or nobody)


def _death(scene: Scene, langs: Languages, seat: int, round_: int, by_night: bool) -> Markup:
    shown = scene.game.seats[seat].shown
    facts = [langs.both(lambda lang: time_of_death(lang, round_, by_night))]
    facts += [langs.label(f"role.{shown}")] if shown else []
    return filled("💀 {} · {}", scene.tag(seat), " · ".join(facts))


def _open(scene: Scene, langs: Languages) -> Markup | None:
    """The vote that is under way, as far as the table can see it."""
    phase = scene.phase
    if phase is None or all(q.purpose == Purpose.OTHER for q in phase.questions):
        return None
    title = langs.each(lambda lang: lang("votes.open", what=phases.title(scene, lang, phase)))
    return lines(title, standing(scene, langs, phase))


def record(scene: Scene, langs: Languages, history: VoteHistory) -> list[Markup]:
    counts, under_way = history.counts, _open(scene, langs)
    title = filled("<b>{}</b>", langs.label("votes.title"))
    return paginate(
        title if counts or under_way else langs("votes.none"),
        *(_count(scene, langs, notice, counts[:i]) for i, notice in enumerate(counts)),
        under_way or Markup(),
        lines(*(_death(scene, langs, seat, *when) for seat, when in history.deaths.items())),
    )
