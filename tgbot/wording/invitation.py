"""The address in a room's QR code."""

KIND = "room"


def address(bot: str, game_id: int, code: str) -> str:
    return f"https://t.me/{bot}?start={KIND}_{game_id}_{code}"
