"""Pairing and standings, apart from Discord and SQL."""

import random
from collections import Counter
from itertools import combinations

import pytest

from benchmarks.swiss import play
from bot.features.tournament.pairing import league
from bot.features.tournament.pairing.rounds import next_round, rounds_for
from bot.features.tournament.pairing.standings import standings
from bot.model.tournaments import Format, Halt, Outcome, Pairing

# The Swiss in Mario Held's "Exercises in Tie-Breaking" (FIDE, 2024), for the rules of C.07, 2023.
# Its figures are as public transcriptions of that paper give them; two were compared.
# A row is a player's result and opponent in each round (f is a forfeit, and no opponent a bye),
# then the points, Buchholz and Sonneborn-Berger that it works out.
FIDE = """
+9  =13 =2   +15 =4   3.5 12.5 8
+10 +7  =1   +16 =3   4   13   9.5
=11 +6  +8   =4  =2   3.5 15.5 10.5
+12 =   +13  =3  =1   3.5 15   9.75
-13 -15 +11  =7  +10  2.5 8.5  4.25
-14 -3  +    +10 +8   3   12   6.5
+15 -2  -16  =5  -11  1.5 14.5 3.25
=16 +14 -3   +13 -6   2.5 13.5 5.25
-1  -10 =    -11f +   1.5 9    2.25
-2  +9  -15  -6  -5   1   13   1.5
=3  -16 -5   +9f +7   2.5 13.5 5.75
-4  +   +14f .   .    2   11.5 4
+5  =1  -4   -8  -14  1.5 14   4.25
+6  -8  -12f .   +13  2   11   4.5
-7  +5  +10  -1  -16  2   12   3.5
=8  +11 +7   -2  +15  3.5 12.5 7.25
"""
SIGNS = {"+": Outcome.FIRST, "=": Outcome.DRAW, "-": Outcome.SECOND}


def test_the_tie_breaks_are_those_of_fides_worked_example():
    rows, pairings = dict(enumerate(map(str.split, FIDE.strip().splitlines()), 1)), []
    for seed, row in rows.items():
        for number, cell in enumerate(row[:5], 1):
            other = int(cell[1:].rstrip("f") or 0) or None
            if cell != "." and seed < (other or 99):
                played = bool(other) and "f" not in cell
                pairings.append(Pairing(number, seed, seed, other, SIGNS[cell[0]], played))
    table = standings(Format.SWISS, 16, pairings)
    assert {it.seed: it[2:] for it in table} == {
        seed: tuple(map(float, row[5:])) for seed, row in rows.items()
    }
    assert [it.seed for it in table[:6]] == [2, 3, 4, 1, 16, 6]


def can_all_be_paired(seeds, met):
    """By brute force, for small fields."""
    return not seeds or any(
        frozenset((seeds[0], it)) not in met
        and can_all_be_paired([rest for rest in seeds[1:] if rest != it], met)
        for it in seeds[1:]
    )


def points_of(seed, pairings):
    scored = {Outcome.FIRST: (1, 0), Outcome.SECOND: (0, 1), Outcome.DRAW: (0.5, 0.5)}
    return sum(
        scored.get(it.outcome, (0, 0))[it.seeds.index(seed)] for it in pairings if seed in it.seeds
    )


def check_swiss(field, active, earlier, found):
    met = {frozenset(it.seeds) for it in earlier}
    byes = Counter(it.first for it in earlier if it.second is None)
    order = [it.seed for it in standings(Format.SWISS, field, earlier) if it.seed in active]
    due = [it for it in reversed(order) if byes[it] == min(byes[one] for one in order)]
    resting = [] if found is Halt.NO_PAIRING else [it.first for it in found if it.second is None]
    assert found is Halt.NO_PAIRING or len(resting) == len(active) % 2
    assert set(resting) <= set(due)
    if len(active) <= 12:
        possible = [
            rests
            for rests in (due if len(active) % 2 else [None])
            if can_all_be_paired([it for it in order if it != rests], met)
        ]
        assert (found is Halt.NO_PAIRING) == (not possible)
        assert not resting or resting == possible[:1]
    else:
        assert resting == due[: len(resting)]


def run(kind, field, rng, asked=None, upsets=True):
    active, pairings = set(range(1, field + 1)), []
    for number in range(1, rounds_for(kind, field, asked) + 1):
        found = next_round(kind, field, active, pairings)
        if kind is Format.SWISS and len(active) > 1:
            check_swiss(field, active, pairings, found)
        if isinstance(found, Halt):
            break
        seeds = [seed for it in found for seed in it.seeds]
        assert sorted(seeds) == sorted(active) and {it.round for it in found} == {number}
        for it in found:
            weights = [10, 10, kind is not Format.KNOCKOUT and 3, upsets]
            outcome = it.outcome or rng.choices(list(Outcome), weights)[0]
            played = it.played and not (upsets and rng.random() < 0.1)
            pairings.append(it := it._replace(outcome=outcome, played=played))
            if kind is Format.KNOCKOUT:
                active -= set(it.seeds) - {it.winner}
        active -= {seed for seed in sorted(active) if upsets and rng.random() < 0.06}
        if upsets and kind is not Format.KNOCKOUT and rng.random() < 0.2:
            active.add(rng.randint(1, field))  # who may be rejoining
    return pairings


@pytest.mark.parametrize("kind", Format)
def test_every_field_ends_with_no_repeat_and_standings_that_add_up(kind):
    rng = random.Random(1)
    for field in [*range(2, kind.most_entrants + 1), *list(range(2, 13)) * 8]:
        pairings = run(kind, field, rng, asked=rng.choice([None, 8 if field > 12 else 20]))
        games = [frozenset(it.seeds) for it in pairings if it.second]
        assert len(games) == len(set(games))
        table, rounds = standings(kind, field, pairings), pairings[-1].round
        assert sorted(it.seed for it in table) == list(range(1, field + 1))
        for row in table:
            own = {it.round: it for it in pairings if row.seed in it.seeds}
            counted = [
                it for it in own.values() if it.played or (kind is Format.LEAGUE and it.second)
            ]
            met = [it.opponent(row.seed) for it in counted]
            missed = [rounds - max(it.round for it in pairings if seed in it.seeds) for seed in met]
            faced = sum(points_of(seed, pairings) for seed in met) + sum(missed) / 2
            assert row.points == points_of(row.seed, pairings)
            assert row.buchholz == faced + (rounds - len(met)) * row.points
        if kind is Format.SWISS:
            assert all(it.place == 1 + sum(one[2:] > it[2:] for one in table) for it in table)


@pytest.mark.parametrize("kind", [Format.SWISS, Format.LEAGUE])
def test_who_starts_is_balanced_and_a_league_has_everyone_meet(kind):
    for field in range(2, min(24, kind.most_entrants) + 1):
        pairings = run(kind, field, random.Random(field), upsets=False)
        games = [it for it in pairings if it.second]
        lead = Counter(it.first for it in games)
        lead.subtract(it.second for it in games)
        assert max(map(abs, lead.values())) <= (1 if kind is Format.LEAGUE else 3)
        if kind is Format.LEAGUE:
            assert sorted(tuple(sorted(it.seeds)) for it in games) == [
                *combinations(range(1, field + 1), 2)
            ]
            byes = [it.first for it in pairings if it.second is None]
            assert byes == (list(range(field, 0, -1)) if field % 2 else [])


def test_a_knockout_gives_its_byes_to_the_top_seeds_and_keeps_them_apart():
    for field in range(2, 65):
        active, pairings = range(1, field + 1), []
        for _ in range(rounds := rounds_for(Format.KNOCKOUT, field, None)):
            for it in next_round(Format.KNOCKOUT, field, active, pairings):
                won = Outcome.FIRST if it.first == min(it.seeds) else Outcome.SECOND
                pairings.append(it._replace(outcome=won))
        byes = sorted(it.first for it in pairings if it.second is None)
        assert byes == list(range(1, 2**rounds - field + 1)) and set(pairings[-1].seeds) == {1, 2}
        places = [it.place for it in standings(Format.KNOCKOUT, field, pairings)]
        assert places[:4] == [1, 2, 3, 3][:field]


def won(*rounds):
    return [
        Pairing(number, slot, *pair, Outcome.FIRST)
        for number, pairs in enumerate(rounds, 1)
        for slot, pair in enumerate(pairs)
    ]


def pairs_of(found):
    return {frozenset(it.seeds) for it in found}


def test_a_late_round_that_greedy_pairing_would_strand_is_paired():
    earlier = won([(1, 5), (2, 6), (3, 4)], [(1, 3), (2, 4), (5, 6)], [(1, 6), (2, 5), (3, None)])
    earlier = [it._replace(played=bool(it.second)) for it in earlier]
    found = pairs_of(next_round(Format.SWISS, 6, range(1, 7), earlier))
    assert len(found) == 3 and not found & pairs_of(earlier)


def test_a_swiss_with_no_fresh_round_left_ends():
    earlier = won(
        *([(1, 4 + step), (2, 4 + (step + 1) % 3), (3, 4 + (step + 2) % 3)] for step in range(3))
    )
    assert next_round(Format.SWISS, 6, range(1, 7), earlier) is Halt.NO_PAIRING


def test_a_block_parts_two_only_within_their_score_group():
    usual = pairs_of(next_round(Format.SWISS, 4, range(1, 5), []))
    assert frozenset((1, 3)) in usual
    assert not usual & pairs_of(next_round(Format.SWISS, 4, range(1, 5), [], {frozenset((1, 3))}))
    leaders = frozenset((1, 2))
    assert leaders in pairs_of(
        next_round(Format.SWISS, 4, range(1, 5), won([(1, 3), (2, 4)]), {leaders})
    )


def test_a_leagues_tie_goes_to_whoever_beat_the_stronger_opponents():
    wins = [(1, 1, 4), (1, 2, 3), (2, 1, 3), (2, 4, 2), (3, 2, 1), (3, 3, 4)]
    games = [
        Pairing(number, slot % 2, winner, loser, Outcome.FIRST)
        for slot, (number, winner, loser) in enumerate(wins)
    ]
    # 1 and 2 have two points, and 3 and 4 one. 2 beat players on 2 and 1, and 1 beat two on 1.
    # 4 beat a player on 2, and 3 beat one on 1.
    table = [(it.seed, it.points, it.sonneborn_berger) for it in standings(Format.LEAGUE, 4, games)]
    assert table == [(2, 2, 3), (1, 2, 2), (4, 1, 2), (3, 1, 1)]


def test_a_forfeit_in_a_league_is_worth_no_more_than_beating_that_opponent():
    played = won([(1, 4), (2, 3)], [(1, 3), (4, 2)], [(2, 1), (3, 4)])
    with_forfeit = [played[0]._replace(played=False), *played[1:]]
    # 1 and 2 have two points each. 2 beat players on 2 and 1, and 1 beat players on 1 and 1.
    for pairings in (played, with_forfeit):
        top = standings(Format.LEAGUE, 4, pairings)[:2]
        assert [(it.place, it.seed, it.sonneborn_berger) for it in top] == [(1, 2, 3), (2, 1, 2)]


@pytest.mark.parametrize(
    ("field", "rounds"), [(5, 5), (6, 4), (6, 5), (7, 7), (8, 7), (10, 6), (11, 11), (16, 15)]
)
def test_a_swiss_plays_every_round_that_it_announced(field, rounds):
    """A sample of benchmarks.swiss."""
    assert all(play(field, rounds, seed).is_whole for seed in range(160 // field))


def test_nobody_has_the_same_seat_three_times_running():
    assert not any(play(16, 4, seed).has_third_seat for seed in range(30))


def test_a_late_entrant_is_last_in_line_for_a_bye():
    found = next_round(Format.SWISS, 5, range(1, 6), won([(1, 3), (2, 4)]))
    assert [it.first for it in found if it.second is None] == [4]


@pytest.mark.parametrize("field", range(2, 13))
def test_a_league_that_is_dealt_at_once_has_everyone_meet_and_no_bye(field):
    games = league.pair_all(field)
    assert sorted(tuple(sorted(it.seeds)) for it in games) == [
        *combinations(range(1, field + 1), 2)
    ]
    firsts = Counter(it.first for it in games)
    assert all(abs(2 * firsts[seed] - (field - 1)) <= 1 for seed in range(1, field + 1))
