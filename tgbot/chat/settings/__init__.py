"""A group's house rules, line-up and times."""
