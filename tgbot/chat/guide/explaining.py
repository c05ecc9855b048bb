"""Help, the rules, and statistics."""

from markupsafe import Markup

from tgbot.chat.core.call import Call
from tgbot.chat.core.own_games import each_own_game
from tgbot.chat.guide.pages import guide
from tgbot.errors import Refusal
from tgbot.language.parsing.names import clean_name
from tgbot.platform.delivery.message import Urgency
from tgbot.platform.store.models import GameRow, GroupRow
from tgbot.repository import saved
from tgbot.repository.games import LoadedGame
from tgbot.repository.people import preferences_of
from tgbot.session.core.preferences import Preferences
from tgbot.wording import explain, lookup
from tgbot.wording.lookup import HOW_TO_PLAY, MY_ROLE


async def introduction(call: Call) -> Markup | None:
    """The game in a minute, for a person who has not had that yet."""
    if call.person_row.introduced:
        return None
    call.person_row.introduced = True
    await call.person_row.save(update_fields=["introduced"])
    return call.lang("tutorial")


async def start(call: Call) -> None:
    if call.in_private:
        await introduction(call)
        call.send(guide.tutorial(call.lang, call.bot))
    elif not call.text:
        # With a payload it comes from the invitation link, and the bot has just said hello.
        call.send(guide.welcome(await call.langs()))


async def help_(call: Call) -> None:
    call.send(guide.private_help(call.lang) if call.in_private else guide.help_(await call.langs()))


async def _setting(call: Call) -> tuple[Preferences, bool]:
    """The preferences that the asker is playing by, and whether at a slow pace."""
    if call.in_private:
        row = await GameRow.filter(id__in=await call.own_games()).order_by("-id").first()
    else:
        row = await call.open_game()
    if row:
        table = saved.loads(row.state).table
        return table.preferences, not table.tempo.watched
    group = await GroupRow.get_or_none(id=call.chat.id)
    return preferences_of(group) if group else Preferences(), True


async def _explain(call: Call, term: str) -> None:
    if term == HOW_TO_PLAY:
        call.send(guide.how_to_play(call.lang))
    elif term == MY_ROLE:
        await _my_role(call)
    else:
        call.send(guide.entry(call.lang, term, *await _setting(call)))


async def _my_role(call: Call) -> None:
    async def tell(game: LoadedGame) -> None:
        page = guide.own_role(call.scene(game), call.lang, call.own(game))
        call.output(game).write(call.person, page, urgency=Urgency.CHATTER)

    if call.in_private:
        await each_own_game(call, tell)
        return
    async with call.game(await call.game_id()) as game:
        await tell(game)
        call.send(guide.role_sent(call.scene(game), call.lang))


async def answer_question(call: Call, text: str) -> bool:
    """Answers "how to play" and "my role" even without `/rules`. False for any other text."""
    term = lookup.exactly(text)
    if term in (HOW_TO_PLAY, MY_ROLE):
        await _explain(call, term)
    return term in (HOW_TO_PLAY, MY_ROLE)


async def rules(call: Call) -> None:
    """In the asker's own language, even in a group."""
    lang, wanted = call.lang, call.value(0) if call.pressed else ""
    term = wanted if wanted in (*explain.terms(), HOW_TO_PLAY) else lookup.named(call.text)
    if term:
        await _explain(call, term)
    elif near := lookup.resembling(call.text):
        # Part of several names, such as 通灵, is no mistake.
        key = "rules.which" if lookup.is_part_of_names(call.text) else "rules.nearest"
        call.send(guide.choices(lang, lang(key, word=clean_name(call.text)), near))
    elif call.text:
        raise Refusal("unknown_term", word=clean_name(call.text))
    elif wanted in guide.FAMILIES:
        call.send(guide.family(lang, wanted))
    else:
        call.send(guide.contents(lang))
