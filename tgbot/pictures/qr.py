"""An address as a QR code."""

from io import BytesIO

import segno

PREFIX = "qr:"


def png(address: str) -> bytes:
    output = BytesIO()
    segno.make_qr(address).save(output, kind="png", scale=20)
    return output.getvalue()


def svg(address: str) -> str:
    output = BytesIO()
    segno.make_qr(address).save(output, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return output.getvalue().decode()
