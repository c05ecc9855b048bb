import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.model.questions import ANYONE, YES, Question, as_offer, button, one_of, yes_or_no
from tgbot.language import vocabulary
from tgbot.language.catalog import catalog
from tgbot.language.parsing.meaning import meanings
from tgbot.language.parsing.moves import STRANGER, MoveReader
from tgbot.language.parsing.phrases import spelling

NAMES = {1: "Ann", 2: "Ed", 3: "Mary Jane", 4: "陈小龙", 5: "Jo Li", 6: "Jo Wu", 7: "Ten"}
SEATS = tuple(NAMES)


def about_seats(verb, **options):
    return Question(verb, 1, SEATS, **options)


BALLOT = [about_seats("vote", public=True, needed=False), button("ready", 1, public=True)]
WITCH = [Question("cure", 1, (3,)), about_seats("poison")]
WOLF = [about_seats("bite"), yes_or_no("touch", 1)]


def meant(text, questions):
    line = MoveReader(vocabulary.move_words(), vocabulary.seat_reader(NAMES, 1)).read(text)
    return [move for clause in line.clauses for move in meanings(clause.readings, questions)]


def move(text, questions):
    """What is done without asking."""
    sure = [move for move in meant(text, questions) if move.sure]
    return (sure[0].question.verb, *sure[0].picks) if sure else None


def test_a_vote_in_any_language_script_width_case_and_spacing():
    for text in (
        "vote 3", "VOTE3", "ｖｏｔｅ　３！", "I vote for #3.", "vote maryjane", "vote Mary",
        "vote three", "vote 3 Mary Jane", "vote @mary",
        "投3", "投 ３ 号", "我投三號", "投给3号玩家", "投Mary Jane。", "3",
    ):  # fmt: skip
        assert move(text, BALLOT) == ("vote", 3), text
    assert move("投陳小龍", BALLOT) == ("vote", 4)
    assert move("vote ten", BALLOT) == ("vote", 7)
    assert move("vote jo wu", BALLOT) == ("vote", 6)


def test_talk_about_a_move_is_no_move():
    for text in (
        "vote 3?", "投3？", "vote Ann?", "don't vote 3", "不投3", "why vote 3", "vote 3 or 5",
        "vote 3 tomorrow", "我投了3", "投3吧", "投3的都是狼", "voted", "vote a", "vote Jo",
        "vote", "不过", "ok", "ready?", "vote 3 " * 50, "", "kill 3",
    ):  # fmt: skip
        assert move(text, BALLOT) is None, text
    assert move("killed", WOLF) is None
    hunter = [about_seats("shoot")]
    for text in ("我要带走一个", "shoot Ed? 🤔", "I'll vote with Ann", "vote at 5", "vote now"):
        assert meant(text, [*hunter, *BALLOT]) == [], text


@pytest.mark.parametrize(
    ("questions", "moves"),
    [
        (
            BALLOT,
            {"弃票": ("vote",), "棄票": ("vote",), "abstain": ("vote",), "過": ("ready", YES)},
        ),
        (WOLF, {"刀3": ("bite", 3), "kill ed": ("bite", 2), "空刀": ("bite",), "5": ("bite", 5)}),
        (WOLF, {"I'll go": ("touch", YES), "kill nobody": ("bite",), "no": None}),
        (
            WITCH,
            {"救": ("cure", 3), "毒7": ("poison", 7), "不毒": ("poison",), "no cure": ("cure",)},
        ),
        (WITCH, {"3": None, "毒": None, "毒0": ("poison", -1), "毒101": ("poison", -1)}),
        ([about_seats("see")], {"验5": ("see", 5), "驗 5": ("see", 5), "see ann": ("see", 1)}),
        ([about_seats("guard")], {"守2": ("guard", 2), "守自己": ("guard", 1), "pass": ("guard",)}),
        ([about_seats("pair")], {"连1和4": ("pair", 1, 4), "pair Ann, 2": ("pair", 1, 2)}),
        ([about_seats("pair")], {"1 2": ("pair", 1, 2), "12": ("pair", 12)}),
        ([yes_or_no("stand", 1, public=True)], {"上警": ("stand", YES), "不上警": ("stand",)}),
        ([button("withdraw", 1, public=True)], {"退水": ("withdraw", YES), "不退": None}),
        ([as_offer(button("confess", 1))], {"自爆": ("confess", YES), "yes": None}),
        ([as_offer(about_seats("shoot"))], {"3": None}),
        ([Question("cure", 1, (ANYONE, 2, 3))], {"救": ("cure", ANYONE)}),
        (
            [one_of("take", 1, ["role.seer", "role.werewolf"])],
            {"take wolf": ("take", 102), "换预言家": ("take", 101), "2": ("take", 102), "3": None},
        ),
        (
            [about_seats("vote", public=True), about_seats("elect", public=True)],
            {"vote 2": ("vote", 2), "投2": ("vote", 2), "elect 2": ("elect", 2), "2": None},
        ),
    ],
)
def test_the_open_questions_say_what_a_text_means(questions, moves):
    assert {text: move(text, questions) for text in moves} == moves


@pytest.mark.parametrize(
    ("text", "seats"),
    [
        ("vote Jo", [5, 6]), ("vote Mar", [3]), ("vote Anm", []), ("vote Maryjan", [3]),
        ("投小龙", [4]), ("vote one", [1]), ("投3吧", [3]), ("ok vote 3 then", [3]),
        ("vote 3, she lied", [3]), ("vote 3 because she lied", [3]), ("她在骗人，我投3", [3]),
        ("vote 3 🐺", [3]),
    ],
)  # fmt: skip
def test_what_may_be_a_move_is_asked_about(text, seats):
    found = meant(text, BALLOT)
    assert [move.picks for move in found] == [(seat,) for seat in seats or [STRANGER]]
    assert not any(move.sure for move in found)


def test_a_word_that_says_against_elects_nobody():
    election = [about_seats("elect", public=True)]
    assert [meant(t, election) for t in ("vote against 3", "vote 3 out", "投掉3")] == [[]] * 3
    for text in ("vote 3 for Sheriff", "选3当警长", "警长投3"):
        assert move(text, [*BALLOT, *election]) == ("elect", 3), text


WRAPPINGS = [
    "{}?", "{}？", "{}? 🤔", "{} ?!", "why {}", "should I {}", "don't {}", "do not {}", "never {}",
    "I won't {}", "if I {}", "if you {}, we lose", "{} or not", "{}, right?", "he said {}",
    "you {}", "they want to {}", "maybe {}", "{} tomorrow", "{} lol", "{} 😂", "🤔 {}", "{} :)",
    "“{}”", "{}, just kidding", "no, not {}", "{} is a bad idea", "{}吗", "{}嗎？", "{}呢", "{}吧",
    "别{}", "別{}", "不要{}", "我不想{}", "没{}", "为什么{}", "要不要{}", "如果{}", "他说{}",
    "你{}", "{}的是狼", "{}是不对的", "{}？不行", "{}哈哈", "谁{}", "{}还是不{}",
]  # fmt: skip


@pytest.mark.parametrize("seed", range(3))
def test_no_move_wrapped_in_a_question_a_negation_a_particle_or_an_emoji_is_made(seed):
    rng, langs = random.Random(seed), list(catalog().by_code.values())
    for _ in range(700):
        verb = rng.choice(vocabulary.verbs())
        word = rng.choice(rng.choice(langs).label(f"verb.{verb}.names").split(",")).strip()
        target = rng.choice(["3", "#3", "3号", "三號", "Ann", "陈小龙", "mary", ""])
        question = about_seats(verb) if target else yes_or_no(verb, 1)
        text = f"{word} {target}".strip()
        assert meant(text, [question]), text
        # A speech is ended by its last word, and 过吧 is as final as 过.
        if verb in ("done", "ready") and not target:
            continue
        for wrapping in rng.sample(WRAPPINGS, rng.randint(1, 2)):
            text = wrapping.format(text, text)
        assert move(text, [question]) is None, text


def test_every_question_can_be_typed_in_every_language():
    asked = {re.split("[.@]", key)[1] for key in catalog().keys if key.startswith("ask.")}
    for lang in catalog().by_code.values():
        for verb in asked:
            for word in lang.label(f"verb.{verb}.names").split(","):
                is_sure = spelling(word) not in vocabulary.move_words().vague
                for text, question, picks in (
                    (f"{word} 2", about_seats(verb), (2,)),
                    (word, yes_or_no(verb, 1), (YES,)),
                ):
                    assert meant(text, [question]) == [(question, picks, is_sure)]


SCRAPS = ["vote", "投", "1", "十", "号", " ", ",", "I saw", "jo", "\0", "\ud800", "٣", "🐺", "é"]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(SCRAPS)))
def test_any_text_is_read_or_passed_over(parts):
    made = move("".join(parts), BALLOT)
    assert made is None or made[0] in ("vote", "ready")
