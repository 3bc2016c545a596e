"""One game, with its seats and actions: reading it whole, and changing it."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple, TypeVar

from bot.game.actions import Action
from bot.game.cards import Card
from bot.game.level import Level
from bot.game.score import Result
from bot.game.view import Ending, Reason
from bot.model.bells import Bell
from bot.model.clock import Clock, Pace
from bot.model.games import (
    CalledOff,
    Dm,
    Game,
    GoodGame,
    Lost,
    Mode,
    Player,
    RematchOffer,
    Round,
    Setup,
    Terms,
    Venue,
)
from bot.model.people import ENGLISH, FIRST_GAMES
from bot.store import clocks, matches
from bot.store.database import Reader, Row, Transaction

Word = TypeVar("Word", bound=Enum)
AGAINST_PEOPLE = (
    "seats INDEXED BY live_seats CROSS JOIN games ON id = game_id WHERE live AND mode != 'practice'"
)


class Cards(NamedTuple):
    """A game's deck and actions, each as comma-separated notation."""

    deck: str
    actions: str


async def fetch(db: Reader, game_id: int) -> tuple[Game, Cards] | None:
    now = db.moment()
    # One statement, so that a read outside a transaction can't see half a move.
    rows = await db.all(
        f"""
        SELECT g.*, s.user_id, s.dm, s.score, m.name, u.text_board, u.alerts, r.rating, r.change,
            (SELECT group_concat(action)
             FROM (SELECT action FROM actions WHERE game_id = ?1 ORDER BY number)) AS actions,
            coalesce(u.chosen_language, u.language) AS language, u.confirm, u.games_played,
            s.good_game,
            (SELECT coalesce(chosen_language, language) FROM servers WHERE guild_id = g.guild_id)
                AS server_language,
            (SELECT down_since FROM servers WHERE guild_id = g.guild_id) AS down_since,
            EXISTS (SELECT 1 FROM messages WHERE topic = 'game' AND subject = ?1
                    AND (kind = 'private' OR kind = 'dm' AND s.dm = 'on') AND part = s.seat
                    AND token_expires > ?2) AS at_table,
            (SELECT max(until) FROM absences WHERE user_id = s.user_id AND until > ?2)
                AS away_until,
            EXISTS (SELECT 1 FROM {AGAINST_PEOPLE} AND user_id = s.user_id AND game_id != ?1)
                AS has_other_games,
            t.name AS tournament, t.format != 'knockout' AND t.ends_at IS NULL AS may_rejoin,
            t.ends_at,
            c.id AS offer_id, c.challenger_id AS offered_by, c.rated AS offer_rated
        FROM games g JOIN seats s ON s.game_id = g.id
        LEFT JOIN members m ON m.user_id = s.user_id AND m.guild_id = g.guild_id
        LEFT JOIN users u ON u.user_id = s.user_id
        LEFT JOIN ratings r ON r.game_id = g.id AND r.seat = s.seat
        LEFT JOIN tournaments t ON t.id = g.tournament_id
        LEFT JOIN challenges c
            ON c.id = (SELECT id FROM challenges WHERE rematch_of = ?1 AND state = 'open')
        WHERE g.id = ?1 ORDER BY s.seat
        """,
        game_id,
        now.wall,
    )
    if not rows:
        return None
    row, unknown = rows[0], []

    def word(kind: type[Word], column: str, otherwise: Word) -> Word:
        # A damaged game must still be listed, to be called off. It just has no cards.
        try:
            return kind(row[column])
        except ValueError:
            unknown.append(column)
            return otherwise

    ending, result, offer = word(Ending, "ending", Ending.PLAY_OUT), None, None
    if row["reason"]:
        reason = word(Reason, "reason", Reason.CALLED_OFF)
        result = Result(row["winner"], reason, (row["score"], rows[1]["score"]))
    if row["offer_id"]:
        offer = RematchOffer(row["offer_id"], row["offered_by"], bool(row["offer_rated"]))
    pace = word(Pace, "pace", Pace.DAILY)
    try:
        clock = clocks.read(pace, row["clock"])
    except ValueError:
        clock = Clock(pace)
        unknown.append("clock")
    game = Game(
        id=game_id,
        mode=word(Mode, "mode", Mode.CHALLENGE),
        venue=venue_of(row),
        terms=Terms(ending, pace, bool(row["rated"])),
        players=tuple(map(_player, rows)),
        clock=clock,
        now=now,
        action_count=row["actions"].count(",") + 1 if row["actions"] else 0,
        server_is_down=row["down_since"] is not None,
        touched_at=row["touched_at"],
        channel_lost=word(Lost, "channel_lost", Lost.NO),
        started_at=row["started_at"],
        finished_at=row["finished_at"],
        result=result,
        rematch=offer,
        level=word(Level, "level", Level.EASY) if row["level"] else None,
        asked=Terms(ending, word(Pace, "asked_pace", Pace.DAILY), bool(row["asked_rated"])),
        voided=bool(row["voided"]),
        called_off=word(CalledOff, "called_off", CalledOff.UNREADABLE)
        if row["called_off"]
        else None,
        parent_id=row["parent_id"],
        follows=row["follows"],
        retry_of=row["retry_of"],
        set_aside=bool(row["set_aside"]),
        assisted=bool(row["assisted"]),
        language=row["server_language"] or ENGLISH,
        stayed=row["stayed"],
        off_offered_by=row["off_offered_by"],
        match=await matches.as_of(db, row["match_id"], game_id) if row["match_id"] else None,
        round=_round(row) if row["round"] else None,
        slowed_at=row["slowed_at"],
    )
    return game, Cards("", "") if unknown else Cards(row["deck"], row["actions"] or "")


def _round(row: Row) -> Round:
    may_rejoin = bool(row["may_rejoin"])
    return Round(row["tournament_id"], row["tournament"], row["round"], may_rejoin, row["ends_at"])


def venue_of(row: Row) -> Venue:
    return Venue(row["guild_id"], row["channel_id"], row["place"])


def terms_of(row: Row) -> Terms:
    return Terms(Ending(row["ending"]), Pace(row["pace"]), bool(row["rated"]))


def _player(row: Row) -> Player:
    return Player(
        id=row["user_id"],
        name=row["name"],
        dm=Dm(row["dm"]),
        text_board=bool(row["text_board"]),
        alerts=row["alerts"] != 0,
        rating=row["rating"],
        rating_change=row["change"],
        language=row["language"] or ENGLISH,
        confirms=bool(row["confirm"]),
        is_new=(row["games_played"] or 0) < FIRST_GAMES,
        at_table=bool(row["at_table"]),
        away_until=row["away_until"],
        has_other_games=bool(row["has_other_games"]),
        good_game=GoodGame(row["good_game"]),
    )


async def create(
    tx: Transaction,
    setup: Setup,
    deck: Sequence[Card],
    clock: Clock,
    seats: Sequence[tuple[int, Dm]],
) -> int:
    columns = {
        **setup.venue._asdict(),
        **setup.terms._asdict(),
        **await clocks.columns(tx, clock),
        "touched_at": tx.now,
        "mode": setup.mode,
        "level": setup.level,
        "parent_id": setup.parent_id,
        "deck": ",".join(map(str, deck)),
        "started_at": tx.now,
        "asked_pace": setup.asked_pace or setup.terms.pace,
        "asked_rated": setup.terms.rated or setup.capped,
        "channel_lost": setup.channel_lost,
        "match_id": setup.match_id,
        "follows": setup.follows,
        "retry_of": setup.retry_of,
        "tournament_id": setup.round and setup.round.tournament_id,
        "round": setup.round and setup.round.number,
    }
    marks = ", ".join("?" * len(columns))
    game_id: int = await tx.value(
        f"INSERT INTO games ({', '.join(columns)}) VALUES ({marks}) RETURNING id", *columns.values()
    )
    for seat, (user_id, dm) in enumerate(seats):
        sql = "INSERT INTO seats (game_id, seat, user_id, dm) VALUES (?, ?, ?, ?)"
        await tx.run(sql, game_id, seat, user_id, dm)
    return game_id


async def append(tx: Transaction, game_id: int, number: int, action: Action) -> None:
    await tx.run(
        "INSERT INTO actions (game_id, number, action) VALUES (?, ?, ?)",
        game_id,
        number,
        str(action),
    )


async def take_back(tx: Transaction, game_id: int, number: int) -> None:
    """Action `number` and all after it. Only practice allows this."""
    await tx.run("DELETE FROM actions WHERE game_id = ? AND number >= ?", game_id, number)


async def set_assisted(tx: Transaction, game_id: int) -> None:
    await tx.run("UPDATE games SET assisted = 1 WHERE id = ? AND finished_at IS NULL", game_id)


async def set_off_offered(tx: Transaction, game_id: int, seat: int | None) -> None:
    await tx.run("UPDATE games SET off_offered_by = ? WHERE id = ?", seat, game_id)


async def set_touched(tx: Transaction, game_id: int, computer_to_move: bool = False) -> None:
    sql = "UPDATE games SET touched_at = ?, computer_to_move = ? WHERE id = ?"
    await tx.run(sql, tx.now, computer_to_move, game_id)
    if computer_to_move:
        tx.bells.add(Bell.COMPUTER)


async def set_slowed(tx: Transaction, game_id: int, number: int) -> None:
    await tx.run("UPDATE games SET slowed_at = ? WHERE id = ?", number, game_id)


async def set_result(tx: Transaction, game_id: int, result: Result, rated: bool) -> None:
    await tx.run(
        "UPDATE games SET finished_at = ?, wake_at = NULL, clock = '{}', winner = ?, reason = ?,"
        " rated = ? WHERE id = ?",
        *(tx.now, result.winner, result.reason, rated, game_id),
    )
    await tx.run(
        "UPDATE seats SET live = 0, score = iif(seat = 0, ?, ?) WHERE game_id = ?",
        *(*result.scores, game_id),
    )


async def set_voided(tx: Transaction, game_id: int) -> None:
    await tx.run("UPDATE games SET voided = 1, rated = 0 WHERE id = ?", game_id)


async def set_unrated(tx: Transaction, game_id: int) -> None:
    await tx.run("UPDATE games SET rated = 0 WHERE id = ?", game_id)


async def set_called_off(tx: Transaction, game_id: int, why: CalledOff, stayed: int | None) -> None:
    await tx.run("UPDATE games SET called_off = ?, stayed = ? WHERE id = ?", why, stayed, game_id)


async def set_aside(tx: Transaction, game_id: int) -> bool:
    """Free its players, and stop its clock. False if that was done before."""
    await tx.run("UPDATE seats SET live = 0 WHERE game_id = ?", game_id)
    row = await tx.one(
        "UPDATE games SET set_aside = 1, computer_to_move = 0 WHERE id = ? AND NOT set_aside"
        " RETURNING 1",
        game_id,
    )
    if row:
        await clocks.put(tx, game_id, Clock.untimed(tx.moment().play))
    return row is not None


async def set_channel(
    tx: Transaction, game_id: int, channel_id: int, parent_id: int | None = None
) -> None:
    sql = "UPDATE games SET channel_id = ?, parent_id = ? WHERE id = ?"
    await tx.run(sql, channel_id, parent_id, game_id)


async def set_dm(tx: Transaction, game_id: int, seat: int, dm: Dm) -> None:
    await tx.run("UPDATE seats SET dm = ? WHERE game_id = ? AND seat = ?", dm, game_id, seat)


async def reopen_dm(tx: Transaction, game_id: int, seat: int) -> None:
    sql = "UPDATE seats SET dm = 'on' WHERE game_id = ? AND seat = ? AND dm = 'closed'"
    await tx.run(sql, game_id, seat)


async def set_channel_lost(tx: Transaction, game_id: int, lost: Lost) -> None:
    await tx.run("UPDATE games SET channel_lost = ? WHERE id = ?", lost, game_id)


async def latest_from(db: Reader, game_id: int) -> int:
    """The last in the run of rematches and matches' games that follows from this one."""
    sql = """
        WITH RECURSIVE run(id) AS
            (SELECT ? UNION SELECT g.id FROM games g JOIN run ON g.follows = run.id)
        SELECT max(id) FROM run
    """
    return int(await db.value(sql, game_id))


async def server_of(db: Reader, game_id: int) -> int | None:
    guild_id: int | None = await db.value("SELECT guild_id FROM games WHERE id = ?", game_id)
    return guild_id
