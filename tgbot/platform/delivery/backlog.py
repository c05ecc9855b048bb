"""Turns a chat's waiting rows into the calls that are still worth making, in order. No IO.

Posts and questions keep the order in which they were queued, and so does chatter. Nothing else
waits in their line, so nothing else can hold them up. Deletions wait until no post does.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable

from msgspec.structs import replace
from telegram.constants import BulkRequestLimit, MessageLimit

from tgbot.platform.delivery.message import OutgoingMessage, Previous, visible_length
from tgbot.platform.delivery.operations import Budget, Kind, Operation, SlotState, Wakeup

# About a minute's worth, in a group and in a private chat.
GROUP_CHATTER = 10
PRIVATE_CHATTER = 60
REACTIONS = 60


class Backlog:
    def __init__(self, rows: Iterable[Operation]) -> None:
        self.dropped: list[Operation] = []
        """What will never be done, because too much of its kind waits."""
        self._posts: list[Operation] = []
        self._chatter: list[Operation] = []
        # For each slot, the one edit or repost that brings it up to date.
        self._updates: dict[str, Operation] = {}
        self._by_target: defaultdict[Kind, list[Operation]] = defaultdict(list)
        self._unsent: dict[str, Operation] = {}
        for operation in rows:
            self._add(operation)
        self._trim()

    def next(self, now: float, affordable: Callable[[Budget], bool]) -> Operation | None:
        for operation in self._candidates():
            if operation.wakeup.not_before <= now and affordable(operation.budget):
                return operation
        return None

    def remove(self, operation: Operation) -> None:
        if self._updates.get(slot := operation.message.slot or "") is operation:
            del self._updates[slot]
        for line in (self._posts, self._chatter, *self._by_target.values()):
            if operation in line:
                line.remove(operation)

    def wakeups(self) -> list[Wakeup]:
        wakeups = {operation: operation.wakeup for operation in self._candidates()}
        if self._posts:
            # A question lends its priority to the posts that it must wait for.
            priority = min(operation.wakeup.priority for operation in self._posts)
            (first,) = self._first_post()
            wakeups[first] = first.wakeup._replace(priority=priority)
        return list(wakeups.values())

    def _first_post(self) -> list[Operation]:
        return [min(self._posts, key=lambda post: post.message.defers)] if self._posts else []

    def _candidates(self) -> list[Operation]:
        heads = {kind: line[0] for kind, line in self._by_target.items() if line}
        pin = [heads.pop(Kind.PIN)] if Kind.PIN in heads else []
        deletion = [heads.pop(Kind.DELETE)] if Kind.DELETE in heads else []
        others = [*self._updates.values(), *heads.values(), *self._chatter[:1]]
        others.sort(key=lambda each: each.message.urgency)
        return [*pin, *self._first_post(), *others, *([] if self._posts else deletion)]

    def _add(self, operation: Operation) -> None:
        slot = operation.message.slot
        if operation.kind is Kind.REACT:
            self._add_reaction(operation)
        elif operation.budget is Budget.DELETION:
            deletions = self._by_target[Kind.DELETE]
            if not (deletions and _batch(deletions[-1], operation)):
                deletions.append(operation)
        elif operation.target is not None:
            # An unpin must not overtake its pin.
            line = Kind.PIN if operation.kind is Kind.UNPIN else operation.kind
            self._by_target[line].append(operation)
        elif slot and operation.kind is Kind.EDIT:
            self._add_edit(slot, operation)
        elif slot and operation.is_chatter:
            self._add_repost(slot, operation)
        elif operation.is_chatter:
            self._add_chatter(operation)
        else:
            if slot and operation.kind is Kind.DELETE and slot in self._unsent:
                self._cancel(self._unsent[slot], operation)
            if slot and operation.kind is not Kind.UNPIN:
                self._hand_over(slot, operation)
            if slot and operation.kind is Kind.SEND:
                self._unsent[slot] = operation
            self._posts.append(operation)

    def _add_chatter(self, chatter: Operation) -> None:
        """A game's lines join up even across the answers to commands that came between them."""
        game_id = chatter.message.game_id
        kin = (each for each in reversed(self._chatter) if each.message.game_id == game_id)
        if not ((latest := next(kin, None)) and _merge(latest, chatter)):
            self._chatter.append(chatter)

    def _add_reaction(self, reaction: Operation) -> None:
        """Only a message's latest reaction is true."""
        line = self._by_target[Kind.REACT]
        if earlier := next((each for each in line if each.target == reaction.target), None):
            reaction.row_ids += earlier.row_ids
            reaction.message = replace(reaction.message, not_before=earlier.message.not_before)
            line[line.index(earlier)] = reaction
        else:
            line.append(reaction)

    def _add_edit(self, slot: str, edit: Operation) -> None:
        earlier = self._updates.get(slot)
        if earlier and earlier.kind is Kind.EDIT:
            self._updates[slot] = _absorb(edit, earlier)
        elif send := earlier or self._unsent.get(slot):
            content = edit.message
            send.message = replace(send.message, html=content.html, buttons=content.buttons)
            _absorb(send, edit)
        else:
            self._updates[slot] = edit

    def _add_repost(self, slot: str, send: Operation) -> None:
        earlier = self._updates.get(slot)
        if earlier and (earlier.kind is Kind.SEND or send.message.previous is Previous.DELETE):
            _absorb(send, earlier)
        else:
            self._hand_over(slot, send)
        self._updates[slot] = send

    def _cancel(self, send: Operation, deletion: Operation) -> None:
        self._posts.remove(send)
        _absorb(deletion, send)
        if send.message.previous is Previous.KEEP:
            deletion.slot_state = SlotState()  # the slot's older message was to stay

    def _hand_over(self, slot: str, successor: Operation) -> None:
        """An edit meant for a slot's old message has to find it before the slot changes hands."""
        self._unsent.pop(slot, None)
        update = self._updates.pop(slot, None)
        if update is None:
            return
        deleted = successor.kind is Kind.DELETE or successor.message.previous is Previous.DELETE
        if deleted or update.kind is Kind.SEND:
            _absorb(successor, update)
        else:
            buttons = update.message.buttons if successor.message.previous is Previous.KEEP else ()
            update.message = replace(update.message, buttons=buttons, not_before=None, revive=False)
            update.hands_over = True
            self._posts.append(update)

    def _trim(self) -> None:
        menus = [operation for operation in self._updates.values() if operation.is_chatter]
        # What is said in a game cannot be asked for again, and the game limits how much there is.
        answers = [each for each in self._chatter if not _is_said_in_game(each.message)]
        for line in (answers, menus):
            if line:
                in_group = line[0].message.chat_id < 0
                self.dropped += line[: -(GROUP_CHATTER if in_group else PRIVATE_CHATTER)]
        self.dropped += self._by_target[Kind.REACT][:-REACTIONS]
        for operation in self.dropped:
            self.remove(operation)


def _absorb(kept: Operation, other: Operation) -> Operation:
    """`kept` stands for both from now on, as urgently as either."""
    ours, theirs = kept.message, other.message
    kept.message = replace(
        ours,
        urgency=min(ours.urgency, theirs.urgency),
        opens_window=ours.opens_window or theirs.opens_window,
        not_before=min(ours.not_before or 0.0, theirs.not_before or 0.0),
    )
    kept.held |= other.held
    kept.row_ids += other.row_ids
    return kept


def _batch(earlier: Operation, later: Operation) -> bool:
    """Lets two deletions share a call. One that has failed goes alone: it may be the cause."""
    if earlier.attempts or later.attempts or len(earlier.batch) + 1 >= BulkRequestLimit.MAX_LIMIT:
        return False
    earlier.batch.append(later)
    earlier.row_ids += later.row_ids
    return True


def _merge(earlier: Operation, later: Operation) -> bool:
    """Appends a line of chatter to the one before it, if both allow it and they fit."""
    first, second = earlier.message, later.message
    if not (_is_line(first) and _is_line(second)):
        return False
    if first.thread_id != second.thread_id:
        return False
    joined = f"{first.html}\n\n{second.html}"
    too_long = visible_length(joined) > MessageLimit.MAX_TEXT_LENGTH
    if too_long or joined.count("</") > MessageLimit.MESSAGE_ENTITIES // 2:
        return False
    silent = first.silent and second.silent
    earlier.message = replace(first, html=joined, silent=silent, reply_to=None)
    earlier.row_ids += later.row_ids
    return True


def _is_line(message: OutgoingMessage) -> bool:
    extras = (message.buttons, message.picture, message.sticker, message.voice, message.otherwise)
    return message.mergeable and not any(extras)


def _is_said_in_game(message: OutgoingMessage) -> bool:
    return message.mergeable and message.game_id is not None
