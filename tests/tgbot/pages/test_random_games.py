"""Whatever happens in a game can be put into words that Telegram accepts, in every language."""

from contextlib import suppress
from random import Random

import pytest

from game import engine
from game.model.house_rules import CHOICES, HouseRules
from game.model.questions import ANYONE, RefusedError
from game.rules.rulebook import CARDS
from game.setup import new_game
from game.views.vote_history import vote_history
from tests.game.chaos import SPECIAL_ROLES, lineup_of, sensible_input
from tgbot.chat.catchup.pages import screen
from tgbot.chat.catchup.pages.missed import Digest, Missed
from tgbot.chat.ending import pages as ending_pages
from tgbot.chat.plans import pages as plan_pages
from tgbot.chat.questions.pages import prompt
from tgbot.chat.round.pages import board
from tgbot.chat.round.pages.news import posts
from tgbot.chat.round.pages.phase_post import phase_post
from tgbot.chat.seat.pages import dossier
from tgbot.language.catalog import catalog
from tgbot.records.achievements import ACHIEVEMENTS
from tgbot.records.chronicle import Chronicle
from tgbot.records.honours import honours
from tgbot.sandbox.markup import parse_html, utf16_length
from tgbot.session.core import table as core_table
from tgbot.session.core.config import Config
from tgbot.session.core.pace import Pace
from tgbot.session.core.preferences import Preferences
from tgbot.session.core.session import Session
from tgbot.session.core.table import OpenWindow
from tgbot.session.views import own_clock, seat_view, table_view
from tgbot.wording import narration
from tgbot.wording.scene import Scene

LANGUAGES = list(catalog().by_code)
LONGEST_NAME = "👩‍🚀" * 6 + "<&>"


def session_with(card, rng, size):
    values = {rule: rng.choice(CHOICES[rule]) for rule in CHOICES if rng.random() < 0.3}
    rules = HouseRules().with_values(**values | {"events": "on"})
    lineup = lineup_of(size, size // 4, rng.sample(SPECIAL_ROLES, 6))
    pace = rng.choice(list(Pace))
    game = new_game(lineup, rules, rng.getrandbits(32), slow=not pace.tempo.watched)
    game.deck.sort(key=lambda other: other != card)
    table = core_table.Table(
        title="Hollow",
        pace=pace,
        preferences=Preferences(rules=rules, languages=tuple(rng.sample(LANGUAGES, 2))),
        host_id=1,
        host_name="Ann",
        host_language="en",
        hears_chat=True,
        players=[core_table.Player(seat, LONGEST_NAME) for seat in game.seats],
        window=OpenWindow(1_800_000_000, 60),
    )
    return Session(10**9, Config(), table, game, {}, table.window.opened)


def fullest_plan_pages(scene, lang, own):
    for offer in own.plans:
        offer.answer = tuple(option for option in offer.legal if option != ANYONE)[: offer.most]
    yield plan_pages.page(scene, lang, own, veil=True)
    for focus in ("", *(offer.verb for offer in own.plans[2:])):
        yield plan_pages.page(scene, lang, own, veil=False, focus=focus)


def pages_of(session, rng):
    game, lang = session.game, catalog().language(rng.choice(LANGUAGES))
    history, shown = [], set()
    news = engine.advance(game)
    while True:
        history += news
        scene = Scene(table_view(session), "bot")
        yield from posts(scene, [notice for notice in news if notice.public])
        if game.outcome:
            break
        phase = game.phase
        for seat in game.seats:
            novelty = (phase.kind, game.role(seat), *(q.verb for q in phase.asked_of(seat)))
            if novelty not in shown and phase.asked_of(seat):
                shown.add(novelty)
                own = seat_view(session, seat)
                yield prompt.prompt(scene, lang, own, [], own_clock(session, seat), veil=True)
                yield from fullest_plan_pages(scene, lang, own)
        if phase.kind not in shown:
            shown.add(phase.kind)
            yield from (phase_post(scene, scene.phase), board.board(scene))
            own = seat_view(session, phase.id % 9 + 1)
            known = [notice for notice in history if notice.reaches(own.seat)]
            news, counts = narration.worth_telling(known), vote_history(known).counts
            missed = Missed(
                seat=own.seat,
                news=news,
                said=[],
                record=[],
                since_count=[],
                counts=counts,
                links={},
            )
            digest, clock = Digest(scene, lang, missed), own_clock(session, own.seat)
            yield screen.page(lang, prompt.header(scene, lang, "📰"), digest, digest.secrets(own))
            yield from dossier.dossier(scene, lang, own, clock, known, missed)
        news = []
        while game.phase is phase:
            with suppress(RefusedError):
                news += engine.apply(game, sensible_input(game, rng))
    private = [
        notice for notice in narration.worth_telling(history) if notice.to and not notice.public
    ]
    for line in narration.sentences(scene, lang, private):
        yield prompt.note(scene, lang, line, [])
    chronicle = Chronicle(game, game.outcome, history)
    earned = {
        name: sorted(seats) for name, rule in ACHIEVEMENTS.items() if (seats := rule(chronicle))
    }
    yield from ending_pages.result(scene, game.outcome, history, [])
    yield from ending_pages.recap(scene, history, honours(chronicle), earned, [])


@pytest.mark.parametrize(
    ("card", "size"), [*((card, 9) for card in CARDS), ("great_distrust", 35), ("nightmare", 35)]
)
@pytest.mark.slow
def test_every_page_of_a_game_with(card, size):
    rng = Random(f"{card} {size}")
    for page in pages_of(session_with(card, rng, size), rng):
        content = parse_html(str(page.html), lambda _: None)
        buttons = [button for row in page.buttons for button in row]
        assert 0 < utf16_length(content.text) <= 4096
        assert len(content.entities) <= 100
        assert len(buttons) <= 100
        assert all(button.text and len((button.data or "").encode()) <= 64 for button in buttons)
