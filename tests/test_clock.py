"""The clock by itself: events in, time left and the next thing due out."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.model.clock import Cause, Clock, Pace, Stage, Stopped
from bot.model.durations import DAY, HOUR
from bot.model.playtime import Moment, PlayTime

EVENTS = {
    "shown": Clock.shown,
    "held": Clock.hold,
    "turn ends": lambda clock, at: clock.moved(at, 1 - clock.mover, True, False),
    "turn ends, they watch": lambda clock, at: clock.moved(at, 1 - clock.mover, True, True),
    "turn again": lambda clock, at: clock.moved(at, clock.mover, True, False),
    "discards": lambda clock, at: clock.moved(at, clock.mover, False, False),
    "away a day": lambda clock, at: clock.away(at, at + DAY),
    "back": lambda clock, at: clock.away(at, None),
    "cut off": lambda clock, at: clock.cut_off(at, True),
    "reached": lambda clock, at: clock.cut_off(at, False),
    "outage": lambda clock, at: clock.interrupted(at, Cause.SHORT_OUTAGE),
    "restore": lambda clock, at: clock.interrupted(at, Cause.RESTORE),
    "blue taps": lambda clock, at: clock.tapped(at, 0),
    "orange taps": lambda clock, at: clock.tapped(at, 1),
    "up for claim": Clock.up_for_claim,
    "falls due": lambda clock, at: clock.after(clock.due()),
}
OVERDUE = "0 shown; 120 falls due; 180 falls due"
# fmt: off
TABLE = [
    # pace, what happens and when; then at this time, what is left and what is due next
    ("live", "", 500, 180, None),
    ("live", "10 shown", 40, 150, (130, Stage.REMIND)),
    ("live", "0 shown; 120 falls due", 150, 30, (180, Stage.EXPIRE)),
    ("live", OVERDUE, 200, -20, (7 * DAY, Stage.CLOSE)),
    ("live", "0 shown; 50 held; 90 shown", 100, 120, (160, Stage.REMIND)),
    ("live", "0 shown; 50 turn ends; 55 shown", 60, 175, (175, Stage.REMIND)),
    ("live", "0 shown; 50 turn ends, they watch; 50 shown", 50, 180, (80, Stage.ALERT)),
    ("live", "0 shown; 50 discards; 52 shown", 60, 122, (122, Stage.REMIND)),
    ("live", f"{OVERDUE}; 200 turn ends; 200 shown", 200, DAY, (200 + 22 * HOUR, Stage.REMIND)),
    ("live", f"{OVERDUE}; 179 turn ends; 179 shown", 179, 180, (299, Stage.REMIND)),
    ("live", f"{OVERDUE}; 179 held; 190 shown", 190, 1, (191, Stage.EXPIRE)),
    ("live", f"{OVERDUE}; 200 outage", 300, -120, (7 * DAY, Stage.CLOSE)),
    ("live", f"{OVERDUE}; 200 restore", 300, 180, (800, Stopped.WAIT_OVER)),
    ("live", "0 shown; 30 outage; 40 orange taps", 500, 150, (630, Stopped.WAIT_OVER)),
    ("live", "0 shown; 30 outage; 40 blue taps", 50, 140, (130, Stage.REMIND)),
    ("live", "0 shown; 30 outage; 40 blue taps; 130 falls due", 200, -10, (630, Stopped.WAIT_OVER)),
    ("live", "0 shown; 30 outage; 630 falls due", 640, 140, (720, Stage.REMIND)),
    ("live", "0 shown; 30 cut off", 80, 150, (90, Stopped.TRY_TO_REACH)),
    ("live", "0 shown; 30 cut off; 80 reached", 90, 140, (170, Stage.REMIND)),
    ("rapid", "0 shown; 100 turn ends; 100 shown; 150 turn ends", 900, 210, None),
    ("rapid", "0 shown; 60 discards; 60 shown; 100 turn again; 100 shown", 100, 210,
        (250, Stage.REMIND)),
    ("rapid", "0 shown; 290 turn again; 290 shown", 290, 20, (310, Stage.EXPIRE)),
    ("rapid", "0 shown; 300 up for claim", 400, 0, (480, Stopped.WAIT_OVER)),
    ("daily", "0 shown; 100 away a day", 5000, DAY - 100, (DAY + 100, Stopped.BACK)),
    ("daily", "0 shown; 100 away a day; 900 back", 1000, DAY - 200, (900, Stopped.BACK)),
    ("daily", "0 shown; 100 restore", DAY, DAY - 100, (7 * DAY + 100, Stopped.WAIT_OVER)),
    ("slow", "0 shown; 3600 turn again", 3600, 5 * DAY + 3 * HOUR, None),
]
# fmt: on


@pytest.mark.parametrize(("pace", "events", "now", "left", "due"), TABLE)
def test_the_clock(pace, events, now, left, due):
    clock = Clock.dealt(Pace(pace), 0, alert_later=False)
    for event in filter(None, events.split("; ")):
        at, name = event.split(" ", 1)
        clock = EVENTS[name](clock, int(at))
    assert (clock.time_left(now), clock.due()) == (left, due)


class Stopwatch:
    """What each player should be charged, counted one second at a time."""

    def __init__(self):
        self.mover, self.spent, self.turns = 0, [0, 0], [0, 0]
        self.sees = self.is_cut_off = False
        self.away_for, self.absent, self.waits_for = 0, set(), 0

    def tick(self):
        is_there = not (self.is_cut_off or self.away_for or self.mover in self.absent)
        self.spent[self.mover] += self.sees and is_there
        self.away_for, self.waits_for = max(0, self.away_for - 1), max(0, self.waits_for - 1)
        if not self.waits_for:
            self.absent = set()

    def note(self, event):
        if event == "turn ends":
            self.turns[self.mover] += 1
            self.mover, self.away_for, self.is_cut_off = 1 - self.mover, 0, False
        self.sees = event == "shown" or (
            self.sees and event not in ("held", "turn ends", "discards")
        )
        self.is_cut_off = event == "cut off" or (self.is_cut_off and event != "reached")
        self.away_for = {"away": 50, "back": 0}.get(event, self.away_for)
        self.absent -= {{"blue taps": 0, "orange taps": 1}.get(event)}
        if event == "outage":
            self.absent, self.waits_for = {0, 1}, 7 * DAY


ANY_EVENT = st.sampled_from(
    ["shown"] * 4
    + ["held", "turn ends", "discards", "away", "back", "cut off", "reached"]
    + ["outage", "blue taps", "orange taps", "the bot is out"]
)


@settings(max_examples=300)
@given(st.lists(st.tuples(ANY_EVENT, st.integers(0, 80)), max_size=40))
def test_a_player_is_charged_for_exactly_the_time_in_which_they_could_move(events):
    clock, watch = Clock.dealt(Pace.SLOW, 0, alert_later=False), Stopwatch()
    wall, play_time = 1000, PlayTime(Moment(1000, 0), 1000)
    for event, seconds in events:
        now = play_time.at(wall).play
        if event == "away":
            clock = clock.away(now, now + 50)
        elif event in EVENTS:
            clock = EVENTS[event](clock, now)
        watch.note(event)
        if event != "the bot is out":  # Then no heartbeat keeps play time running.
            play_time = play_time._replace(good_until=wall + seconds)
            for _ in range(seconds):
                watch.tick()
        wall += seconds
        play_time = PlayTime(play_time.at(wall), wall)
        banks = {clock.mover: clock.time_left(play_time.heard.play), 1 - clock.mover: clock.bank}
        for seat, bank in banks.items():
            assert bank == 5 * DAY + 4 * HOUR * watch.turns[seat] - watch.spent[seat]


def test_of_two_interruptions_the_graver_counts():
    clock = Clock.dealt(Pace.LIVE, 0, alert_later=False).interrupted(0, Cause.LONG_OUTAGE)
    again = clock.tapped(5, 0).interrupted(50, Cause.SHORT_OUTAGE)
    assert again.wait == (Cause.LONG_OUTAGE, 650, (0, 1))
