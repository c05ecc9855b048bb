"""Reads variables from the environment and from `.env`, as people write them.

python-dotenv's own loader passes over a line that it cannot read, and puts nothing in place of an
unknown `${NAME}`. Either would quietly start the bot on another database, so both are refused.
"""

import io
import logging
import os
import re
from collections.abc import Collection, Mapping
from pathlib import Path

from dotenv.parser import parse_stream

from tgbot.errors import StartupError

log = logging.getLogger(__name__)

# The ways of Windows: `set "A=b"`, `set A=b` and `$env:A=b`.
_QUOTED_SET = re.compile(r'^[ \t]*set[ \t]+"(\w+=.*)"[ \t]*$', re.IGNORECASE | re.MULTILINE)
_PREFIX = re.compile(r"^[ \t]*(?:(?:set|export)[ \t]+|\$env:)(?=\w)", re.IGNORECASE | re.MULTILINE)
_REFERENCE = re.compile(r"\$\{(?P<name>\w+)(?::-(?P<default>[^}]*))?\}")
# Only in a path, since a password may hold either.
_BARE_REFERENCE = re.compile(r"\$([A-Za-z_]\w*)|%([A-Za-z_]\w*)%")
_SQLITE = re.compile(r"sqlite[^:]*://(.*)", re.IGNORECASE)
_NOT_UTF_8 = "{} is not UTF-8 text. Save it again with the encoding UTF-8."


def read(names: Collection[str], env_file: Path) -> dict[str, str]:
    """The values of those lower-case names. The environment wins, unless its value is empty."""
    variables: dict[str, str] = {}
    for source in (_read_file(env_file, names), os.environ):
        for name, raw in source.items():
            if value := raw.strip().strip("\"'“”‘’").strip():
                variables[name.lower()] = value
    return {name: _expand(name, variables) for name in names if name in variables}


def _expand(name: str, variables: Mapping[str, str]) -> str:
    def look_up(reference: re.Match[str]) -> str:
        value = variables.get(reference["name"].lower(), reference["default"])
        if value is None or _REFERENCE.search(value):
            raise StartupError(
                f"{name.upper()} refers to a variable that has no plain value. Write the value out."
            )
        return str(value)

    value = variables[name]
    if (sqlite := _SQLITE.fullmatch(value)) and re.search(r"[$%]", value):
        if Path(sqlite[1]).expanduser().is_file():  # its games must not be left behind
            log.warning("Taking %s literally, since there is a file at %s", name.upper(), sqlite[1])
            return value
        value = _BARE_REFERENCE.sub(lambda bare: f"${{{bare[1] or bare[2]}}}", value)
    return _REFERENCE.sub(look_up, value)


def _read_file(path: Path, names: Collection[str]) -> dict[str, str]:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except (FileNotFoundError, IsADirectoryError):  # .env is also a common name for a virtualenv
        return {}
    except OSError as error:
        raise StartupError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise StartupError(_NOT_UTF_8.format(path)) from None
    if "\0" in text:  # no variable can hold one, and a name with one would be passed over
        raise StartupError(_NOT_UTF_8.format(path))
    text = _PREFIX.sub("", _QUOTED_SET.sub(r"\1", text))
    values = {}
    for binding in parse_stream(io.StringIO(text)):
        line = binding.original.string.strip()
        # Whatever stands before the value: a name, and any keyword or stray mark.
        head = re.split(r"[=#]", line, maxsplit=1)[0]
        meant = [word for word in re.findall(r"\w+", head, re.ASCII) if word.lower() in names]
        if meant and (binding.key != meant[0] or binding.value is None):
            raise StartupError(f"In {path}, write {meant[0].upper()}=value, and close any quotes.")
        if binding.key and binding.value is not None:
            values[binding.key] = binding.value
    return values
