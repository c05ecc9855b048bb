import subprocess
import sys

SCRIPT = """
import logging
from tgbot.platform.logs import configure_logging
from tgbot.platform.settings import Settings

configure_logging(Settings(bot_token="1:hunter2", database_url="postgres://me:p%40ss@db/wolf"))
logging.info("calling /bot%s/getMe", "1%3Ahunter2")
logging.getLogger("asyncpg.pool").warning("still no connection")
raise ValueError("1:hunter2, p@ss and p%40ss")
"""


def test_a_log_has_no_secret_and_does_not_repeat_an_outage():
    log = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True).stderr
    assert "calling /bot1%3A***/getMe" in log
    assert "ValueError: 1:***, *** and ***" in log
    assert "hunter2" not in log
    assert "still no connection" not in log
