import asyncio
import tempfile
from collections import defaultdict
from contextlib import suppress
from itertools import count
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.features.account.service import privacy
from bot.features.challenge.service import challenges
from bot.features.leaderboard.service import standings
from bot.features.manage.service import moderation
from bot.game.score import Result
from bot.game.view import Ending, Reason
from bot.model.clock import Pace
from bot.model.games import Terms, Venue
from bot.model.messages import Address
from bot.model.people import Person
from bot.service import games, ratings
from bot.service.deeds import Moderator
from bot.service.refusals import Refused
from bot.store import games as stored_games
from bot.store.database import Database

GUILDS, USERS = (1, 2), (1, 2, 3, 4)
a_game = st.tuples(
    st.just("game"),
    st.sampled_from((1, 1, 1, 2)),
    st.permutations(USERS),
    st.sampled_from((0, 1, None)),
)
events = st.lists(
    st.one_of(
        a_game,
        st.tuples(st.just("void"), st.integers(0, 99)),
        st.tuples(st.sampled_from(("season", "delete", "repair")), st.sampled_from(USERS)),
    ),
    min_size=10,
    max_size=30,
)


@settings(max_examples=25)
@given(opening=st.lists(a_game, min_size=5, max_size=10), later=events)
def test_stored_ratings_equal_those_recomputed_from_the_results_that_stand(
    blank_database, opening, later
):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / "test.db").write_bytes(blank_database)
        asyncio.run(check(path, opening + later))


async def check(path, events):
    hours = count(0, 3600)
    db = Database(path, lambda: next(hours))
    await db.open()
    try:
        results = await happen(db, events)
        await ratings.repair(db)
        expected, tables = {}, defaultdict(dict)
        for game_id, (season, players, winner) in results.items():
            before = [tables[season].get(it, ratings.NEWCOMER) for it in players]
            for seat, rating in enumerate(ratings.after_game(before, winner)):
                expected[game_id, seat] = tables[season][players[seat]] = rating
        columns = ", ".join(ratings.NEWCOMER._fields)
        rows = await db.all(f"SELECT game_id, seat, {columns} FROM ratings")
        assert {row[:2]: row[2:] for row in rows} == expected

        for guild, number in await db.all("SELECT guild_id, number FROM seasons"):
            table = await standings.ranking(db, guild, 0, number, 1)
            stored = await db.all(
                "SELECT rating, won, lost, drawn FROM standings WHERE season_id = ?",
                table.season.id,
            )
            computed = [(it.rating, *it[-3:]) for it in tables[guild, number].values()]
            assert sorted(map(tuple, stored)) == sorted(computed)
            for row in table.rows:
                assert row.rank == 1 + sum(it.rating > row.rating for it in table.rows)
    finally:
        await db.close()


async def happen(db, events):
    """Returns the rated results that stand, kept apart from the database, in order."""
    results, seasons, lives = {}, dict.fromkeys(GUILDS, 1), dict.fromkeys(USERS, 0)
    for kind, *facts in events:
        if kind == "game":
            guild, (first, second, *_), winner = facts
            game = await play(db, guild, first, second, winner)
            players = [(it.id, lives[it.id]) for it in game.players]
            if game.terms.rated:
                results[game.id] = ((guild, seasons[guild]), players, winner)
        elif kind == "void" and results:
            game_id = list(results)[facts[0] % len(results)]
            (guild, _), _, _ = results.pop(game_id)
            await moderation.void(db, Moderator(guild, Person(9, "Mo")), game_id)
        elif kind == "season":
            guild = GUILDS[facts[0] % 2]
            with suppress(Refused):
                await moderation.end_season(db, Moderator(guild, Person(9, "Mo")), seasons[guild])
                seasons[guild] += 1
        elif kind == "delete":
            await privacy.delete(db, facts[0])
            lives[facts[0]] += 1
        elif kind == "repair":
            await ratings.repair(db)
    return results


async def play(db, guild, first, second, winner):
    terms, players = (
        Terms(Ending.PLAY_OUT, Pace.DAILY, True),
        [Person(first, "A"), Person(second, "B")],
    )
    challenge = await challenges.issue(db, Venue(guild, 1, ""), terms, *players, Address(1, None))
    game = await games.get(db, await challenges.accept(db, challenge.id, players[1]))
    async with db.write() as tx:
        # Written directly, because a draw is rare in play.
        outcome = Result(winner, Reason.DRAW if winner is None else Reason.SCORE, (0, 0))
        await stored_games.set_result(tx, game.id, outcome, game.terms.rated)
        if game.terms.rated:
            await ratings.rate(tx, game, winner)
    return game
