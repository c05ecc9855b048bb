"""A way to PostgreSQL that a test can cut, and that can speak TLS for a server that does not."""

import asyncio
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

_ASKS_FOR_TLS = bytes.fromhex("0000000804d2162f")


class Relay:
    def __init__(self, database_url, tls):
        self.url = None
        self.open = True
        self.encrypted = []  # for each connection that got through
        self._database, self._tls = urlsplit(database_url), tls
        self._writers = []

    def cut(self):
        self.open = False
        for writer in self._writers:
            writer.transport.abort()

    async def serve(self, reader, writer):
        self._writers.append(writer)
        with suppress(OSError, EOFError):
            if self.open:
                await self._connect(reader, writer)
        writer.close()

    async def _connect(self, reader, writer):
        opening, encrypted = await reader.readexactly(8), False
        if opening == _ASKS_FOR_TLS:
            encrypted = bool(self._tls)
            writer.write(b"S" if encrypted else b"N")
            if encrypted:
                await writer.start_tls(self._tls)
            opening = await reader.readexactly(8)
        self.encrypted.append(encrypted)
        where = self._database.hostname, self._database.port or 5432
        answers, server = await asyncio.open_connection(*where)
        self._writers.append(server)
        server.write(opening)
        await asyncio.gather(_pipe(reader, server), _pipe(answers, writer))


async def _pipe(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


@asynccontextmanager
async def relayed(database_url, tls=None):
    relay, parts = Relay(database_url, tls), urlsplit(database_url)
    async with await asyncio.start_server(relay.serve, "127.0.0.1", 0) as server:
        user, at, _ = parts.netloc.rpartition("@")
        netloc = f"{user}{at}127.0.0.1:{server.sockets[0].getsockname()[1]}"
        relay.url = parts._replace(netloc=netloc, query="").geturl()
        try:
            yield relay
        finally:
            relay.cut()
            await asyncio.sleep(0)
