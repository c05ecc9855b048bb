"""What a newcomer needs, said on messages that are sent anyway."""

from markupsafe import Markup

from game.model.questions import Purpose
from game.views import PublicPhase
from tgbot.chat.core.pages.buttons import Rows
from tgbot.chat.core.pages.shortcuts import guess_button, say_button
from tgbot.language.language import Language
from tgbot.wording.scene import Scene

_LATER_ELECTIONS = ("campaign_vote", "elect_executioner")


def for_phase(scene: Scene, lang: Language, phase: PublicPhase) -> Markup | None:
    game = scene.game
    if game.round > 1:
        return None
    elects = any(question.purpose == Purpose.ELECT for question in phase.questions)
    if phase.kind == "nominations" or (elects and phase.kind not in _LATER_ELECTIONS):
        return lang("tip.sheriff", votes=game.rules.sheriff_votes)
    if phase.kind == "vote":
        return lang("tip.typed_vote" if scene.table.hears_chat else "tip.vote_command")
    return None


def buttons_for_phase(scene: Scene, phase: PublicPhase) -> Rows:
    if not (phase.talk or phase.floor) or scene.table.pace.tempo.in_room:
        return []
    return [[say_button(scene), *[guess_button(scene, scene.langs)] * phase.talk]]
