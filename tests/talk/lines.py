"""How many labelled statements the reader finds, and how many of its findings are labelled."""

from collections import Counter, defaultdict

from game.mechanics.statements import SEEN_NOT_WOLF, SEEN_WOLF
from game.rules.rulebook import ROLES
from tgbot.language import vocabulary

CLAIMS_THE_SEER = ("am", None, "seer")


def read(names, speaker, text):
    reader = vocabulary.talk_reader(tuple(enumerate(names, 1)), frozenset(ROLES))
    return reader.read(text, speaker)


def as_act(said):
    """The labels know no questions, and call anybody who pleads innocent a villager."""
    role = said.term.partition(".")[2] or None
    if said.says == "am" and said.term == SEEN_NOT_WOLF:
        role = "villager"
    elif said.says == "saw":
        role = "wolf" if said.term in (SEEN_WOLF, "role.werewolf") else "not_wolf"
    return said.says, said.about or None, role


def compare(item):
    """The acts that were found, and those that are labelled."""
    all_said = read(item["names"], item["speaker"], item["text"])
    found = {as_act(said) for said in all_said if said.says != "ask"}
    labelled = {(act["says"], act.get("about"), act.get("role")) for act in item["acts"]}
    if CLAIMS_THE_SEER not in labelled and any(says == "saw" for says, _, _ in labelled):
        found.discard(CLAIMS_THE_SEER)
    return found, labelled


def measure(items):
    counts = defaultdict(Counter)
    for item in items:
        if not item.get("unsure"):
            found, labelled = compare(item)
            counts[item["source"]].update(
                acts=len(labelled), found=len(found), right=len(found & labelled)
            )
    for source, count in counts.items():
        yield {
            "source": source,
            "recall": round(count["right"] / max(count["acts"], 1), 3),
            "precision": round(count["right"] / max(count["found"], 1), 3),
            **count,
        }
