"""Who holds each seat: absence, leaving and substitutes."""
