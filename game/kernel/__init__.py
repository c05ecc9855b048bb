"""How rules plug in: `Rule` and its hooks, and the steps that stop the game to ask."""
