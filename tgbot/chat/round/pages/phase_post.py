"""The group's post for the open phase. It is built from public facts alone."""

from markupsafe import Markup

from game.model.questions import Window
from game.views import PublicPhase
from tgbot.chat.core.pages.buttons import Link, Page, link
from tgbot.chat.questions.pages.keyboards import table_keyboard
from tgbot.chat.round.pages import tips
from tgbot.chat.voting.pages.standing import awaited, counters, open_answers, shares_election
from tgbot.language.language import Language, lines, paragraphs
from tgbot.wording import phases
from tgbot.wording.scene import Scene


def phase_post(scene: Scene, phase: PublicPhase) -> Page:
    voteless = [
        seat for seat, why in phase.excused.items() if why not in ("final", "away", "stood", "tied")
    ]

    def say(lang: Language) -> Markup:
        return lines(
            phases.heading(scene, lang, phase, alert=True),
            lang("phase.with_dusk") if (phase.id, phase.kind) == (1, "night") else None,
            lang("phase.with_election", votes=scene.game.rules.sheriff_votes)
            if shares_election(phase)
            else None,
            tips.for_phase(scene, lang, phase),
            lang("no_vote", who=", ".join(map(str, voteless))) if voteless else None,
            counters(lang, phase) if not phase.in_turn else None,
            scene.deadline(lang),
        )

    langs = scene.langs
    buttons = table_keyboard(scene, phase)
    # Whether anybody has a private question can be a secret, so only public facts decide this.
    if not buttons or phase.kind in ("dusk", "friends"):
        buttons.append([link(langs.label("button.my_seat"), scene.bot, Link.DOSSIER, scene.id)])
    buttons += tips.buttons_for_phase(scene, phase)
    text = paragraphs(langs.each(say), open_answers(scene, phase), awaited(scene, phase))
    return Page(text, buttons)


def waiting_for(scene: Scene, phase: PublicPhase) -> Markup:
    """With no deadline or button, so that it can stay as part of the story."""
    return scene.langs.each(lambda lang: phases.title(scene, lang, phase))


def closed_post(scene: Scene, phase: PublicPhase, round_: int) -> Page:
    def say(lang: Language) -> Markup:
        title = phases.title(scene, lang, phase, round_=round_) + lang("phase_closed")
        # The small hours have no post of their own.
        waiting = scene.phase is not None and scene.phase.window == Window.SMALL_HOURS
        return title + " " + lang("small_hours.follow") if waiting else title

    return Page(scene.langs.each(say))
