"""How far a vote has got, as far as the table may see."""

from markupsafe import Markup

from game.model.questions import Purpose
from game.model.verbs import READY
from game.views import PublicPhase
from tgbot.language.language import Language, Languages, filled, lines
from tgbot.wording.scene import Scene


def shares_election(phase: PublicPhase) -> bool:
    return phase.kind == "vote" and any(q.purpose == Purpose.ELECT for q in phase.questions)


def awaited(scene: Scene, phase: PublicPhase) -> Markup | None:
    ballot = [question for question in phase.questions if question.purpose != Purpose.OTHER]
    to_vote = [q.seat for q in ballot if q.verb == ballot[0].verb and not q.answered]
    seats = to_vote or [q.seat for q in phase.questions if q.verb == READY and not q.answered]
    if not seats or phase.in_turn:
        return None
    label = scene.langs.label("not_voted_yet" if to_vote else "not_ready_yet")
    return filled("{}: {}", label, ", ".join(scene.tag(seat, 12) for seat in seats))


def counters(lang: Language, phase: PublicPhase) -> Markup:
    verbs = {q.verb: q.purpose for q in phase.questions}
    if shares_election(phase):
        del verbs["elect"]
    counted = [
        lang("progress.ready" if verb == READY else "progress.votes", done=done, asked=asked)
        for verb, purpose in verbs.items()
        if verb == READY or purpose != Purpose.OTHER
        for done, asked in [phase.progress(verb)]
    ]
    return Markup(" · ").join(counted)


def open_answers(scene: Scene, phase: PublicPhase) -> Markup:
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
    return lines(*(counters(lang, phase) for lang in scene.langs.all), awaited(scene, phase))


def standing(scene: Scene, langs: Languages, phase: PublicPhase) -> Markup:
    """How many have voted and, where the ballot is open, for whom."""
    counted = [] if phase.in_turn else [counters(lang, phase) for lang in langs.all]
    return lines(*counted, open_answers(scene, phase))
