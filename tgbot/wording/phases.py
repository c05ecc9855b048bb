"""The open phase in words."""

from markupsafe import Markup

from game.views import PublicPhase
from tgbot.language.language import Language
from tgbot.wording.scene import Scene
from tgbot.wording.tales import tale

# More mentions than this would alert half the table, and use up the message's entities.
_MAX_MENTIONS = 4


def heading(
    scene: Scene, lang: Language, phase: PublicPhase, *, alert: bool = False, round_: int = 0
) -> Markup:
    naming = scene.mentions if alert and len(phase.who) <= _MAX_MENTIONS else scene.names
    keys = [f"phase.{phase.kind}.talk"] if phase.talk else []
    return lang(
        lang.first_of(*keys, f"phase.{phase.kind}"),
        len(phase.who),
        who=naming(lang, phase.who),
        whom=scene.names(lang, phase.whom),
        round=round_ or scene.game.round,
        tale=tale(scene, lang, phase.kind, scene.game.round),
    )


def title(scene: Scene, lang: Language, phase: PublicPhase, *, round_: int = 0) -> Markup:
    """The heading's first line. The others are about the buttons of the phase's post."""
    return heading(scene, lang, phase, round_=round_).split("\n")[0]
