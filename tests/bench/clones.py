"""Many open games in little time: a specimen's rows and chats, copied for other people."""

import re
import sqlite3
import time
from collections import defaultdict
from contextlib import closing
from dataclasses import replace

import asyncpg

from tests.bench.specimens import presses_for
from tgbot.chat.core.pages.buttons import Action, read_press
from tgbot.repository import saved
from tgbot.session.core import table as core_table
from tgbot.session.seating.absence import Seating
from tgbot.session.timing.reminders import Reminder

_KEYED_BY_ID = ("game", "person", "chat_group")  # the other tables number their own rows


class Clone:
    def __init__(self, world, specimen, game_id):
        self.id, self.game, self._specimen = game_id, specimen.game, specimen
        self.people = [
            world.add_user(each.name, each.language_code, started=True) for each in specimen.people
        ]
        self.group = world.add_group("Village", self.people, bot_rights=specimen.group.bot_rights)
        originals = [specimen.group, *(person.private for person in specimen.people)]
        self._chats = dict(zip(originals, self.chats, strict=True))
        self._keyboards = {}

    @property
    def chats(self):
        return [self.group, *(person.private for person in self.people)]

    def furnish(self):
        """Copies the messages that the bot can edit. Only a game that is played on needs them."""
        slots = {(row["chat_id"], row["message_id"]) for row in self._specimen.rows["slot"]}
        for original, chat in self._chats.items():
            for message in [m for m in original.by_id.values() if (original.id, m.id) in slots]:
                keyboard = tuple(tuple(map(self._button, row)) for row in message.keyboard)
                copy = replace(message, chat=chat, keyboard=keyboard, time=time.time())
                chat.by_id[message.id] = copy
                while chat.next_message_id() < message.id:
                    pass
                if keyboard:
                    self._keyboards[chat] = copy

    def answer(self, question, picks):
        """Presses one button after another, in the group or in private."""
        person = self.people[question.seat - 1]
        message = self._keyboards[self.group if question.public else person.private]
        for data in presses_for(self.id, self.game.phase, question, picks):
            yield person.press_data(message, data)

    def rows(self, deadline):
        """By table. Without a deadline, the window opens now."""
        ids = {original.id: chat.id for original, chat in self._chats.items()}
        rows = self._specimen.rows
        (game,) = rows["game"]
        stored = saved.loads(game["state"])
        table = stored.table
        shift = deadline - table.deadline if deadline else time.time() - table.window.opened
        _shift(table.window, shift, "opened")
        _shift(table.window.fairness, shift, "since", "latest", "closes", "announced")
        table.host_id = ids[table.host_id]
        Seating.of(table).saw_secrets = [
            core_table.digest(self.id, person.id) for person in self.people
        ]
        for player in table.players:
            player.user_id = ids[player.user_id]
            _shift(Reminder.of(player), shift, "due")
        mine = {"game_id": self.id}
        own = {"id": self.id, "chat_id": self.group.id, "state": saved.dumps(stored)}
        return {
            "game": [game | own | {"wake_at": game["wake_at"] + shift}],
            "delivered": [mine | {"at": table.window.opened}],
            "journal": [row | mine for row in rows["journal"]],
            "attendance": [r | mine | {"user_id": ids[r["user_id"]]} for r in rows["attendance"]],
            "person": [row | {"id": ids[row["id"]]} for row in rows["person"]],
            "chat_group": [
                row | {"id": self.group.id, "host_id": table.host_id} for row in rows["chat_group"]
            ],
            "slot": [
                row | mine | {"chat_id": ids[row["chat_id"]], "name": self._slot(row["name"])}
                for row in rows["slot"]
            ],
        }

    def _slot(self, name):
        return re.sub(r"^\d+:", f"{self.id}:", name)

    def _button(self, button):
        if read_press(button.data or "")[0] != Action.ANSWER:
            return button
        version, action, _, *rest = button.data.split(":")
        return replace(button, data=":".join([version, action, str(self.id), *rest]))


def _shift(record, seconds, *moments):
    for name in moments:
        if moment := getattr(record, name):
            setattr(record, name, moment + seconds)


async def populate(rig, specimens, deadline=None):
    """Stores one clone of each specimen in the list, and returns the clones."""
    first = await rig.number("SELECT count(*) + 1 FROM game")
    clones = [Clone(rig.world, each, number) for number, each in enumerate(specimens, first)]
    columns, records = {}, defaultdict(list)
    for clone in clones:
        for table, rows in clone.rows(deadline).items():
            names = columns.setdefault(
                table, [name for name in rows[0] if name != "id" or table in _KEYED_BY_ID]
            )
            records[table] += [tuple(map(row.get, names)) for row in rows]
    store = _store_in_sqlite if rig.setup.database == "sqlite" else _store_in_postgres
    await store(rig.database_url, columns, records)
    return clones


async def _store_in_sqlite(url, columns, records):
    with closing(sqlite3.connect(url.removeprefix("sqlite://"))) as connection, connection:
        for table, names in columns.items():
            marks = ",".join("?" * len(names))
            sql = f"INSERT INTO {table} ({','.join(names)}) VALUES ({marks})"
            connection.executemany(sql, records[table])


async def _store_in_postgres(url, columns, records):
    connection = await asyncpg.connect(url)
    try:
        async with connection.transaction():
            for table, names in columns.items():
                await connection.copy_records_to_table(table, records=records[table], columns=names)
        # What a server would have done long ago for games that came one by one.
        await connection.execute("VACUUM ANALYZE")
        await connection.execute("CHECKPOINT")
    finally:
        await connection.close()
