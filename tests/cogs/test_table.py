import pytest
from simcord import interactions

from bot.game.actions import Play
from bot.game.board import targets
from bot.game.legal import legal_actions
from bot.game.view import Ending
from bot.render.board import draw_board, draw_table
from bot.text.board import table_text
from bot.text.moves import ranks_of
from tests.games import case, dealing
from tests.world import CARD, plain, said
from tools.buttons import button, buttons, labels
from tools.games import random_game


async def with_tempo_and_two_sevens(world, **options):
    deck = dealing("AS 2S 3S 7H 7D", then="10S 10H 10D 10C JS JH JD JC")
    await world.start(deck=deck, **options)
    for card in ("A♠", "4♠", "2♠", "5♠", "3♠", "10♠", "6♠"):
        member = (world.ada, world.bo)[(await world.position()).public.to_move]
        await world.tap(member, world.table(member), card)


async def reach(world, wanted, record):
    """Play a record up to the first position where `wanted` holds, and return whose turn it is."""
    number, position = next(it for it in enumerate(record.positions()) if wanted(it[1]))
    await world.start(deck=record.deck, ending=record.ending.value)
    await world.follow(record, number)
    return (world.ada, world.bo)[position.public.to_move]


async def test_labels_say_what_a_card_would_do(world):
    await world.start(deck=dealing("7S 7D 9S 9H 9D", "7H 7C 4S 5S 6S"))
    assert labels(world.table(world.bo), enabled=True) == ["More"]
    for member, label in (
        (world.ada, "7♠ +1"),
        (world.bo, "7♥ +2"),
        (world.ada, "7♦ +2 ⚠️"),
        (world.bo, "7♣ +4 🔒"),
        (world.ada, "9♠ +1"),
        (world.bo, "4♠ +1"),
        (world.ada, "9♥ +0"),
        (world.bo, "5♠ +1"),
        (world.ada, "9♦ +0 ⚠️"),
        (world.bo, "6♠ +6"),
    ):
        assert "Pass" not in labels(world.table(member))
        assert label.replace(" ", "\ufe0e ", 1) in labels(world.table(member))
        await world.tap(member, world.table(member), label[:2])
    assert plain(world.table(world.ada)).startswith(
        "Your turn. Bo claimed the 6, making a run. You 1, Bo 11."
    )


async def test_a_drawn_card_takes_the_played_one_s_place(world):
    def cards():
        rows = world.table(world.ada).components[:-1]
        return [[it["label"].split("\ufe0e")[0] for it in row["components"]] for row in rows]

    await with_tempo_and_two_sevens(world)
    assert cards() == [["J♠", "10♦", "J♥"], ["7♦", "7♥"]]
    await world.tap(world.ada, world.table(world.ada), "10♦")
    assert cards() == [["J♠", "·", "J♥"], ["7♦", "7♥"]]
    await world.tap(world.ada, world.table(world.ada), "7♦")
    assert cards() == [["J♠", "J♣", "J♥"], ["A♥", "7♥"]]
    assert "You just drew the J and the A." in world.table(world.ada).attachments[0]["description"]


async def test_more_has_the_breakdown_the_unseen_cards_and_the_moves(world):
    await world.start(deck=dealing("7S 7D 9S 9H 9D", "7H 7C 4S 5S 6S"))
    for member, label in ((world.ada, "7♠"), (world.bo, "Discard"), (world.bo, "4♠")):
        await world.tap(member, world.table(member), label)
    await world.tap(world.bo, world.table(world.bo), "5♠")
    world.send_tap(world.ada, world.table(world.ada), "lo:open:1:seen")  # as once posted
    await world.env.settle()
    said = plain(world.table(world.ada))
    assert "You 1: Spaces +1" in said and "Bo 0: Spaces +1 · Discards −1" in said
    assert "4×3, 5×3, 6×4, 7×2, 8×4, 9×1" in said and "Game 1" in said
    await world.tap(world.ada, world.table(world.ada), "Moves")
    assert "🔵 7 🟧 discard 4, 5" in plain(world.table(world.ada))


async def test_discard_is_a_step_with_its_cost_and_a_way_back(world):
    await world.start(deck=dealing("AS 2S 3S 7H 7D"))
    before = labels(world.table(world.ada))
    await world.tap(world.ada, world.table(world.ada), "Discard")
    assert "costs 1 point" in world.table(world.ada).content
    await world.tap(world.ada, world.table(world.ada), "Back")
    assert labels(world.table(world.ada)) == before
    await world.tap(world.ada, world.table(world.ada), "Discard")
    await world.tap(world.ada, world.table(world.ada), "7♥")
    assert "Discard" not in labels(world.table(world.ada))
    assert "Ada discarded a 7." in world.table(world.bo).content
    await world.env.advance_time(16)
    assert "Ada discarded a 7." in world.board().content


async def test_a_double_tap_with_tempo_plays_one_card(world):
    await with_tempo_and_two_sevens(world)
    table = world.table(world.ada)
    assert "Play two cards." in table.content
    for card in ("7♥", "7♦"):
        world.send_tap(world.ada, table, button(table, card)["custom_id"])
    await world.env.settle()
    assert len((await world.position()).public.board[6].cards) == 1
    assert "Play your second card." in world.table(world.ada).content


async def test_an_old_button_changes_nothing_and_shows_the_hand(world):
    await world.start()
    old = buttons(world.table(world.ada))[1]["custom_id"]
    await world.move(world.ada)
    await world.move(world.bo)
    await world.env.advance_time(86400)
    before = await world.position()
    answer = await world.force_tap(world.ada, world.table(world.ada), old)
    assert ranks_of(before.hands[0]) in answer.content.replace(" and ", ", ")
    assert "nothing changed" in answer.content and await world.position() == before


async def test_a_bystander_gets_no_hand_and_makes_no_move(world):
    await world.start()
    move = buttons(world.table(world.ada))[0]["custom_id"]
    for custom_id in ("lo:hand:1", "lo:open:1:seen", "lo:resign:1", "lo:claim:1:0", move):
        answer = await world.force_tap(world.cy, world.board(), custom_id)
        assert "aren't playing" in answer.content
    assert not (await world.position()).public.moves


@pytest.mark.parametrize("custom_id", ["lo:gone:1", "lo:hand", "lo:hand:x", "x", "lo:hand:1:2:3"])
async def test_an_unknown_button_is_answered(world, custom_id):
    await world.start()
    assert "don't know" in (await world.force_tap(world.ada, world.board(), custom_id)).content


@pytest.mark.parametrize("when", ["off-turn", "between Tempo cards"])
async def test_resigning_is_confirmed_and_always_works(world, when):
    await with_tempo_and_two_sevens(world)
    await world.tap(world.ada, world.table(world.ada), "7♥")
    loser = world.bo if when == "off-turn" else world.ada
    await world.users[loser.id].slash("resign")
    assert not (await world.position()).public.over
    await world.tap(loser, world.table(loser), "Yes, resign")
    assert f"{loser.name} resigned" in world.board().content


@pytest.mark.parametrize("rival", ["resign:1", "claim:1:{}"])
@pytest.mark.parametrize("order", [1, -1])
async def test_the_last_move_racing_another_ending_gives_one_result(world, rival, order):
    record = case("every space locked")
    last = len(record.actions) - 1
    mover = await reach(world, lambda it: len(it.public.moves) == last, record)
    other = world.bo if mover is world.ada else world.ada
    await world.env.advance_time(181)
    taps = [(mover, f"lo:move:1:{last}:{record.actions[-1]}"), (other, f"lo:{rival.format(last)}")]
    for member, custom_id in taps[::order]:
        world.send_tap(member, world.table(member), custom_id)
    await world.env.settle()
    assert world.sql("SELECT count(*), sum(won + lost + drawn) FROM ratings") == [(2, 2)]
    assert any("game is over" in it.content for m in (mover, other) for it in world.dms(m))


async def test_six_cards_and_a_wild_with_eleven_places_fit(world):
    await world.start(deck=dealing("JS QS KS QH 2S", then="3S 10S 7H 10H AS 7D 10D"))
    for card in ("J♠", "4♠", "Q♠", "5♠", "K♠", "6♠"):
        member = (world.ada, world.bo)[(await world.position()).public.to_move]
        await world.tap(member, world.table(member), card)
    assert len(CARD.findall(" ".join(labels(world.table(world.ada))))) == 6
    await world.tap(world.ada, world.table(world.ada), "Q♥")
    spaces = [label.split()[0] for label in labels(world.table(world.ada))]
    assert spaces == ["A", *map(str, range(2, 11)), "Q", "Back"]
    table = world.table(world.ada)
    assert [len(row["components"]) for row in table.components] == [4, 4, 4]
    assert "On the 5 it's worth 7: it breaks their run." in table.attachments[0]["description"]
    await world.tap(world.ada, table, "5")
    assert "Ada took the 5 with a wild Q, breaking Bo's run." in world.board().content


async def test_a_card_with_nowhere_to_go_is_disabled_and_pass_appears(world):
    def stuck(position):
        view = position.view(position.public.to_move)
        return not any(isinstance(action, Play) for action in legal_actions(view))

    member = await reach(world, stuck, case("pass with cards in the deck"))
    assert labels(world.table(member), enabled=True)[:2] == ["Discard", "Pass"]
    position = await world.position()
    hand = position.hands[position.public.to_move]
    assert not any(targets(position.public.board, card, True) for card in hand)
    assert "/pass" in said(await world.slash(member, "play", card=str(hand[0])))


async def test_a_last_turn_is_foretold_and_then_named(world):
    record = random_game(3, Ending.LAST_TURN)
    member = await reach(world, lambda it: it.public.deck_size <= 4, record)
    assert "you each get one more turn" in world.table(member).content
    await world.follow(record, len(record.actions) - 1)
    member = (world.ada, world.bo)[(await world.position()).public.to_move]
    assert world.table(member).content.startswith("**Your last turn.**")


async def test_a_hand_in_the_channel_is_private_and_kept_current(world):
    await world.prefer(world.bo, "Keep my hand in the channel")
    await world.start()
    await world.slash(world.bo, "hand")
    assert world.table(world.bo).is_ephemeral and not world.dms(world.bo)
    await world.move(world.ada)
    assert world.table(world.bo).content.startswith("**Your turn.**")


async def test_a_hand_whose_token_has_died_can_be_refreshed(world):
    await world.prefer(world.bo, "Keep my hand in the channel")
    await world.start(pace="daily")
    await world.tap(world.bo, world.board(), "My hand")
    await world.env.advance_time(16 * 60)
    await world.move(world.ada)
    await world.tap(world.bo, world.table(world.bo), "Refresh")
    assert world.table(world.bo).content.startswith("**Your turn.**")


async def test_the_text_board_replaces_the_picture_and_is_its_alt_text(world):
    await world.start()
    await world.prefer(world.bo, "Show the board as text")
    await world.move(world.ada)
    position, names = await world.position(), ("Ada", "Bo")
    assert table_text(position.view(1), names) in world.table(world.bo).content
    assert not world.table(world.bo).attachments
    alt = world.table(world.ada).attachments[0]["description"]
    assert table_text(position.view(0), names) in alt


async def test_each_table_has_its_own_picture_as_a_plain_attachment(world):
    await world.both_have_moved()
    position, names = await world.position(), ("Ada", "Bo")
    shown = [world.table(world.ada), world.table(world.bo), world.board()]
    assert [world.attached(it) for it in shown] == [
        draw_table(position.view(0), names),
        draw_table(position.view(1), names),
        draw_board(position.public, names),
    ]
    assert not any(it.embeds for it in shown)


async def test_old_buttons_work_after_a_restart(world):
    await with_tempo_and_two_sevens(world)
    await world.tap(world.ada, world.table(world.ada), "7♥")
    await world.restart()
    await world.tap(world.ada, world.table(world.ada), "7♦")
    assert "Ada claimed the 7 with two cards." in world.board().content


async def test_rules_are_one_screen_with_more_a_tap_away(world):
    result = await world.slash(world.ada, "rules")
    assert result.ephemeral and result.response.attachments and "fourth" in said(result)
    await world.tap(world.ada, world.privately(world.ada)[0], "Rulings")
    assert "who starts at random" in world.privately(world.ada)[0].content


async def test_no_table_is_opened_in_a_group_dm(world):
    await world.start()
    usual = interactions.base_payload

    def in_a_group(backend, **facts):
        record, payload = usual(backend, **facts)
        return record, payload | {"context": 2}

    world.patch.setattr(interactions, "base_payload", in_a_group)
    result = await world.users[world.ada.id].slash("hand")
    assert result.ephemeral and "only play on a server" in said(result)


async def test_next_game_opens_the_one_waiting_and_keeps_this_table(world):
    await world.start(pace="daily")
    assert "Next game" not in labels(world.table(world.bo))
    await world.start(
        world.ada, world.cy, channel=world.guild.create_text_channel("b"), pace="daily"
    )
    await world.move(world.ada)
    await world.tap(world.ada, world.table(world.ada), "Next game")
    first, second = world.dms(world.ada)
    assert "Bo's turn" in first.content and plain(second).startswith("Your turn. You 0, Cy 0.")
    await world.move(world.ada, 2)
    assert "any other game" in said(await world.tap(world.ada, second, "Next game"))
    await world.move(world.bo)
    assert "Your turn" in first.content
