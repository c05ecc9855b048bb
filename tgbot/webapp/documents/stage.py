"""A room's stage: the narrator's words, the day's card and the costumes. All of it is public."""

from collections.abc import Sequence

from markupsafe import Markup

from game.model.notices import Notice
from tgbot.language.language import Language
from tgbot.pictures import qr
from tgbot.webapp.documents.common import Json, term
from tgbot.wording import explain, invitation, narration, phases
from tgbot.wording.costumes import costume
from tgbot.wording.panels import Panel
from tgbot.wording.scene import Scene

# The narrator starts afresh at each of these.
_OPENINGS = ("dawn", "tally", "friendships")
# What follows a heading speaks for itself, and a card has a place of its own.
_UNSPOKEN = ("tally", "election", "card")
_MOST_LINES = 6


def stage(scene: Scene, lang: Language, notices: Sequence[Notice], code: str) -> Json:
    """`notices` are the public ones, and `code` admits to the lobby."""
    lang, game = scene.speaking(lang), scene.table.game
    if game is None:
        address = invitation.address(scene.bot, scene.id, code)
        return {"qr": qr.svg(address), "script": [], "cards": [], "costumes": {}}
    worn = game.seats.items() if game.rules.events == "on" else ()
    return {
        "qr": None,
        "script": _script(scene, lang, notices),
        "cards": [_card(scene, lang, f"card.{card}") for card in game.cards if scene.phase],
        "costumes": {number: costume(seat.costume) for number, seat in worn},
    }


def _card(scene: Scene, lang: Language, card: str) -> Json:
    rule = explain.in_brief(lang, card, scene.game.rules, slow=False)
    return term(lang, card) | {"text": rule}


def _script(scene: Scene, lang: Language, notices: Sequence[Notice]) -> list[Json]:
    """A line has an id, so that it is read aloud once. `also` is the table's other language."""
    told = narration.worth_telling(notices)
    start = max((i for i, notice in enumerate(told) if notice.kind in _OPENINGS), default=0)
    latest = [notice for notice in told[start:] if notice.kind not in _UNSPOKEN]

    def words(tongue: Language) -> dict[str, Markup]:
        said = narration.sentences(scene, tongue, latest, with_rules=False, with_tale=True)
        numbered = [(f"{start}.{n}", text) for n, text in enumerate(said)]
        return dict([*numbered[-_MOST_LINES:], *_closing(scene, tongue)])

    other = next((each for each in scene.langs.all if each.code[:2] != lang.code[:2]), None)
    also = words(other) if other else {}
    return [{"id": key, "text": text, "also": also.get(key)} for key, text in words(lang).items()]


def _closing(scene: Scene, lang: Language) -> list[tuple[str, Markup]]:
    if ending := narration.ending(scene, lang):
        return [("end", ending)]
    phase = scene.phase
    return [(f"phase {phase.id}", phases.heading(scene, lang, phase))] if phase else []


def panel(shown: Panel, phase_id: int) -> Json:
    rows = [[key._asdict() for key in row] for row in shown.rows]
    return {"text": shown.text, "rows": rows, "phase": phase_id}
