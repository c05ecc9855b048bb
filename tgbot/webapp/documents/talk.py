"""The argument: where each seat stands, which grows far more slowly than the talk."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.mechanics.statements import REASONED, Statement, positions
from game.model.notices import Notice
from game.views.reasons import reasons
from tgbot.language.language import Language, plain
from tgbot.webapp.documents.common import Json, period
from tgbot.wording import statements
from tgbot.wording.scene import Scene


def talk(scene: Scene, lang: Language, record: Sequence[Statement]) -> Json:
    standing = positions(record)
    # To want somebody voted out is to suspect them.
    opinions = (replace(s, says="suspect") if s.says == "vote" else s for s in record)
    # A claim stays though a later one contradicts it: that is evidence.
    claims = {(s.seat, s.said): s for s in record if s.says in ("am", "saw")}
    worded = {
        *claims.values(),
        *(s for s in standing if s.reason),
        *(s for s in standing if s.says in ("vote", "ask") and s.round == scene.game.round),
    }
    return {
        "stances": [
            (s.seat, s.about, f"{s.says}s", bool(s.line))
            for s in positions(opinions)
            if s.says in ("suspect", "trust")
        ],
        "roles": {
            s.seat: f"{'👂' if s.line else '💬'} {lang.label(s.term)}"
            for s in standing
            if s.says == "am"
        },
        "said": [
            (s.seat, s.about, period(lang, s.round), statements.sentence(scene, lang, s))
            for s in record
            if s in worded
        ],
    }


def reasons_about(scene: Scene, lang: Language, notices: Sequence[Notice], seat: int) -> Json:
    found: Json = {
        kind: [
            {"id": reason.term, "name": plain(statements.why(scene, lang, reason.term))}
            for reason in reasons(notices, kind, seat)
        ]
        for kind in REASONED
    }
    return found | {"about": seat}
