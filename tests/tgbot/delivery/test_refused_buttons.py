import pytest

from tgbot.platform.delivery.message import Button, OutgoingMessage

ANSWER, LINK = Button("Ann", "1"), Button("Rules", url="https://example.org")


@pytest.mark.parametrize("picture", [None, "seer"])
@pytest.mark.parametrize(
    ("bad", "left"),
    [
        (Button("App", web_app="https://localhost:8443/app/"), ["Ann", "Rules"]),
        (Button("App", web_app="http://example.org/app/"), ["Ann", "Rules"]),
        (Button("Link", url="https://localhost"), ["Ann"]),
        (Button("Long", "x" * 65), []),
    ],
)
async def test_a_refused_button_costs_neither_a_send_nor_an_edit(lite, bad, left, picture):
    def card(text):
        buttons = [[ANSWER, bad], [LINK]]
        return OutgoingMessage(lite.bob.id, text, buttons, slot="card", picture=picture)

    def shown():
        (message,) = lite.bob.private.bot_messages
        return message.text, [button.text for button in message.buttons], bool(message.photo)

    await lite.post(send=[card("Seer")])
    assert shown() == ("Seer", left, bool(picture))
    await lite.post(edit=[card("预言家")])
    assert shown() == ("预言家", left, bool(picture))
