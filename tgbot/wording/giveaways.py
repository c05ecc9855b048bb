"""What a sharp eye could have held against each wolf, now that every card is shown."""

from collections.abc import Sequence

from markupsafe import Markup

from game.model.notices import EVERYONE, Notice
from game.rules.rulebook import ROLES
from game.views.reasons import EITHER_WAY, reasons
from tgbot.language.language import Language, lines
from tgbot.wording import statements
from tgbot.wording.scene import Scene

_MOST = 3


def giveaways(scene: Scene, lang: Language, history: Sequence[Notice]) -> Markup:
    roles = {number: seat.roles[-1] for number, seat in scene.game.seats.items()}
    cards = [
        Notice("shown", EVERYONE, scene.game.round, (seat,), terms=(f"role.{role}",))
        for seat, role in roles.items()
    ]

    wolves = [seat for seat, role in roles.items() if ROLES[role].wolf]

    def of(wolf: int) -> Markup:
        facts = reasons([*history, *cards], "suspect", wolf)
        told = [statements.why(scene, lang, r.term) for r in facts if r.fact not in EITHER_WAY]
        if mates := [mate for mate in wolves if mate != wolf and _voted_alike(history, wolf, mate)]:
            told.insert(0, lang("giveaway.alike", whom=scene.names(lang, mates)))
        key, clues = "giveaway" if told else "giveaway.none", told[:_MOST]
        return lang(key, who=scene.name(lang, wolf), reasons=lang("giveaway.between").join(clues))

    return lines(lang("giveaway.title"), *map(of, wolves))


def _voted_alike(history: Sequence[Notice], one: int, other: int) -> bool:
    """In every ballot in which both voted, if there were several."""
    ballots = ({v.voter: v.target for v in n.votes} for n in history if n.kind == "tally")
    alike = [cast[one] == cast[other] for cast in ballots if cast.get(one) and cast.get(other)]
    return len(alike) > 1 and all(alike)
