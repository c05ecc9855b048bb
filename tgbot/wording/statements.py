"""Statements in words. One that was made is quoted. One that was heard is only reported."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from game.mechanics.statements import Reason, Statement
from tgbot.language.language import Language
from tgbot.wording.scene import Scene


def sentence(scene: Scene, lang: Language, statement: Statement) -> Markup:
    """A short line with its speaker. It opens with 💬 if it was made, and 👂 if it was heard."""
    lang = scene.speaking(lang)
    who = scene.name(lang, statement.seat)
    if statement.line:
        return lang("heard.line", who=who, said=clause(scene, lang, statement))
    is_open = statement.says == "ask" and not statement.term
    key = "notice.claim.ask.open" if is_open else f"notice.claim.{statement.says}"
    whom = _names(scene, lang, [statement.about])
    said = lang(key, who=who, whom=whom, terms=named_term(lang, statement.term))
    if statement.reason:
        return lang("said.because", said=said, whom=whom, reason=why(scene, lang, statement.reason))
    return said


def clause(scene: Scene, lang: Language, *alike: Statement) -> Markup:
    """Without a speaker: "suspects Cy and Di". These differ only in whom they are about."""
    lang, first = scene.speaking(lang), alike[0]
    key = f"heard.{first.term}" if first.says == "ask" and first.term else f"heard.{first.says}"
    whom = _names(scene, lang, dict.fromkeys(each.about for each in alike))
    said = lang(key, whom=whom, terms=named_term(lang, first.term))
    if first.reason:
        return lang("heard.because", said=said, reason=why(scene, lang, first.reason))
    return said


def clauses(scene: Scene, lang: Language, statements: Sequence[Statement]) -> Markup:
    """What one seat has said, as briefly as it goes: "claims to be the Seer; suspects Cy"."""
    alike: dict[tuple[str, ...], list[Statement]] = {}
    wanted_out = {each.about for each in statements if each.says == "vote"}
    for each in statements:
        if each.says != "suspect" or each.about not in wanted_out or each.reason:
            alike.setdefault((each.says, each.term, each.reason), []).append(each)
    first, *others = (clause(scene, lang, *group) for group in alike.values())
    return Markup().join([first, *(lang("heard.between", next=other) for other in others)])


def own(scene: Scene, lang: Language, statement: Statement) -> Markup:
    """For its speaker's buttons: "I suspect Cy"."""
    lang = scene.speaking(lang)
    whom, terms = _names(scene, lang, [statement.about]), named_term(lang, statement.term)
    key = "own.ask.open" if statement.says == "ask" and not terms else f"own.{statement.says}"
    return lang(key, whom=whom, terms=terms)


def why(scene: Scene, lang: Language, reason: str) -> Markup:
    """A fact about the seat that a statement is about: "voted against Cy"."""
    fact, seat, role = Reason.read(reason)
    whom, terms = _names(scene, lang, [seat]), named_term(lang, role)
    return lang(f"reason.{fact}", whom=whom, terms=terms)


def _names(scene: Scene, lang: Language, seats: Iterable[int]) -> Markup:
    named = list(filter(None, seats))
    return scene.names(lang, named) if named else Markup()


def named_term(lang: Language, term: str) -> Markup:
    if term.startswith("role."):
        return lang(lang.first_of(f"said.{term}", "said.role"), role=lang(term))
    return lang(term) if term else Markup()
