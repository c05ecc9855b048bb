from tgbot.chat.core.feature import Feature
from tgbot.chat.core.lookups import in_group, rank, rights
from tgbot.chat.core.no_argument import alone, regardless
from tgbot.chat.core.pages.buttons import Action, Link
from tgbot.chat.core.presenter import Turn
from tgbot.chat.core.route import Route
from tgbot.chat.lobby import joining, opening, post, rematch, starting

LOBBY = Feature(
    buttons={
        Action.NEW_GAME: Route(opening.new_game, rights, where="group", limited=True),
        Action.REMATCH: Route(rematch.rematch, rights, where="group", limited=True),
        Action.BEGIN: Route(starting.begin, rank, where="group"),
        Action.LEAVE: Route(joining.leave, where="group"),
        Action.COMPUTERS: Route(opening.change_computers, rank, where="group"),
        Action.PACE: Route(opening.change_pace, rank, where="group"),
        Action.START_ZONE: Route(starting.schedule_in_zone, rank, where="group"),
        Action.PROOF: Route(joining.prove, where="group", limited=True),
    },
    links={
        Link.JOIN: Route(joining.join, in_group),
        Link.SEAT: Route(joining.take_seat, in_group),
        Link.NEXT_GAME: Route(joining.next_game, in_group),
    },
    group={
        "newgame": Route(opening.new_game, rights),
        "startgame": Route(opening.start_game, rights),
        "join": Route(regardless(joining.join_here)),
        "begin forcestart": Route(starting.begin, rank),
        "status players": Route(regardless(joining.status)),
        "leave flee": Route(alone(joining.leave), exact=True),
        "nextgame": Route(alone(joining.next_game)),
    },
    shows={Turn.ANNOUNCEMENTS: post.present},
)
