"""The lines that check a case. What the table saw is read from the notices, not the state."""

from tests.scenario.cases import CaseFailed


def _expect(what, found, wanted):
    if found != wanted:
        raise CaseFailed(f"{what}: expected {wanted}, found {found}")


def _names(play, seats):
    return sorted(name for name, number in play.names.items() if number in seats)


def _bare(terms):
    return [term.partition(".")[2] for term in terms]


def _shown(play, name):
    seat = play.names[name]
    public = [n for n in play.notices if n.kind == "shown" and n.public and n.who == (seat,)]
    return _bare(public[-1].terms)[0] if public else None


def dead(play, words):
    _expect("dead", _names(play, [death.seat for death in play.game.deaths]), sorted(words))


def role(play, words):
    for name, wanted in (word.split("=") for word in words):
        _expect(f"role of {name}", play.game.role(play.names[name]), wanted)


def shown(play, words):
    for name, wanted in (word.split("=") for word in words):
        _expect(f"shown for {name}", _shown(play, name), wanted)


def hidden(play, words):
    for name in words:
        _expect(f"shown for {name}", _shown(play, name), None)


def saw(play, words):
    seat = play.names[words[0]]
    looks = [n for n in play.notices if n.kind in ("saw", "saw_three") and n.reaches(seat)]
    _expect(f"{words[0]} saw", sorted(_bare(looks[-1].terms)) if looks else [], sorted(words[1:]))


def sheriff(play, words):
    _expect("sheriff", _names(play, [play.game.offices.get("sheriff")]), words)


def answer(play, words):
    said = [n.kind for n in play.notices if n.kind in ("spirit_yes", "spirit_no")]
    _expect("answer", [kind.removeprefix("spirit_") for kind in said[-1:]], words)


def playing(play, words):
    _expect("outcome", play.game.outcome, None)


def winners(play, words):
    if play.game.outcome is None:
        raise CaseFailed("the game has not ended")
    _expect("winners", _names(play, play.game.outcome.winners), sorted(words))


def _heard(play, audience, kind):
    seat = play.names[audience] if audience != "*" else None
    return [n for n in play.notices if n.kind == kind and (n.reaches(seat) if seat else n.public)]


def told(play, words):
    """`told X KIND [ITEM...]`: the latest such notice to X (`*`: the table) names these items."""
    heard = _heard(play, *words[:2])
    if not heard:
        raise CaseFailed(f"{words[0]} was never told {words[1]}")
    if words[2:]:
        named = _names(play, heard[-1].who + heard[-1].whom) + _bare(heard[-1].terms)
        _expect(words[1], sorted(named), sorted(words[2:]))


def untold(play, words):
    _expect(f"told to {words[0]}", _heard(play, *words), [])


CHECKS = {
    check.__name__: check
    for check in (dead, role, shown, hidden, saw, sheriff, answer, playing, winners, told, untold)
}
