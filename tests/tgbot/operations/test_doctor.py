import pytest

from tgbot.cli import doctor
from tgbot.platform.settings import Settings
from tgbot.platform.store.sql import query
from tgbot.sandbox import World, serve


async def examine(settings):
    return {each.subject: f"{each.verdict} {each.text}" for each in await doctor.examine(settings)}


async def test_a_running_bot_is_found_healthy_and_left_alone(any_village):
    world = any_village.world
    world.privacy_mode = False
    before = len(world.calls)
    found = await examine(any_village.settings)
    assert [text.split()[0] for text in found.values()] == ["ok"] * 5
    assert found["database"].endswith("is up to date.")
    assert [call.method for call in world.calls[before:]] == ["getMe", "getWebhookInfo"]


async def test_a_database_from_a_newer_release_fails(any_village):
    future = "UPDATE tortoise_migrations SET name = '9' || name"
    await any_village.runtime.database.transact(lambda: query(future))
    found = await examine(any_village.settings)
    assert found["database"].startswith("FAIL")
    assert "newer release" in found["database"]


async def test_a_rejected_token_does_not_stop_the_other_checks(tmp_path, sqlite_url, monkeypatch):
    monkeypatch.setenv("DYNO", "web.1")
    # The temporary folder may be a mount, which would pass for a persistent volume.
    monkeypatch.setattr("pathlib.Path.is_mount", lambda _: False)
    async with serve(World()) as url:
        settings = Settings(bot_token="1:hunter2", bot_api_url=url, database_url=sqlite_url)
        found = await examine(settings)
    assert found["token"].startswith("FAIL BOT_TOKEN was rejected")
    assert found["database"].startswith("warn Heroku wipes")
    assert "hunter2" not in str(found)
    assert list(tmp_path.iterdir()) == []


async def test_a_webhook_that_is_stray_or_failing(sqlite_url):
    world = World()
    async with serve(world) as url:
        hook = f"{url}/hunter2"
        given = {"bot_token": world.token, "bot_api_url": url, "database_url": sqlite_url}
        polling, hooked = Settings(**given), Settings(**given, webhook_url=hook)
        assert (await examine(hooked))["webhook"].startswith("warn No webhook is set")

        world.webhook.start(hook, "", 1)
        assert (await examine(hooked))["webhook"].startswith("ok Updates go to 127.0.0.1.")
        assert (await examine(polling))["webhook"].endswith("will remove it and poll.")

        ann = world.add_user("Ann")
        ann.say(ann.private, "/start")
        await world.until(lambda: "last_error_message" in world.webhook.info())
        assert (await examine(hooked))["webhook"] == (
            "FAIL Updates do not reach 127.0.0.1: Wrong response from the webhook: 404 Not Found. "
            "Updates waiting: 1."
        )


@pytest.mark.parametrize(
    ("french", "verdict", "text"),
    [
        ('msgid "a"\nmsgstr "à"', "ok", "Complete: en, fr."),
        ('msgid "a"\nmsgstr ""', "warn", "fr lacks 1"),
        ("<<<<<<< HEAD", "FAIL", "fr.po"),
    ],
)
def test_catalogs(tmp_path, french, verdict, text):
    (tmp_path / "en.po").write_text('msgid "a"\nmsgstr "A"')
    (tmp_path / "fr.po").write_text(french, encoding="utf-8")
    finding = doctor.catalogs(tmp_path)
    assert finding.verdict == verdict
    assert text in finding.text
