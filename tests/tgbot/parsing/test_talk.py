"""The reader of talk. Ann, in seat 1, is speaking."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tgbot.language import vocabulary
from tgbot.language.catalog import catalog
from tgbot.language.talk.reader import MOST_STATEMENTS

NAMES = ("Ann", "Bo", "Cy", "Mary Jane", "陈小龙", "Will", "Jonathan", "Jo Li", "Jo Wu")
SEATS = (*enumerate(NAMES, 1), (2, "@night_owl"))
ROLES = frozenset({"seer", "witch", "hunter", "idiot", "little_girl"})


def heard(text, addressee=0):
    all_said = vocabulary.talk_reader(SEATS, ROLES).read(text, 1, addressee)
    parts = ((said.says, said.about, said.term.partition(".")[2]) for said in all_said)
    return ", ".join(" ".join(str(part) for part in each if part) for each in parts)


def cases(table):
    return [tuple(map(str.strip, row.split("=>"))) for row in table.strip().splitlines()]


STATEMENTS = """
    I think it's Cy => suspect 3
    ＣＹ　ＩＳ　ＳＵＳ！！ => suspect 3
    I don't trust Cy => suspect 3
    bo and mary are both scum => suspect 2, suspect 4
    I suspect 3, 5 and 7 => suspect 3, suspect 5, suspect 7
    @night_owl is lying => suspect 2
    jonathon looks sooo suspicous => suspect 7
    Jon is mafia => suspect 7
    I will vote Will => vote 6
    Cy's story seems fishy => suspect 3
    Cy dodged that. He is a wolf => suspect 3
    Cy I think you're the killer => suspect 3
    I trust Bo and Cy is a wolf => trust 2, suspect 3
    Bo reads town to me => trust 2
    I don't believe Cy is a wolf => trust 3
    it can't be Bo => trust 2
    I'm voting Cy => vote 3
    lynch 4 pls => vote 4
    Bo said it was me, but I'm just a villager => am villager
    I'm not a wolf => am not_wolf
    I'm innocent, I'm the witch => am witch
    I'm the Seer. I checked Cy: wolf. => am seer, saw 3 wolf
    I'm the Seer and 3 is not a wolf => am seer, saw 3 not_wolf
    checked bo last night and she's good => saw 2 not_wolf
    I saw Cy is the Witch => saw 3 witch
    Cy, why did you switch? => ask 3 why
    bo what's your role => ask 2 role
    Cy who do you suspect? => ask 3 suspect
    我是好人 => am not_wolf
    今天出3 => vote 3
    我是预言家，昨晚验的9号，查杀 => am seer, saw 9 wolf
    我是預言家，昨晚驗了２號，是好人 => am seer, saw 2 not_wolf
    9查杀 2金水 => saw 9 wolf, saw 2 not_wolf
    3和5都像狼 => suspect 3, suspect 5
    狼坑357 => suspect 3, suspect 5, suspect 7
    三号铁狼 => suspect 3
    小龙很可疑 => suspect 5
    我站边2号，7号是悍跳 => trust 2, suspect 7
    我保4 踩一下6 => trust 4, suspect 6
    2号是我的银水 => trust 2
    3号发言前后矛盾，我觉得他是狼，大家跟我投3 => suspect 3, vote 3
    8号一直在划水，像倒钩狼 => suspect 8
    我不信3 => suspect 3
    4号不像狼 => trust 4
    1号是女巫 => am witch
    3号说5号是狼，我觉得5号是好人 => trust 5
    3很sus => suspect 3
    3号你为什么投我 => ask 3 why
    2号你今天投谁？ => ask 2 vote
"""
NOTHING = """
    I'm with the seer
    vote 3 sheriff
    for sheriff I vote 3
    whoever votes Cy is a wolf
    Bo is wrong about Cy being a wolf
    one of 6 and 7 is a wolf
    5号查杀我
    投3警长
    投7号的都是狼
    is Cy a wolf
    Cy is a wolf?
    if Cy is a wolf, then Bo is sus
    Cy is scum if Bo flips town
    Bo says Cy is a wolf
    Bo claimed seer and said Cy is a wolf
    I'm not saying Cy is a wolf
    don't vote Cy
    I voted Cy
    yesterday I wanted to lynch Cy
    vote Bo for sheriff
    it's Cy's turn
    Jo is sus
    day 3 is weird
    there are 3 wolves
    he is a wolf
    you are a wolf
    Cy voted Bo and he is sus
    I'm not the seer
    if I am the seer I check Bo
    you think I'm the witch
    I'm the seer's friend
    I'm an idiot
    I'm the judge
    I'm good
    I'm the seer, no, I'm the witch
    Cy is good. Cy is a wolf
    3是狼吗
    3是不是狼
    如果3是狼，5就是好人
    如果3 is sus
    3是狼的话，出5
    3是狼还是5是狼
    2号说3号是狼，5号是好人
    2号跳预言家，查杀3号
    2号给3号发了金水
    3是2的查杀
    昨天我投了3
    别出3
    3号踩5号
    还有3个狼
    一定是狼
    我踩一脚
    他最后一秒才上票，很可疑
    警徽流先3后5
    我不是预言家
    我要是女巫早就毒了
    你说我是狼
    我是女孩
"""


@pytest.mark.parametrize(("text", "meaning"), cases(STATEMENTS))
def test_talk_is_heard(text, meaning):
    assert heard(text) == meaning


@pytest.mark.parametrize("text", [text for (text,) in cases(NOTHING)])
def test_what_asserts_nothing_for_certain_is_not_heard(text):
    assert heard(text) == ""


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("you're a wolf", "suspect 3"),
        ("我信你", "trust 3"),
        ("did you sleep well?", "ask 3"),
        ("Bo, you are a wolf", "suspect 2"),
    ],
)
def test_you_in_a_reply_is_whoever_is_answered_unless_somebody_is_named(text, meaning):
    assert heard(text, addressee=3) == meaning


@pytest.mark.parametrize("lang", catalog().by_code.values(), ids=lambda lang: lang.code)
@pytest.mark.parametrize(
    ("says", "term", "meaning"),
    [
        ("suspect", "role.seer", "suspect 3"),
        ("trust", "role.seer", "trust 3"),
        ("vote", "role.seer", "vote 3"),
        ("am", "role.seer", "am seer"),
        ("saw", "seen.wolf", "saw 3 wolf"),
        ("saw", "seen.not_wolf", "saw 3 not_wolf"),
    ],
)
def test_the_bots_own_wording_is_heard(lang, says, term, meaning):
    parts = {"who": "", "whom": "#3 Cy", "terms": lang.label(term)}
    for key in (f"notice.claim.{says}", f"own.{says}"):
        assert heard(lang.label(key, **parts)) == meaning


def test_a_statement_at_the_end_of_the_longest_message_is_heard():
    assert heard("先听听后面的人怎么说吧。" * 340 + "今天出3") == "vote 3"


SCRAPS = "3 十 一 357 @x 's , . ? if not I am is sus vote you he 我 是 狼 验 查杀 他 \0 \ud800 ٣"
WORDS = [*NAMES, *SCRAPS.split()]


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=40), st.integers(0, 9))
def test_any_text_gives_statements_about_other_seats_of_this_table(words, addressee):
    all_said = vocabulary.talk_reader(SEATS, ROLES).read(" ".join(words), 1, addressee)
    assert len(all_said) <= MOST_STATEMENTS
    assert all(said.about in ((0,) if said.says == "am" else range(2, 10)) for said in all_said)
