"""Settings typed after a command. With nothing typed, each shows its buttons."""

from markupsafe import Markup

from game.model.house_rules import CHOICES
from game.model.questions import Window
from tgbot.chat.core.call import Call
from tgbot.chat.core.reading import minutes, read, read_span
from tgbot.chat.settings import translation
from tgbot.chat.settings.editing import editing
from tgbot.chat.settings.menu import show
from tgbot.errors import Duration, Refusal
from tgbot.language.catalog import MAX_LANGUAGES, catalog
from tgbot.language.language import Language, lines
from tgbot.language.parsing.folding import fold
from tgbot.language.parsing.names import clean_name
from tgbot.language.parsing.times import means_off, parse_duration, parse_time_of_day
from tgbot.language.parsing.words import leading_name
from tgbot.repository.preferences import latest_pace
from tgbot.session.core.pace import GROUP_PACES, Pace
from tgbot.session.core.preferences import SWITCHES
from tgbot.session.hosting.tools import KeepDailyDeadline
from tgbot.session.timing.windows import closes_daily
from tgbot.wording import explain
from tgbot.wording.scene import Scene
from tgbot.wording.typed_choices import read_choices
from tgbot.wording.typed_lineup import read_lineup


async def settings(call: Call) -> None:
    """`/settings langrensha`, `/settings 屠城`, `/settings tie pk` or `/settings pictures off`."""
    choices, unknown = read_choices(call.text)
    if unknown or any(choice.kind == "pace" for choice in choices):
        await show(call, await _set_named(call))
        return
    if choices:
        async with editing(call) as draft:
            for choice in choices:
                choice.apply(draft)
    match choices:
        case [("rule", rule, _)]:
            await show(call, rule)
        case [("board" | "surprise", _, _)]:
            await show(call, "lineup")
        case _:
            await show(call, "main")


async def _set_named(call: Call) -> str:
    """Sets the rule or switch that the text names, if a value follows. Returns its page."""
    keys = [*(f"house.{rule}" for rule in CHOICES), *(f"menu.{name}" for name in SWITCHES)]
    names = catalog().aliases(keys) | {key.partition(".")[2]: key for key in keys}
    key, value = leading_name(call.text.replace("=", " "), names)
    if key is None:
        raise Refusal("unknown_setting", word=clean_name(call.text))
    name = key.partition(".")[2]
    if name in SWITCHES:
        if value:
            on = _read_value(value, {"on": "switch.on", "off": "switch.off"}) == "on"
            await _switch(call, name, on)
        return SWITCHES[name].page
    if value:
        value = _read_value(value, {v: explain.value_key(name, v) for v in CHOICES[name]})
        async with editing(call) as draft:
            draft.set_rule(name, value)
    return name


async def _switch(call: Call, name: str, on: bool) -> None:
    if name == "translate":
        await translation.switch(call, on)
        return
    async with editing(call) as draft:
        draft.set_switch(name, on)


def _read_value(typed: str, keys: dict[str, str]) -> str:
    """`keys` has the text's key for each value that is allowed."""
    named = catalog().aliases(keys.values()).get(typed)
    for value, key in keys.items():
        if typed == value or named == key:
            return value
    raise Refusal(
        "unknown_value",
        word=clean_name(typed),
        values=lambda lang: Markup(" / ").join(map(lang, keys.values())),
    )


async def roles(call: Call) -> None:
    if call.text:
        async with editing(call) as draft:
            read(read_lineup, call.text).apply(draft)
    await show(call, "lineup")


async def length(call: Call) -> None:
    """`/length night 20m`, or for another pace than the open game's, `/length live night 1m`."""
    if not call.text:
        await show(call, "time")
        return
    windows = catalog().aliases(f"window.{name}" for name in ("speaking", *Window))
    pace, rest = leading_name(call.text, catalog().aliases(f"pace.{pace}" for pace in GROUP_PACES))
    if leading_name(rest, windows)[0] is None:
        pace, rest = None, call.text
    key, typed = leading_name(rest, windows)
    if key is None or not typed:
        example = (await latest_pace(call.chat.id)).tempo.example_night
        raise Refusal("length_usage", length=Duration(example))
    window, seconds = key.removeprefix("window."), read(parse_duration, typed)
    async with editing(call, f"length {pace} {window} {seconds}") as draft:
        if window == "speaking":
            window = Window.TURN if draft.preferences.rules.speech == "turns" else Window.TALK
        draft.pace = Pace(pace.removeprefix("pace.")) if pace else draft.pace
        draft.set_length(draft.pace, Window(window), seconds)
    await show(call, "time", draft.pace)


async def quiet(call: Call) -> None:
    if call.text:
        async with editing(call) as draft:
            draft.set_quiet(*read_span(call.text), call.person.zone)
    await show(call, "time")


async def deadline(call: Call) -> None:
    if not call.text:
        raise Refusal("deadline_usage")
    closes = None if means_off(call.text) else minutes(read(parse_time_of_day, call.text))
    async with editing(call) as draft:
        draft.set_deadline(closes, call.person.zone)
    zone = draft.preferences.zone
    if closes is None or zone is None:
        await call.reply(lambda lang: lang("deadline.off"))
        return
    scene = await _keep_deadline(call)

    def told(lang: Language) -> Markup:
        return lines(
            lang("deadline.set", time=lang.time_of_day(closes), zone=lang.place(zone)),
            lang("deadline.open_ballot", deadline=scene.deadline(lang)) if scene else None,
        )

    await call.reply(told)


async def _keep_deadline(call: Call) -> Scene | None:
    """The game, if it has a ballot open that goes by the daily deadline."""
    if row := await call.open_game():
        async with call.game(row.id) as game:
            game.run(KeepDailyDeadline())
            return call.scene(game) if closes_daily(game.session) else None
    return None


def read_languages(text: str) -> tuple[str, ...]:
    aliases = {
        fold(name): code
        for code, lang in catalog().by_code.items()
        for name in (code, code.replace("_", "-"), *lang.names("language"))
    }
    codes, rest = [], text
    while rest := fold(rest).lstrip(" ,+/&、和"):
        code, after = leading_name(rest, aliases)
        if code is None:
            raise Refusal("unknown_language", word=clean_name(rest))
        codes.append(code)
        rest = after.removeprefix("and ")
    return tuple(dict.fromkeys(codes))


async def languages(call: Call) -> None:
    if call.text:
        automatic = fold(call.text) in catalog().aliases(["menu.languages.auto"])
        codes = () if automatic else read_languages(call.text)
        if len(codes) > MAX_LANGUAGES:
            raise Refusal("too_many_languages", MAX_LANGUAGES)
        async with editing(call, for_anyone=True) as draft:
            draft.preferences.languages = codes
    await show(call, "languages")
