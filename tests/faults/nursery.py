"""Forks `werewolf run` processes from one that has already imported the bot.

Importing is most of a start, and a run starts hundreds. Requests and replies are JSON lines.
"""

import gc
import json
import os
import signal
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from babel import localedata

from game import snapshot
from tgbot import pictures
from tgbot.cli import main
from tgbot.language.catalog import catalog


def become_the_bot(environment, log):
    output = os.open(log, os.O_WRONLY | os.O_APPEND)
    os.dup2(output, 1)
    os.dup2(output, 2)
    os.chdir(Path(log).parent)  # away from any .env
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["werewolf", "run"]
    main.main()


def serve():
    """Returns the settings in each child. In the parent it exits once its input ends."""
    children = set()
    for line in sys.stdin:
        match json.loads(line):
            case ["start", environment, log]:
                if not (reply := os.fork()):
                    return environment, log
                children.add(reply)
            case ["poll", pid]:
                ended, status = os.waitpid(pid, os.WNOHANG)
                children.discard(ended)
                reply = os.waitstatus_to_exitcode(status) if ended else None
        print(json.dumps(reply), flush=True)
    for pid in children:
        os.kill(pid, signal.SIGKILL)
        os.waitpid(pid, 0)
    sys.exit()


def warm_up():
    """Loads what each process would otherwise load on first use."""
    catalog()
    localedata.load("en")
    pictures.draw("moon-full")
    for module in ("tgbot.platform.store.sqlite", "tortoise.backends.asyncpg"):
        import_module(module)
    with suppress(snapshot.UnreadableSnapshotError):
        snapshot.loads(json.dumps({"version": snapshot.VERSION, "game": None}))
    gc.freeze()  # or each child's first collection copies every page


if __name__ == "__main__":
    warm_up()
    become_the_bot(*serve())
