import ssl
import subprocess

import pytest

from tests.tgbot.runtime.relay import relayed
from tgbot.errors import StartupError
from tgbot.platform.store.database import Database
from tgbot.platform.store.location import locate


def certificate(path, name):
    subprocess.run(
        [
            *("openssl", "req", "-x509", "-nodes", "-subj", "/CN=test", "-addext", name),
            *("-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1"),
            *("-keyout", path.with_suffix(".key"), "-out", path),
        ],
        check=True,
        capture_output=True,
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(path, path.with_suffix(".key"))
    return context


async def opens(url):
    try:
        async with Database(url) as database:
            return await database.ping()
    except StartupError as refusal:
        assert f"Cannot open {locate(url)}" in str(refusal)
        return False


@pytest.mark.parametrize(("mode", "encrypted"), [("require", True), ("disable", False)])
async def test_sslmode_decides_whether_connections_are_encrypted(
    postgres_url, tmp_path, mode, encrypted
):
    tls = certificate(tmp_path / "server.pem", "subjectAltName=IP:127.0.0.1")
    async with relayed(postgres_url, tls) as relay:
        assert await opens(f"{relay.url}?sslmode={mode}")
        assert set(relay.encrypted) == {encrypted}


async def test_a_server_without_tls_is_refused_when_it_is_required(postgres_url):
    async with relayed(postgres_url) as relay:
        assert not await opens(f"{relay.url}?sslmode=require")
        assert relay.encrypted == []


async def test_verifying_modes_check_the_certificate_and_then_its_name(postgres_url, tmp_path):
    own, other = tmp_path / "own.pem", tmp_path / "other.pem"
    tls = certificate(own, "subjectAltName=DNS:elsewhere.invalid")
    certificate(other, "subjectAltName=IP:127.0.0.1")
    async with relayed(postgres_url, tls) as relay:
        assert await opens(f"{relay.url}?sslmode=verify-ca&sslrootcert={own}")
        assert not await opens(f"{relay.url}?sslmode=verify-ca&sslrootcert={other}")
        assert not await opens(f"{relay.url}?sslmode=verify-full&sslrootcert={own}")
