"""Deals the games that no tap asks for: a match's next, and one between two who are waiting."""

from bot.features.challenge.service import matches, queue
from bot.features.challenge.store import challenges
from bot.jobs.job import RETRY_AFTER, each
from bot.model.durations import MINUTE
from bot.model.games import Venue
from bot.model.people import Presence
from bot.service.deal import RollCall
from bot.store import matches as stored_matches
from bot.store.database import Database

# Nothing rings when a role lets someone see a channel, or an absence or a daily cap runs out.
LOOK_AGAIN_AFTER = MINUTE


class Matchmaker:
    def __init__(self, db: Database, roll_call: RollCall) -> None:
        self._db, self._roll_call = db, roll_call
        self._answers: dict[tuple[Venue, int], tuple[float, Presence]] = {}

    async def deal(self) -> float | None:
        db, now = self._db, self._db.clock()
        self._answers = {
            asked: answer
            for asked, answer in self._answers.items()
            if answer[0] <= now < answer[0] + LOOK_AGAIN_AFTER
        }
        due, servers = await stored_matches.due(db), await challenges.servers_with_a_queue(db)
        failed = await each(
            "Match", due, lambda it: matches.deal_next(db, self._roll_call, it, due[it])
        )
        await each("The queue of server", servers, lambda it: queue.pair_up(db, self._ask, it))
        if failed:
            return now + RETRY_AFTER
        return now + LOOK_AGAIN_AFTER if servers else None

    async def _ask(self, venue: Venue, user_id: int) -> Presence:
        """Two who can't meet cost a request a minute, however often the job is rung."""
        if (venue, user_id) not in self._answers:
            self._answers[venue, user_id] = self._db.clock(), await self._roll_call(venue, user_id)
        return self._answers[venue, user_id][1]
