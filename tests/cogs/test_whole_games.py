import pytest

from bot.game.actions import Discard, Pass, Play
from bot.game.score import result, score
from bot.game.view import Ending
from bot.render.board import draw_board
from bot.text.results import itemised
from tests.rankings import alt, as_text
from tests.world import CARD, HAND
from tools.buttons import buttons, labels
from tools.games import random_game

EVENTFUL = 113


@pytest.mark.parametrize("ending", Ending)
def test_the_eventful_game_reaches_everything(ending):
    record = random_game(EVENTFUL, ending)
    assert {type(action) for action in record.actions} == {Play, Discard, Pass}
    assert any(isinstance(it, Play) and it.space != it.card.rank for it in record.actions)
    assert any(position.public.second_card for position in record.positions())


@pytest.mark.parametrize("ending", Ending)
@pytest.mark.parametrize("way", ["by DM", "by slash", "with DMs closed"])
async def test_a_whole_game_shows_no_hand_in_public(world, way, ending):
    record = random_game(EVENTFUL, ending)
    if way != "by DM":
        world.env.inject_error("POST", "/users/@me/channels", status=403, code=50007, times=None)
    await world.start(deck=record.deck, ending=ending.value)
    if way == "with DMs closed":
        for member in (world.ada, world.bo):
            await world.tap(member, world.board(), "My hand")

    async def take_and_look(member, action, game_id):
        await (world.by_slash if way == "by slash" else world.by_buttons)(member, action)
        position = await world.position()
        hidden = {card.face for pile in (*position.hands, position.deck) for card in pile}
        for message in world.seen():
            words = f"{message.content} {message.embeds} {message.attachments} {buttons(message)}"
            assert not hidden & set(CARD.findall(words))
            assert "lo:move" not in words and not HAND.search(words)
        if position.public.over:
            return
        if position.hands[(world.ada, world.bo).index(member)]:
            assert HAND.search(alt(world.table(member))), "a hand in public would be found"
        if not position.public.has_discarded:
            assert world.attached(world.board()) == draw_board(position.public, ("Ada", "Bo"))

    await world.follow(record, take=take_and_look)

    final = record.positions()[-1].public
    assert (await world.position()).public == final
    winner, loser = ("Ada", "Bo")[:: 1 - 2 * result(final).winner]
    (board,) = world.seen()
    tables = {it.name: world.table(it) for it in (world.ada, world.bo)}
    for message, headline, rating in (
        (board, f"**{winner} won", f"{winner} 1105 (+105)"),
        (tables[winner], f"**You beat {loser}", "Your rating is 1105 (+105)"),
        (tables[loser], f"**{winner} won", "Your rating is 895 (−105)"),
    ):
        assert message.content.startswith(headline) and rating in alt(message)
        assert all(itemised(score(final, seat)) in alt(message) for seat in (0, 1))
        assert "Rematch" in labels(message)
    await as_text(world, world.cy, "leaderboard")
    assert (
        f"🥇 {winner} · rating **1105**\n-# ✅ · 1 won, 0 lost · provisional\n🥈 {loser}"
        in world.seen()[-1].content
    )
