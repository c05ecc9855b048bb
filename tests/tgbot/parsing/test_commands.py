import pytest

from tgbot.language.parsing.commands import parse_command


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (" ／ＲＯＬＥＳ　３狼", ("roles", "", "3狼")),
        ("/roles3狼1预", ("roles", "", "3狼1预")),
        ("/Extend30m@Wolf_Bot", ("extend", "wolf_bot", "30m")),
        ("/begin20:00", ("begin", "", "20:00")),
        ("/cancel1", ("cancel1", "", "")),
        ("/vote1@reminder_bot now", ("vote", "reminder_bot", "1 now")),
        ("/3", None),
    ],
)
def test_commands_as_people_type_them(typed, read):
    assert parse_command(typed, exact={"cancel"}) == read
