import ast
import re
import shutil
from functools import cache
from pathlib import Path

import pytest

from game.model import verbs as round_verbs
from game.model.house_rules import CHOICES
from game.rules.rulebook import CARDS, ROLES
from tests.catalogs import problems, read
from tests.tgbot.village import ROUTES
from tgbot.language.catalog import LOCALES, Catalog, catalog, commonest
from tgbot.records.achievements import ACHIEVEMENTS
from tgbot.wording import explain

ROOT = Path(__file__).parents[3]
KEYS = {key for path in LOCALES.rglob("en.po") for key in read(path)[0]}


def test_the_catalogs_are_complete():
    assert list(problems()) == []


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('msgid "saved"', 'msgid "savd"', "saved is missing"),
        ("{number}号 {name}", "{number}号", "seat has the placeholders"),
        ("<b>好人获胜！</b>", "<b>好人获胜！", "won.village is malformed"),
        ("🏁 <b>好人获胜", "🎉 <b>好人获胜", "won.village opens with another emoji"),
    ],
)
def test_the_check_finds_a_fault(tmp_path, old, new, complaint):
    shutil.copy(LOCALES / "en.po", tmp_path)
    (tmp_path / "zh_Hans.po").write_text((LOCALES / "zh_Hans.po").read_text().replace(old, new))
    assert any(complaint in problem for problem in problems(tmp_path))


def test_a_new_language_takes_one_file(tmp_path):
    shutil.copy(LOCALES / "en.po", tmp_path)
    (tmp_path / "de.po").write_text('msgid "role.seer"\nmsgstr "Seherin"\n')
    languages = Catalog(tmp_path)
    german = languages.language(languages.match("de-AT"))
    assert (german("role.seer"), german("role.witch")) == ("Seherin", "Witch")
    assert german.join(["A", "B"]) == "A und B"


@pytest.mark.parametrize(
    ("code", "language"),
    [
        ("zh-hans", "zh_Hans"),
        ("zh", "zh_Hans"),
        ("zh-CN", "zh_Hans"),
        ("zh-hans-hk", "zh_Hans"),
        ("zh-Hant", "zh_Hant"),
        ("zh-hant-tw", "zh_Hant"),
        ("zh-HK", "zh_Hant"),
        ("zh_mo", "zh_Hant"),
        ("en-GB", "en"),
        ("pt-br", "en"),
        ("", "en"),
        (None, "en"),
    ],
)
def test_telegrams_codes_find_their_language(code, language):
    assert catalog().match(code) == language


def test_a_group_never_gets_two_scripts_of_one_language():
    assert commonest(["zh_Hant", "zh_Hans", "zh_Hant", "zh_Hans", "en"]) == ("zh_Hant", "en")


def test_plurals_lists_and_times_follow_the_locale():
    english, chinese = catalog().language("en"), catalog().language("zh_Hans")
    assert "1 more player needed" in english("lobby.needs", 1)
    assert "2 more players needed" in english("lobby.needs", 2)
    assert chinese.join("甲乙丙") == "甲、乙和丙"
    assert (english.duration(5400), chinese.duration(5400)) == ("1 hr 30 min", "1小时 30分钟")
    assert ">16:00 UTC+8<" in chinese.moment(1_800_000_000, "Asia/Shanghai")
    assert ">13:30 UTC+5:30<" in chinese.moment(1_800_000_000, "Asia/Kolkata")


@cache
def _calls(package):
    trees = (ast.parse(path.read_text()) for path in (ROOT / package).rglob("*.py"))
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)]


def _literals(package, called, position):
    """The string literals passed at one position to functions of these names."""
    for call in _calls(package):
        name = getattr(call.func, "attr", getattr(call.func, "id", ""))
        if name in called and len(call.args) > position:
            argument = call.args[position]
            branches = (argument.body, argument.orelse) if isinstance(argument, ast.IfExp) else ()
            for node in branches or (argument,):
                if isinstance(getattr(node, "value", None), str):
                    yield node.value


def test_every_key_that_the_code_names_has_a_text():
    spoken = set(_literals("tgbot", ("lang", "v", "langs", "label"), 0))
    refused = {
        *_literals("tgbot", ("Refusal", "_refuse"), 0),
        *_literals("game", ("RefusedError",), 0),
    }
    announced = set(_literals("game", ("announce",), 0)) - {"nightfall", "ended", "cleared"}
    verbs = set(_literals("game", ("Question", "button", "yes_or_no", "one_of", "Verb"), 0))
    verbs |= {verb for name, verb in vars(round_verbs).items() if name.isupper()}
    phases = {*_literals("game", ("Phase",), 0), *_literals("game", ("solo",), 1)}
    wanted = (
        spoken
        | {f"refusal.{reason}" for reason in refused}
        | {f"notice.{kind}" for kind in announced}
        | {f"ask.{verb}" for verb in verbs}
        | {f"phase.{kind}" for kind in phases}
    )
    assert min(map(len, (spoken, refused, announced, verbs, phases))) > 10
    assert wanted - KEYS == set()
    told = set(_literals("game", ("tell",), 1)) - {"team_pick", "cure_held", "guard_held"}
    assert {kind for kind in told if not {f"notice.{kind}", f"recap.{kind}"} & KEYS} == set()


def test_every_role_card_rule_and_achievement_has_its_texts():
    wanted = {
        *explain.terms(),
        *(f"{term}.rule" for term in explain.terms()),
        *(f"card.{card}.story" for card in CARDS),
        *(explain.value_key(rule, value) for rule, values in CHOICES.items() for value in values),
        *(f"feat.{name}{part}" for name in ACHIEVEMENTS for part in ("", ".how")),
        *(f"side.{role.camp}" for role in ROLES.values()),
    }
    assert wanted - KEYS == set()


@pytest.mark.parametrize("code", catalog().by_code)
def test_texts_fit_where_telegram_shows_them(code):
    lang = catalog().language(code)
    assert len(lang.label("bot.description")) <= 512
    assert len(lang.label("bot.short_description")) <= 120
    texts = read(LOCALES / f"{code}.po")[0]
    assert [
        k for k, forms in texts.items() if k.startswith("refusal.") and len(forms[0]) > 160
    ] == []
    assert [k for k, forms in texts.items() if "🏁" in forms[0] and not k.startswith("won.")] == []
    commands = {
        word for forms in texts.values() for word in re.findall(r"(?<![<\w])/([a-z]+)", forms[0])
    }
    assert commands <= {*ROUTES.group, *ROUTES.private}


def test_traditional_texts_have_no_slips_of_conversion_and_spell_each_word_one_way():
    slips = re.compile(
        "位元|點陣|群組狼|[不已要]籤|籤[了約不]|幹淨|道里|回復|計劃|[宣公]佈|祕密|身份|命令|姐妹|儘量"
    )
    texts = read(LOCALES / "zh_Hant.po")[0]
    # What people may type is spelt every way.
    shown = {key: forms[0] for key, forms in texts.items() if not key.endswith(".names")}
    assert [key for key, text in shown.items() if slips.search(text)] == []
