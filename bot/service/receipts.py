"""What it means to a game that one of its messages has arrived, or hasn't."""

from bot.model import kinds
from bot.model.games import Dm, Game
from bot.model.messages import Message
from bot.service import games, placement, turns
from bot.store.database import Transaction


class GameReceipt:
    def __init__(self, row: Message, drawn: Game, is_damaged: bool) -> None:
        self._row, self._game, self._is_damaged = row, drawn, is_damaged
        self._shows_turn = not is_damaged and turns.shows_turn(row, drawn)
        self._is_awaited = drawn.clock.held or drawn.clock.cut_off_at is not None

    @property
    def is_on_the_clock(self) -> bool:
        return self._shows_turn and not self._game.clock.held

    async def posted(self, tx: Transaction) -> None:
        """Unlike an edit, this proves that a channel can be reached."""
        if self._row.kind is kinds.BOARD:
            await placement.board_moved(tx, self._game, reachable=True)

    async def shown(self, tx: Transaction) -> None:
        row, game = self._row, self._game
        if self._is_damaged:
            await games.set_aside_in(tx, game.id)
        if row.kind is kinds.DM_TABLE and game.players[row.part].dm is Dm.CLOSED:
            await placement.regain_dm(tx, game, row.part)
        if self._shows_turn and self._is_awaited:
            await turns.arrived(tx, game)

    async def delayed(self, tx: Transaction) -> None:
        if self._shows_turn and self._row.kind is not kinds.BOARD:
            self._is_awaited = True
            await turns.delayed(tx, self._game)
