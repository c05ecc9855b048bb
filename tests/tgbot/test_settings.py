import os

import pytest

from tgbot.errors import StartupError
from tgbot.platform.settings import Settings, load_settings


@pytest.fixture
def env_file(tmp_path, monkeypatch):
    for name in list(os.environ):
        if name.lower() in Settings.model_fields:
            monkeypatch.delenv(name)
    return tmp_path / ".env"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_env_files_as_people_save_them(env_file, encoding):
    text = 'export bot_token = " 1:abc "\r\n# 狼人\r\nDATABASE_URL=\r\nPort=“80” # web\r\nX=1\r\n'
    env_file.write_bytes(text.encode(encoding))
    assert load_settings(env_file) == Settings(bot_token="1:abc", port=80)


@pytest.mark.parametrize(
    ("encoding", "name"), [("utf-16", "w"), ("utf-16-le", "w"), ("utf-16-be", "w"), ("gbk", "狼人")]
)
def test_another_encoding_is_refused_rather_than_misread(env_file, encoding, name):
    env_file.write_text(f"DATABASE_URL=sqlite:///srv/{name}.db\n", encoding=encoding)
    with pytest.raises(StartupError, match=r"\.env is not UTF-8 text\. Save it"):
        load_settings(env_file)


def test_the_environment_wins_unless_it_is_empty(env_file, monkeypatch):
    env_file.write_text("BOT_TOKEN=1:file\nPORT=80")
    monkeypatch.setenv("BOT_TOKEN", "")
    monkeypatch.setenv("PORT", "81")
    assert load_settings(env_file) == Settings(bot_token="1:file", port=81)
    assert Settings().port is None


@pytest.mark.parametrize(
    "line",
    [
        "BOT_TOKEN=hunter2",
        "PORT=hunter2",
        'DATABASE_URL="sqlite://hunter2',
        "HTTPS_PROXY=socks5://a:hunter2@127.0.0.1:1080",
        "WEBAPP_URL=http://example.org/hunter2",
        "TRANSLATE_KEY=Bearer hunter2",
        "BOT_SPEED=0",
        "BOT_SPEED=10",
        "WEBHOOK_URL=example.org/hunter2",
        "WEBHOOK_SECRET=hunter2!",
    ],
)
def test_a_bad_value_is_named_and_not_repeated(env_file, line):
    env_file.write_text(line)
    with pytest.raises(StartupError, match=line.partition("=")[0]) as refusal:
        load_settings(env_file)
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize("sign", [": ", " ", "＝", "："])
def test_a_setting_without_its_equals_sign_is_not_passed_over(env_file, sign):
    env_file.write_text(f"some note\n\nDATABASE_URL{sign}postgres://db/x?a=b", encoding="utf-8")
    with pytest.raises(StartupError, match="write DATABASE_URL=value"):
        load_settings(env_file)


@pytest.mark.parametrize(
    "line",
    [
        "set DATABASE_URL=sqlite://${DATA}/w.db",
        'SET "database_url=sqlite://%DATA%/w.db"',
        '$env:DATABASE_URL = "sqlite://$DATA/w.db"',
        "FOLDER=/srv\nDATABASE_URL=sqlite://${FOLDER}/${UNSET_NAME:-w.db}",
    ],
)
def test_prefixes_and_references_mean_what_they_do_in_a_shell(env_file, monkeypatch, line):
    monkeypatch.setenv("DATA", "/srv")
    env_file.write_text(line)
    assert load_settings(env_file).database_url == "sqlite:///srv/w.db"


@pytest.mark.parametrize(
    "line", ["DATABASE_URL=sqlite://${UNSET_NAME}/w.db", "setx DATABASE_URL x", "- DATABASE_URL=x"]
)
def test_a_line_that_would_pick_another_database_is_refused(env_file, line):
    env_file.write_text(line)
    with pytest.raises(StartupError, match="DATABASE_URL"):
        load_settings(env_file)


def test_a_password_and_an_existing_file_keep_their_dollar_signs(env_file, monkeypatch):
    monkeypatch.chdir(env_file.parent)
    (env_file.parent / "${HOME}.db").touch()
    for url in ("postgres://ann:$HOME%41b%42@db/x", "sqlite://${HOME}.db"):
        env_file.write_text(f"DATABASE_URL={url}")
        assert load_settings(env_file).database_url == url


def test_the_proxy_serves_https_except_where_it_is_told_not_to(env_file):
    env_file.write_text("https_proxy=127.0.0.1:7890\nNO_PROXY=localhost,.lan")
    urls = ("https://example.org", "https://models.lan:8443/v1", "http://example.org")
    proxies = map(load_settings(env_file).proxy_for, urls)
    assert list(proxies) == ["http://127.0.0.1:7890", None, None]
