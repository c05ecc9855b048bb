"""The settings' pages and typed line-ups, with every role and board."""

from collections import Counter

import pytest

from game.lineups import BOARDS
from game.rules.rulebook import ROLES
from tgbot.chat.settings.pages.settings import SettingsMenu
from tgbot.errors import Refusal
from tgbot.language.catalog import catalog
from tgbot.language.parsing.names import columns
from tgbot.session.core.pace import Pace
from tgbot.session.core.preferences import SWITCHES, Preferences
from tgbot.session.hosting.draft import Draft
from tgbot.wording.typed_lineup import read_lineup


def draft_for(players):
    return Draft(Preferences(), Pace.DAY, players, now=0)


def test_every_role_board_and_switch_has_a_button_that_a_phone_can_show_in_two_languages():
    menu = SettingsMenu(catalog().languages(["en", "zh_Hant"]), Preferences(), Pace.LONG, 12)
    offered = set()
    for name, draw in menu.pages.items():
        rows = draw().buttons
        assert sum(map(len, rows)) <= 40
        offered |= {tuple(button.data.split(":")[2:4]) for row in rows for button in row}
        assert all(len(button.data.encode()) <= 64 for row in rows for button in row)
        if name.startswith(("group.", "boards")):
            assert all(columns(b.text) <= 23 for row in rows if row[1:] for b in row)
    assert {("role", role) for role in ROLES.keys() - {"villager"}} <= offered
    assert {("setup", board) for board in BOARDS} <= offered
    assert SWITCHES.keys() <= {values[0] for values in offered}


def test_every_name_of_every_role_and_board_is_read_as_itself():
    for lang in catalog().by_code.values():
        for role in ROLES.values():
            names = lang.names(f"role.{role.id}")
            typed = read_lineup(", ".join(["0 werewolves", *names]))
            assert +Counter(typed.counts) == {role.id: len(names)}, names
        for board in BOARDS:
            for name in lang.names(f"board.{board}"):
                assert read_lineup(name).counts == BOARDS[board], name


@pytest.mark.parametrize(
    ("typed", "players", "cast"),
    [
        ("狼王 预言家 两姐妹", 12, {"werewolf": 3, "wolf_king": 1, "seer": 1, "sister": 2}),
        ("gargoyle, brothers", 6, {"werewolf": 1, "gargoyle": 1, "brother": 3}),
        ("白狼王 狼美人 5民", 7, {"white_wolf_king": 1, "wolf_beauty": 1}),
    ],
)
def test_special_wolves_count_towards_the_pack(typed, players, cast):
    draft = draft_for(players)
    draft.set_lineup(read_lineup(typed).counts)
    assert Counter(c for c in draft.preferences.cards(players) if c != "villager") == cast


def test_a_board_s_bare_list_of_roles_fits_a_smaller_table():
    draft, typed = draft_for(9), read_lineup("預女獵白")
    draft.set_preset("langrensha")
    draft.set_board(typed.board, any_size=typed.any_size)
    assert [draft.preferences.cards(n).count("werewolf") for n in (9, 12)] == [3, 4]
    assert not read_lineup("12人 标准局").any_size


def test_a_tap_swaps_a_card_of_a_board_and_keeps_its_size():
    draft = draft_for(0)
    draft.set_board("with_idiot")
    for role in ("wolf_king", "sister"):
        draft.set_role(role, 1)
    cards = Counter(draft.preferences.planned_cards(0))
    assert (cards.total(), cards["werewolf"], cards["sister"], cards["villager"]) == (12, 3, 2, 2)
    with pytest.raises(Refusal, match="repeated"):
        draft.set_role("seer", 2)
