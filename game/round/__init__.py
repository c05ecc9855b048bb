"""The course of a round: the night, the day, its card, its talk and its ballot."""
