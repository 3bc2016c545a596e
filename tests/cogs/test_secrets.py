"""What everyone sees can't depend on a hidden card, however it might be worded or drawn."""

import random
import re
from dataclasses import replace

import pytest

from bot.game.record import IllegalRecord
from tools.buttons import buttons
from tools.games import random_game


def with_hidden_cards_dealt_again(record):
    """A game with the same actions, in which every card that stays hidden has changed places."""
    last, rng = record.positions()[-1], random.Random(0)
    hidden = [*last.hands[0], *last.hands[1], *last.deck]
    while True:
        swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
        other = replace(record, deck=tuple(swap.get(card, card) for card in record.deck))
        try:
            if other.positions()[-1].public == last.public:
                return other
        except IllegalRecord:
            continue


@pytest.mark.parametrize("actions", [6, 22, 38])
async def test_public_messages_are_the_same_when_hidden_cards_are_dealt_again(world, actions):
    record = random_game(113)
    record = replace(record, actions=record.actions[:actions])
    twin = with_hidden_cards_dealt_again(record)
    ranks = [
        [sorted(it.rank for it in hand) for hand in game.positions()[-1].hands]
        for game in (record, twin)
    ]
    assert ranks[0][0] != ranks[1][0] and ranks[0][1] != ranks[1][1]
    for member in (world.ada, world.bo):  # So that there are alerts too.
        await world.prefer(member, "Keep my hand in the channel")

    async def seen_in_public(game):
        channel, shown = world.guild.create_text_channel("games"), []
        game_id = await world.start(deck=game.deck, channel=channel, rated=False)

        def look():
            for it in world.seen(None, channel):
                pictures = [(file["description"], world.attached(it)) for file in it.attachments]
                words = f"{it.content} {buttons(it)} {[e.get('description') for e in it.embeds]}"
                shown.append((re.sub(rf"(game |:){game_id}\b|<t:\d+", "", words), pictures))

        for action, position in zip(game.actions, game.positions(), strict=False):
            member = (world.ada, world.bo)[position.public.to_move]
            await world.slash(member, "play", channel, card="joker")
            name, _, card = str(action).partition(" ")
            await world.slash(member, name, channel, **({"card": card} if card else {}))
            look()
        await world.env.advance_time(40)
        assert "your turn" in world.seen(None, channel)[-1].content
        await world.slash(world.cy, "board", channel)
        look()
        assert len((await world.position(game_id)).public.moves) == actions
        await world.slash(world.ada, "resign", channel)
        await world.tap(world.ada, world.privately(world.ada, channel)[-1], "Yes, resign")
        look()
        return shown

    assert await seen_in_public(record) == await seen_in_public(twin)
