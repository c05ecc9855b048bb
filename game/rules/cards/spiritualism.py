"""Five cards, each with four questions that the spirit of the first bite victim answers truly."""

from collections.abc import Callable
from typing import NamedTuple

from game.kernel.asking import Asking
from game.model.questions import FIRST_WORD, Answers, Phase, Picks, Question, Window, one_of
from game.model.state import Game
from game.round.deck import Card
from game.rules.customs.sheriff import SHERIFF


class Riddle(NamedTuple):
    # Given the game and the seats concerned: those that the medium named, or else the medium.
    truth: Callable[[Game, Picks], bool]
    names: int = 0


def _a_wolf_wears(item: str) -> Riddle:
    return Riddle(lambda game, _: any(item in game.seats[w].costume.wears for w in game.wolves))


def _wolves_are(how_many: Callable[[list[bool]], bool], *, women: bool) -> Riddle:
    return Riddle(
        lambda game, _: how_many([game.seats[w].costume.woman == women for w in game.wolves])
    )


def _seat_is(such: Callable[[Game, int], bool], names: int = 0) -> Riddle:
    return Riddle(lambda game, seats: such(game, seats[0]), names)


def _sheriff_is(such: Callable[[Game, int], bool]) -> Riddle:
    return Riddle(lambda game, _: SHERIFF in game.offices and such(game, game.offices[SHERIFF]))


def _wolf_next_door(game: Game, seats: Picks) -> bool:
    return any(game.is_wolf(seat) for seat in game.neighbours(seats[0]))


def _same_camp(game: Game, seats: Picks) -> bool:
    return len({game.camp(seat) for seat in seats}) == 1


def _witch_is_a_man(game: Game, _: Picks) -> bool:
    return any(not game.seats[seat].costume.woman for seat in game.with_role("witch"))


RIDDLES = {
    "spiritualism_1": (
        Riddle(lambda game, _: game.memory.count("wolves_seen") > 0),
        Riddle(_wolf_next_door),
        _a_wolf_wears("jewellery"),
        _seat_is(Game.is_wolf),
    ),
    "spiritualism_2": (
        Riddle(_same_camp, names=2),
        _a_wolf_wears("glasses"),
        Riddle(_witch_is_a_man),
        _sheriff_is(Game.is_plain),
    ),
    "spiritualism_3": (
        _a_wolf_wears("jeans"),
        _a_wolf_wears("black_coat"),
        _wolves_are(all, women=False),
        _wolves_are(all, women=True),
    ),
    "spiritualism_4": (
        _seat_is(Game.is_plain),
        _sheriff_is(Game.is_wolf),
        _a_wolf_wears("local"),
        _a_wolf_wears("smokes"),
    ),
    "spiritualism_5": (
        _wolves_are(any, women=False),
        _wolves_are(any, women=True),
        Riddle(_wolf_next_door, names=1),
        _seat_is(Game.is_plain, names=1),
    ),
}


class Spiritualism(Card):
    def playable(self, game: Game) -> bool:
        return bool(game.bite_victims)

    def drawn(self, game: Game) -> None:
        game.push(Seance(self.id, game.after_last_dead()[0]))


for _card in RIDDLES:
    type(_card, (Spiritualism,), {"id": _card})


class Seance(Asking, frozen=True, tag="seance"):
    revises = True

    card: str
    medium: int

    def open(self, game: Game) -> Phase:
        riddles = RIDDLES[self.card]
        words = [f"riddle.{self.card}.{number}" for number in range(1, len(riddles) + 1)]
        questions = [one_of("ask", self.medium, words)]
        chosen = game.phase.question(self.medium, "ask") if game.phase else None
        if chosen and chosen.answer and (names := riddles[chosen.answer[0] - FIRST_WORD].names):
            everyone = tuple(game.living)
            questions.append(
                Question("about", self.medium, everyone, least=names, most=names, may_pass=False)
            )
        return Phase("seance", Window.SOLO, questions, who=(self.medium,))

    def close(self, game: Game, answers: Answers) -> None:
        chosen, word = answers.target("ask"), answers.word("ask")
        named = answers.picks("about").get(self.medium, ())
        if not chosen or not word or (answers.asked("about") and not named):
            game.announce("seance_silent", [self.medium])
            return
        truth = RIDDLES[self.card][chosen - FIRST_WORD].truth(game, named or (self.medium,))
        game.announce("seance_asked", [self.medium], named, [word])
        game.announce("spirit_yes" if truth else "spirit_no", game.bite_victims[:1])
