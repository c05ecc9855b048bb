"""Every role, event card, variant and custom, one file each. The core names none of them."""
