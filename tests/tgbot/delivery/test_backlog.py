"""What a chat's waiting rows come to, with no database or server."""

from tgbot.platform.delivery.backlog import GROUP_CHATTER, Backlog
from tgbot.platform.delivery.message import OutgoingMessage, Previous, Urgency
from tgbot.platform.delivery.operations import Budget, Kind, Operation
from tgbot.platform.delivery.pacing import ChatPace

GROUP = -1


def send(text, **options):
    return Operation(Kind.SEND, OutgoingMessage(GROUP, text, **options))


def chatter(text, **options):
    return send(text, urgency=Urgency.CHATTER, **options)


def edit(text, slot, urgency=Urgency.STATUS):
    return Operation(Kind.EDIT, OutgoingMessage(GROUP, text, slot=slot, urgency=urgency))


def drained(*rows):
    """The calls, in order. Every row must be accounted for, or it would be read for ever."""
    for row_id, row in enumerate(rows):
        row.row_ids = [row_id]
    backlog, calls = Backlog(rows), []
    while operation := backlog.next(0, lambda _: True):
        calls.append(operation)
        backlog.remove(operation)
    settled = [row_id for each in calls + backlog.dropped for row_id in each.row_ids]
    assert sorted(settled) == list(range(len(rows)))
    return calls


def texts(*rows):
    return [each.message.html for each in drained(*rows)]


def test_posts_go_first_then_edits_then_chatter():
    rows = chatter("answer"), edit("page", "menu", Urgency.CHATTER), edit("votes", "ballot")
    assert texts(*rows, send("dawn"), send("ballot")) == [
        "dawn",
        "ballot",
        "votes",
        "page",
        "answer",
    ]


def test_only_the_latest_chatter_is_kept_and_no_post_is_dropped():
    numbers = [str(n) for n in range(50)]
    assert texts(*map(chatter, numbers), *map(send, numbers)) == numbers + numbers[-GROUP_CHATTER:]


def test_lines_that_pile_up_are_merged_within_telegrams_limits():
    lines = [f"<b>{n}</b> {'话' * (n % 7 * 50)}" for n in range(120)]
    merged = texts(*(chatter(line, mergeable=True) for line in lines))
    assert "\n\n".join(merged) == "\n\n".join(lines)
    assert all(len(text.replace("<b>", "").replace("</b>", "")) <= 4096 for text in merged)
    assert len(texts(*(chatter("<b>x</b>", mergeable=True) for _ in range(101)))) == 3


def test_reposts_of_a_slot_collapse_and_carry_its_edits_at_their_urgency():
    def reposts():
        return [chatter(str(n), slot="lobby", previous=Previous.DELETE) for n in range(30)]

    (call,) = drained(*reposts())
    assert (call.message.html, call.budget) == ("29", Budget.CHATTER)
    (call,) = drained(*reposts(), edit("Bo joined", "lobby"))
    assert (call.kind, call.message.html, call.budget) == (Kind.SEND, "Bo joined", Budget.STATUS)
    assert texts(*reposts(), send("Begun", slot="lobby")) == ["Begun"]


def test_retiring_a_slot_drops_its_unsent_message_and_its_edits():
    retire = Operation(Kind.DELETE, OutgoingMessage(GROUP, "", slot="ask"))
    calls = drained(send("old", slot="ask"), edit("ticked", "ask"), retire, send("new", slot="ask"))
    assert [(each.kind, each.message.html) for each in calls] == [("delete", ""), ("send", "new")]


def test_endless_chatter_leaves_room_for_posts_and_holds_no_status_edit_long():
    pace, status_waits = ChatPace(GROUP, speed=1), []
    for now in range(1000, 1300):
        while pace.free_at(Budget.CHATTER) <= now:
            pace.spend(now, Budget.CHATTER)
        assert pace.free_at(Budget.FULL) <= now
        status_waits.append(pace.free_at(Budget.STATUS) - now)
    assert max(status_waits) < 1.1
