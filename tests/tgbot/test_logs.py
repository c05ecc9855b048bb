import subprocess
import sys

SCRIPT = """
import logging
from tgbot.logs import configure_logging
from tgbot.settings import Settings

configure_logging(Settings(bot_token="1:hunter2", database_url="postgres://me:p%40ss@db/wolf"))
logging.info("calling /bot%s/getMe", "1%3Ahunter2")
raise ValueError("1:hunter2, p@ss and p%40ss")
"""


def test_secrets_reach_neither_a_log_line_nor_a_traceback():
    log = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True).stderr
    assert "calling /bot1%3A***/getMe" in log
    assert "ValueError: 1:***, *** and ***" in log
    assert "hunter2" not in log
