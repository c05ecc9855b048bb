"""The colours that every picture shares."""

INK = "#14132b"
NIGHT = "#0d1130"
DUSK = "#2b3568"
IVORY = "#fbf3dc"
LINEN = "#d9cdb4"
SILVER = "#cdd3e6"
STEEL = "#929cbd"
SLATE = "#59628a"
GOLD = "#f5c451"
BRASS = "#cf922f"
RED = "#e5484d"
WINE = "#ad2b3f"
GREEN = "#6fd68a"
WOOD = "#b9773f"
BARK = "#7d4a2a"
SKIN = "#f8d3ac"
BLUSH = "#f09c8a"
DENIM = "#2f74d8"


def mix(colour: str, other: str, share: float) -> str:
    """`colour` moved `share` of the way towards `other`."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()
