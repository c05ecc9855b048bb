from game.model.house_rules import HouseRules
from game.rules.rulebook import CARDS, ROLES
from tgbot.chat.guide.pages import guide
from tgbot.language.catalog import catalog
from tgbot.language.language import plain
from tgbot.session.core.preferences import Preferences
from tgbot.wording import explain, lookup

ENGLISH = catalog().language("en")
MEANINGS = """
guide.play: how to play?, 怎么玩, 怎麼玩; guide.my_role: My Role, 我的身份;
jargon.checked_good: 金水, 金水是什么意思; jargon.saved: 银水, 銀水; jargon.checked_wolf: 查杀;
jargon.fake_claim: 悍跳; jargon.badge_plan: 警徽流; jargon.call_the_vote: 归票;
jargon.power_roles: 神职; jargon.no_kill: 空刀; jargon.cure: 仙丹, 解药; role.defender: 警卫;
role.piper: 派珀; role.elder: 长者; role.seer: what is a seer; card.spiritualism_1: 唯心论;
card.little_rascal: 小流氓; card.backfire: 回火; card.influences: 感染; card.dissatisfaction: 不满;
card.enthusiasm: 热情洋溢; card.gone_hunting: 去打猎; card.great_distrust: 极度不信任;
card.good_manners: 良好的举止; card.heads_or_tails: 正面或反面; card.woodland_gathering: 林地采集;
card.flood: 洪水泛滥; card.seniors_banquet: 老年人午宴; variant.lure: 狼变的诱惑;
card.gloomy_monday: 萧瑟的星期一; card.sunny_sunday: 阳光灿烂的星期天, 陽光燦爛的星期天
"""


def test_rules_knows_table_slang_and_the_names_of_the_chinese_rules():
    for entry in MEANINGS.split(";"):
        term, words = entry.split(":")
        for word in words.split(","):
            assert lookup.named(word) == term.strip(), word
    assert lookup.resembling("") == lookup.resembling("xyzzy") == []


def test_every_role_says_its_side_and_how_it_wins():
    for lang in catalog().by_code.values():
        for name, role in ROLES.items():
            text = plain(guide.entry(lang, f"role.{name}", Preferences(), slow=True).html)
            assert lang.label("aim", side=lang(f"side.{role.camp}"), aim="").strip() in text
    by_side = HouseRules().with_values(win="side")
    assert "all the plain Villagers" in explain.aim(ENGLISH, "wolf_king", by_side)
    assert "as many wolves as others" in explain.aim(ENGLISH, "werewolf", HouseRules())
    assert "Side: Wolves" in plain(explain.aim(ENGLISH, "wild_child", HouseRules(), "wolves"))


def test_a_card_about_men_women_or_age_says_that_it_means_costumes():
    for card in CARDS:
        text = explain.explanation(ENGLISH, f"card.{card}", HouseRules())
        about = {"men", "women", "older", "younger", "youngest"} & set(text.lower().split())
        assert ("costumes" in text) == bool(about or card.startswith("spiritualism")), card
