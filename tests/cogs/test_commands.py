import re

import pytest

from bot.game.actions import Play
from bot.game.legal import legal_actions
from bot.text.names import as_text
from bot.ui.message.screen import MAX_TEXT, Screen
from tests.games import dealing
from tests.world import said
from tools.buttons import labels

DECK = dealing("7H 10D QS 2C 2D")


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("7", "7H"),
        ("7h", "7H"),
        ("10♦", "10D"),
        (" Queen ", "QS"),
        ("2♦️", "2D"),
        ("queen of spades", "QS"),
        ("7♥\ufe0e +1", "7H"),
        ("7♥\ufe0f  +1 ", "7H"),
        ("１０", "10D"),
        ("７ｈ", "7H"),
        ("7\u2764\ufe0f", "7H"),
        ("Ｑ\u3000♤", "QS"),
    ],
)
async def test_typed_cards(world, typed, card):
    await world.start(deck=DECK)
    assert (await world.slash(world.ada, "play", card=typed)).ephemeral
    assert world.sql("SELECT action FROM actions") == [(f"play {card}",)]


@pytest.mark.parametrize(
    ("name", "options", "rule"),
    [
        ("play", {"card": "9"}, "isn't in your hand"),
        ("play", {"card": "7", "space": "8"}, "can only go on the 7"),
        ("play", {"card": "q", "space": "8"}, "aren't on yet"),
        ("play", {"card": "q", "space": "moon"}, "can't read that"),
        ("play", {"card": "'; DROP TABLE games; @everyone"}, "can't read that"),
        ("play", {"card": "7H@99.0"}, "can't find that game"),
        ("discard", {"card": "ace"}, "isn't in your hand"),
        ("pass", {}, "only when you have no card"),
    ],
)
async def test_a_refusal_is_private_and_names_the_rule(world, name, options, rule):
    await world.start(deck=DECK)
    result = await world.slash(world.ada, name, **options)
    assert result.ephemeral and rule in said(result)
    assert not world.sql("SELECT * FROM actions")


async def test_out_of_turn_and_out_of_game(world):
    await world.start(deck=DECK)
    assert "it's Ada's turn" in said(await world.slash(world.bo, "play", card="4"))
    for name in ("hand", "pass", "resign"):
        assert "/challenge" in said(await world.slash(world.cy, name))


async def test_autocomplete_offers_only_the_players_own_legal_moves(world):
    await world.start(deck=DECK)

    async def offered(member, command, text):
        choices = await member.autocomplete(world.channel, command, "card", text)
        return [choice["name"] for choice in choices]

    assert await offered(world.ada, "play", "qu") == ["Q♠\ufe0e +1"]
    assert await offered(world.ada, "discard", "2") == [f"2{it}\ufe0e discard −1" for it in "♣♦"]
    assert await offered(world.bo, "play", "") == await offered(world.cy, "play", "") == []
    spaces = await world.ada.autocomplete(world.channel, "play", "space", "", card="QS@1.0")
    assert [choice["value"] for choice in spaces] == ["Q"]


async def test_a_choice_carries_its_game_and_position(world):
    channel, ada_there, bo_there = world.elsewhere(world.ada, world.bo)
    await world.start(deck=DECK)
    await world.start(ada_there, bo_there, DECK, channel)
    in_dm = world.users[world.ada.id]
    choices = await in_dm.autocomplete("play", "card", "2")
    chosen = [choice["value"] for choice in choices if "Game 2" in choice["name"]]
    await in_dm.slash("play", card=chosen[0])
    await world.move(world.bo, 2)
    assert "nothing changed" in said(await in_dm.slash("play", card=chosen[1]))
    assert world.sql("SELECT game_id, count(*) FROM actions") == [(2, 2)]


async def test_a_dm_with_several_games_asks_which(world):
    channel, ada_there, cy_there = world.elsewhere(world.ada, world.cy)
    await world.start(deck=DECK)
    await world.start(ada_there, cy_there, DECK, channel)
    await world.users[world.ada.id].slash("play", card="7")
    question = world.dms(world.ada)[-1]
    assert labels(question) == ["Game 1 against Bo", "Game 2 against Cy"]
    await world.tap(world.ada, question, "Game 2")
    assert world.sql("SELECT game_id, action FROM actions") == [(2, "play 7H")]


async def test_games_lists_those_waiting_on_me_first(world):
    assert "/challenge" in said(await world.slash(world.ada, "games"))
    await world.start(world.bo, world.ada)
    await world.start(world.ada, world.cy, channel=world.guild.create_text_channel("other"))
    await world.slash(world.ada, "games")
    listing = world.privately(world.ada)[-1]
    assert labels(listing) == ["Game 2 against Cy", "Game 1 against Bo"]
    assert "**Your turn** against Cy. You're level at 0.\n-# Game 2" in listing.content
    assert "It's Bo's turn." in listing.content
    await world.tap(world.ada, listing, "Game 2")
    assert re.match(r"\*\*Your turn.*Cy", world.privately(world.ada)[-1].content)


async def test_board_asks_a_bystander_which_game(world):
    assert "Nobody is playing" in said(await world.slash(world.cy, "board"))
    await world.start()
    await world.start(world.join("Di"), world.join("Ed"))
    await world.slash(world.cy, "board")
    await world.tap(world.cy, world.privately(world.cy)[-1], "Ada against Bo")
    assert world.seen() == [world.board(2), world.board(1)]


async def test_commands_are_global_and_never_doubled(world):
    before = [command.name for command in await world.bot.tree.fetch_commands()]
    await world.restart()
    after = [command.name for command in await world.bot.tree.fetch_commands()]
    assert "challenge" in before and sorted(after) == sorted(set(before))
    assert not await world.bot.tree.fetch_commands(guild=world.bot.get_guild(world.guild.id))


def mention_of(world, name):
    return f"</{name}:{world.backend.find_command(name.split()[0], None, 1)['id']}>"


async def test_a_command_that_a_sentence_names_can_be_tapped(world):
    assert mention_of(world, "challenge") in said(await world.slash(world.ada, "games"))
    answer = said(await world.slash(world.moderator(), "manage lobby"))
    assert mention_of(world, "manage setup") in answer and "`" not in answer
    await world.slash(world.ada, "challenge", opponent=world.bo)
    await world.tap(world.bo, prompt := world.seen()[-1], "Decline")
    assert mention_of(world, "challenge") in prompt.content, "delivery's edits have them too"


@pytest.mark.parametrize("name", ["`/resign`", "\\`/resign`", "</resign:1>"])
async def test_a_name_that_looks_like_a_command_stays_text(world, name):
    await world.slash(world.join(name), "challenge", opponent=world.bo)
    prompt = world.seen()[-1].content
    assert as_text(name) in prompt and mention_of(world, "resign") not in prompt


@pytest.mark.parametrize(("refused", "can_be_tapped"), [("PUT", True), ("GET", False)])
async def test_a_failed_sync_leaves_the_ids_that_are_known(world, refused, can_be_tapped):
    world.env.inject_error(refused, "/applications/*/commands", status=400, code=30034, times=None)
    await world.restart()
    wanted = mention_of(world, "challenge") if can_be_tapped else "`/challenge`"
    assert wanted in said(await world.slash(world.ada, "games"))


@pytest.mark.parametrize(
    "text", ["`/manage`", "`/play 7`", "`/unknown`", "`/play`".ljust(MAX_TEXT, ".")]
)
async def test_what_cannot_be_run_or_would_not_fit_keeps_its_backticks(world, text):
    assert (await world.bot.runtime.transport.payload(Screen(text)))["content"] == text


async def with_four_wild_cards(world):
    await world.start(deck=dealing("JS QS KS JH JD", then="QH 10S QD 10H 7H 7D"))
    for card in ("J♠", "4♠", "Q♠", "5♠", "K♠", "6♠"):
        member = (world.ada, world.bo)[(await world.position()).public.to_move]
        await world.tap(member, world.table(member), card)


async def offered(world, option, text, **others):
    return await world.ada.autocomplete(world.channel, "play", option, text, **others)


async def last_action(world):
    return str((await world.position()).public.moves[-1].action)


async def test_a_typed_space_is_offered_first(world):
    await with_four_wild_cards(world)
    for text in ("J on 4", "jack on the four", "j 4"):
        assert (await offered(world, "card", text))[0]["name"].startswith("J♦\ufe0e on 4")
    assert await offered(world, "card", "j on") == await offered(world, "card", "j")


async def test_a_choice_past_the_first_25_can_be_sent_as_its_text(world):
    await with_four_wild_cards(world)
    plays = [it for it in legal_actions((await world.position()).view(0)) if isinstance(it, Play)]
    choice = (await offered(world, "card", "qh on 10"))[0]
    assert len(plays) > 25 and choice not in await offered(world, "card", "")
    await world.slash(world.ada, "play", card=choice["name"])
    assert await last_action(world) == "play QH 10"


async def test_a_card_and_a_space_can_both_be_sent_as_their_text(world):
    await with_four_wild_cards(world)
    card = (await offered(world, "card", "jh"))[0]
    spaces = await offered(world, "space", "", card=card["name"])
    assert len(spaces) == 11 and spaces == await offered(world, "space", "", card=card["value"])
    (five,) = await offered(world, "space", "５", card=card["name"])
    await world.slash(world.ada, "play", card=card["name"], space=five["name"])
    assert await last_action(world) == "play JH 5"
