"""What many rules share: powers, deaths, offices, votes and victory."""
