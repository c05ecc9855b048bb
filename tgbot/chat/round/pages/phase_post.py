"""The group's post for the open phase. It is built from public facts alone."""

from markupsafe import Markup

from game.model.questions import Purpose, Window
from game.views import PublicPhase
from tgbot.chat.core.pages.buttons import Link, Page, link
from tgbot.chat.questions.pages.keyboards import table_keyboard
from tgbot.chat.round.pages import tips
from tgbot.language.language import Language, Languages, filled, lines, paragraphs
from tgbot.session.timing.progress import not_ready, yet_to_vote
from tgbot.wording import phases
from tgbot.wording.scene import Scene


def _shares_election(phase: PublicPhase) -> bool:
    return phase.kind == "vote" and any(q.purpose == Purpose.ELECT for q in phase.questions)


def _awaited(scene: Scene, phase: PublicPhase) -> Markup | None:
    """The post is not edited for every answer, so this says when it was so."""
    seats = yet_to_vote(phase) or not_ready(phase)
    if not seats or not scene.table.pace.slow or phase.in_turn:
        return None
    langs, names = scene.langs, ", ".join(scene.tag(seat, 12) for seat in seats)
    when = scene.moment(langs.all[0], scene.table.now)
    label = langs.label("not_voted_yet" if yet_to_vote(phase) else "not_ready_yet")
    return filled("{} ({}): {}", label, when, names)


def _counters(lang: Language, phase: PublicPhase) -> Markup:
    verbs = {q.verb: q.purpose for q in phase.questions}
    if _shares_election(phase):
        del verbs["elect"]
    counted = [
        lang("progress.ready" if verb == "ready" else "progress.votes", done=done, asked=asked)
        for verb, purpose in verbs.items()
        if verb == "ready" or purpose != Purpose.OTHER
        for done, asked in [phase.progress(verb)]
    ]
    return Markup(" · ").join(counted)


def _open_answers(scene: Scene, phase: PublicPhase) -> Markup:
    langs = scene.langs
    abstains = langs.label("pass.vote")
    votes = [
        f"{scene.tag(vote.voter, 12)} → {scene.tag(vote.target, 12) if vote.target else abstains}"
        for vote in scene.game.open_votes
    ]
    shown = [
        f"{scene.tag(question.seat, 12)} → {langs.label(question.word(question.answer[0]))}"
        for question in phase.questions
        if question.words and question.answer
    ]
    return lines(*votes, *shown)


def progress(scene: Scene, phase: PublicPhase) -> Markup:
    """How far the table has got, for whoever asks."""
    if phase.in_turn:
        return Markup()
    return lines(*(_counters(lang, phase) for lang in scene.langs.all), _awaited(scene, phase))


def standing(scene: Scene, langs: Languages, phase: PublicPhase) -> Markup:
    """How many have voted and, where the ballot is open, for whom."""
    counters = [] if phase.in_turn else [_counters(lang, phase) for lang in langs.all]
    return lines(*counters, _open_answers(scene, phase))


def phase_post(scene: Scene, phase: PublicPhase) -> Page:
    voteless = [
        seat for seat, why in phase.excused.items() if why not in ("final", "away", "stood", "tied")
    ]

    def say(lang: Language) -> Markup:
        return lines(
            phases.heading(scene, lang, phase, alert=True),
            lang("phase.with_dusk") if (phase.id, phase.kind) == (1, "night") else None,
            lang("phase.with_election") if _shares_election(phase) else None,
            tips.for_phase(scene, lang, phase),
            lang("no_vote", who=", ".join(map(str, voteless))) if voteless else None,
            _counters(lang, phase) if scene.table.pace.slow and not phase.in_turn else None,
            scene.deadline(lang),
        )

    langs = scene.langs
    buttons = table_keyboard(scene, phase)
    # Whether anybody has a private question can be a secret, so only public facts decide this.
    if not buttons or phase.kind in ("dusk", "friends"):
        buttons.append([link(langs.label("button.my_seat"), scene.bot, Link.DOSSIER, scene.id)])
    buttons += tips.buttons_for_phase(scene, phase)
    text = paragraphs(langs.each(say), _open_answers(scene, phase), _awaited(scene, phase))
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
