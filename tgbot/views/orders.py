"""The pages of `/orders`."""

from collections.abc import Sequence

from markupsafe import Markup

from game.questions import Question
from tgbot.i18n.voice import Chorus, Voice, lines, paragraphs
from tgbot.views import prompt
from tgbot.views.buttons import CLEAR, Action, Page, press
from tgbot.views.keyboards import answer_in_words, option_rows
from tgbot.views.scene import Scene


def draft_key(verb: str) -> str:
    return f"order {verb}"


def _standing(scene: Scene, voice: Voice, offer: Question) -> Markup:
    given = offer.answer
    value = voice("orders.none") if given is None else answer_in_words(scene, voice, offer, given)
    return voice("pair", name=voice(f"order.{offer.verb}"), value=value)


def overview(scene: Scene, voice: Voice, offers: Sequence[Question]) -> Page:
    text = paragraphs(
        prompt.header(scene, voice, "📌"),
        voice("orders.intro" if offers else "orders.nothing"),
        lines(*(_standing(scene, voice, offer) for offer in offers)),
    )
    buttons = [
        [press(voice.label(f"order.{offer.verb}"), Action.ORDER_FORM, scene.id, offer.verb)]
        for offer in offers
    ]
    return Page(text, buttons)


def form(scene: Scene, voice: Voice, offer: Question) -> Page:
    verb = offer.verb
    chosen = scene.table.player(offer.seat).drafts.get(draft_key(verb), offer.answer)
    buttons = option_rows(
        scene,
        Chorus(voice),
        offer,
        offer.legal,
        lambda label, option: press(label, Action.ORDER, scene.id, verb, option),
        chosen,
    )
    buttons.append(
        [
            press(voice.label("button.no_order"), Action.ORDER, scene.id, verb, CLEAR),
            press(voice.label("button.back"), Action.ORDER_FORM, scene.id, ""),
        ]
    )
    how = voice(voice.first_of(f"order.{verb}.how", f"ask.{verb}"), offer.most)
    text = paragraphs(prompt.header(scene, voice, "📌"), how, _standing(scene, voice, offer))
    return Page(text, buttons)
