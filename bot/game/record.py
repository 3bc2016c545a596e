"""Game records: a deck, its rules and the actions taken. docs/records.md gives the format."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from bot.game.actions import Action, parse_action
from bot.game.cards import DECK, Card, Unreadable, parse_card
from bot.game.decoding import decoded
from bot.game.legal import Illegal
from bot.game.position import Position, deal
from bot.game.view import CUT_SHORT, Cut, Ending, Reason, SeatView

FORMAT = 1
MAX_BYTES = 16 * 2**20
MAX_ACTIONS = 500
MAX_BROKEN = 20
_NOT_SPACE = re.compile(r"\S")
_NEXT_RECORD = re.compile(r"[\r\n](?=\{)")


class IllegalRecord(ValueError):
    """A record that holds an action the rules forbid."""

    def __init__(self, index: int, action: Action, cause: Illegal) -> None:
        super().__init__(f"action {index}, '{action}', is illegal: {cause}")
        self.index = index


@dataclass(frozen=True, slots=True)
class Record:
    ending: Ending
    deck: tuple[Card, ...]
    actions: tuple[Action, ...] = ()
    cut: Cut | None = None

    def positions(self) -> list[Position]:
        """The position before each action, then the last one. Raises IllegalRecord."""
        positions = [deal(self.deck, self.ending)]
        for index, action in enumerate(self.actions):
            try:
                positions.append(positions[-1].after(action))
            except Illegal as illegal:
                raise IllegalRecord(index, action, illegal) from None
        if self.cut:
            if positions[-1].public.over:
                raise Unreadable('"end" cuts short a game that was already over; remove it')
            positions[-1] = positions[-1].cut_short(self.cut)
        return positions

    def decisions(self, seat: int) -> list[tuple[SeatView, Action]]:
        """Each of a seat's actions, and what it could see when it took it."""
        return [
            (position.view(seat), action)
            for position, action in zip(self.positions(), self.actions, strict=False)
            if position.public.to_move == seat
        ]

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {
            "format": FORMAT,
            "ending": self.ending.value,
            "deck": [str(card) for card in self.deck],
            "actions": [str(action) for action in self.actions],
        }
        if self.cut:
            seat = {} if self.cut.seat is None else {"seat": self.cut.seat}
            data["end"] = {"reason": self.cut.reason.value, **seat}
        return data


def parse_record(data: object) -> Record:
    """Read decoded JSON, ignoring unknown keys. Raises Unreadable."""
    if not isinstance(data, dict):
        raise Unreadable("a record is one JSON object, with format, ending, deck and actions")
    version = data.get("format")
    if type(version) is int and version > FORMAT:
        raise Unreadable("this record is in a newer format; upgrade Lockout! to read it")
    if version != FORMAT or isinstance(version, bool):
        raise Unreadable(f'a record needs "format": {FORMAT}')
    ending = _word(data.get("ending"))
    if ending not in list(Ending):
        raise Unreadable('"ending" must be "play-out" or "last-turn"')
    deck = tuple(map(parse_card, _texts(data, "deck", len(DECK))))
    if missing := [str(card) for card in DECK if card not in deck]:
        raise Unreadable(f'"deck" must hold each of the 52 cards once; it lacks {missing[0]}')
    actions = tuple(map(parse_action, _texts(data, "actions", MAX_ACTIONS)))
    return Record(Ending(ending), deck, actions, _parse_cut(data.get("end")))


def read_records(raw: bytes) -> Iterator[Record | Unreadable]:
    """Each record in a file's bytes, or what is wrong with it."""
    if len(raw) > MAX_BYTES:
        yield Unreadable(f"larger than {MAX_BYTES // 2**20} MiB; split it into smaller files")
        return
    text = decoded(raw)
    at, broken = 0, 0
    while start := _NOT_SPACE.search(text, at):
        try:
            data, at = json.JSONDecoder().raw_decode(text, start.start())
        except (ValueError, RecursionError) as error:
            deep = isinstance(error, RecursionError)
            yield Unreadable("nested too deeply to be a record" if deep else f"not JSON: {error}")
            following = _NEXT_RECORD.search(text, start.end())
            at = following.end() if following else len(text)
        else:
            try:
                yield parse_record(data)
                continue
            except Unreadable as error:
                yield error
        broken += 1
        if broken == MAX_BROKEN and _NOT_SPACE.search(text, at):
            yield Unreadable(f"stopped after {MAX_BROKEN} unreadable records; mend those first")
            return


def _word(value: object) -> str:
    return value.strip().lower() if isinstance(value, str) else ""


def _texts(data: dict[str, Any], key: str, most: int) -> list[str]:
    value = data.get(key)
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise Unreadable(f'"{key}" must be a list of strings')
    if len(value) > most:
        raise Unreadable(f'"{key}" has {len(value)} entries; it may have {most} at most')
    return value


def _parse_cut(end: object) -> Cut | None:
    if end is None:
        return None
    if not isinstance(end, dict) or _word(end.get("reason")) not in CUT_SHORT:
        raise Unreadable('"end" needs a "reason": "resigned", "timeout" or "called-off"')
    reason, seat = Reason(_word(end["reason"])), end.get("seat")
    if reason is Reason.CALLED_OFF:
        return Cut(reason)
    if type(seat) is not int or seat not in (0, 1):
        raise Unreadable('"end" needs the "seat" that lost: 0 or 1')
    return Cut(reason, seat)
