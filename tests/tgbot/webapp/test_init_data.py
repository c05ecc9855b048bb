"""The signing here follows Telegram's description, and shares no code with the check."""

import hashlib
import hmac
from urllib.parse import urlencode

import pytest

from tgbot.webapp.init_data import MAX_AGE, ExpiredError, InitDataError, Signer, Verifier

TOKEN, NOW = "42:secret", 1_800_000_000
USER = '{"id":7,"first_name":"小明 + \\"Bo\\" & co","language_code":"zh-hans"}'


def signed(token=TOKEN, **changes):
    fields = {"user": USER, "auth_date": NOW, "signature": "c2ln", "start_param": ""} | changes
    fields = {key: value for key, value in fields.items() if value is not None}
    text = "\n".join(f"{key}={fields[key]}" for key in sorted(fields))
    key = hmac.new(b"WebAppData", token.encode(), hashlib.sha256).digest()
    return urlencode(fields | {"hash": hmac.new(key, text.encode(), hashlib.sha256).hexdigest()})


def check(header):
    return Verifier(TOKEN).signer(header, NOW)


@pytest.mark.parametrize("age", [0, MAX_AGE, -60])
def test_signed_data_names_its_user(age):
    assert check(f"tma {signed(auth_date=NOW - age)}") == Signer(7, "zh-hans")


@pytest.mark.parametrize("age", [MAX_AGE + 1, -3600])
def test_data_from_another_time_has_expired(age):
    with pytest.raises(ExpiredError):
        check(f"tma {signed(auth_date=NOW - age)}")


FORGERIES = {
    "nothing": "",
    "no data": "tma ",
    "another scheme": f"Bearer {signed()}",
    "another bot": f"tma {signed('43:other')}",
    "another user": f"tma {signed().replace('%3A7', '%3A8')}",
    "a later date": f"tma {signed(auth_date=1).replace('auth_date=1', f'auth_date={NOW}')}",
    "a second user in front": f"tma {urlencode({'user': '{}'})}&{signed()}",
    "a field added": f"tma {signed()}&chat_type=group",
    "no hash": f"tma {signed().partition('&hash')[0]}",
    "a hash that is not ASCII": f"tma {signed().partition('&hash')[0]}&hash=é",
    "bytes that are no text": f"tma {signed()}&x=%ff",
    "half a character": "tma hash=\udc80&user=\udc80",
    "no user": f"tma {signed(user=None)}",
    "no date": f"tma {signed(auth_date=None)}",
    "a user that is no object": f"tma {signed(user='7')}",
    "an id beyond any column": "tma " + signed(user=f'{{"id":{2**63}}}'),
}


@pytest.mark.parametrize("name", FORGERIES)
def test_it_refuses(name):
    with pytest.raises(InitDataError) as refused:
        check(FORGERIES[name])
    assert not isinstance(refused.value, ExpiredError)


def test_data_that_was_good_once_still_expires():
    verifier, header = Verifier(TOKEN), f"tma {signed()}"
    assert verifier.signer(header, NOW).id == 7
    with pytest.raises(ExpiredError):
        verifier.signer(header, NOW + MAX_AGE + 1)
