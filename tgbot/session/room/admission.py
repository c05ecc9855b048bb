"""The code on the host's screen. Whoever scans it is in the room, and need not be in the group."""

from hmac import compare_digest
from secrets import token_hex

from tgbot.session.core.parts import Part
from tgbot.session.core.table import Table


class Admission(Part):
    key = "admission"

    code: str = ""


def open_doors(table: Table) -> None:
    Admission.of(table).code = token_hex(6)


def admits(table: Table, code: str) -> bool:
    return bool(code) and compare_digest(code.encode(), Admission.of(table).code.encode())
