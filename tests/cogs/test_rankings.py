"""The leaderboard, a profile and standings, as pictures and as text."""

import pytest

from bot.features.leaderboard import table
from bot.features.tournament import pictures
from tests.rankings import alt, spy
from tests.world import said
from tools.buttons import labels


async def forbid_pictures(world):
    channel = world.bot.get_channel(world.channel.id)
    await channel.set_permissions(channel.guild.me, attach_files=False)
    await world.env.settle()


async def test_the_leaderboard_is_a_picture_under_a_headline_and_has_a_text_form(world):
    await world.quick_win(world.ada, world.bo)
    await world.slash(world.bo, "leaderboard")
    posted = world.seen()[-1]
    headline = "**Ada** leads season 1. Bo is number **2**, with a rating of 895."
    assert posted.content == headline and "1. Ada, rated 1105: 1 won, 0 lost." in alt(posted)
    await world.tap(world.bo, posted, "As text")
    assert posted.content.startswith(f"{headline}\n🥇 Ada") and not posted.attachments
    await world.tap(world.bo, posted, "As a picture")
    assert posted.content == headline and posted.attachments


async def test_only_a_private_copy_says_you_and_outlines_your_row(world):
    drawn = spy(world, table, "draw_ranking")
    await world.quick_win(world.ada, world.bo)
    posted = said(await world.slash(world.ada, "leaderboard"))
    assert posted == "**Ada** leads season 1, with a rating of 1105."
    for member, says in ((world.bo, "You're number **2**"), (world.cy, "You have no rating")):
        await world.tap(member, world.seen()[-1], "As text")
        await world.tap(member, own := world.privately(member)[-1], "As a picture")
        assert says in own.content and world.seen()[-1].content == posted
    assert [[it.name for it in rows if it.is_outlined] for *_, rows in drawn] == [[], ["Bo"], []]


async def test_the_picture_follows_each_result_with_the_newest_last(world):
    drawn = spy(world, table, "draw_ranking")
    for winner, loser in ((world.ada, world.bo), (world.cy, world.ada)):
        await world.quick_win(winner, loser)
        await world.slash(world.ada, "leaderboard")
    assert [it.form for *_, rows in drawn for it in rows if it.name == "Ada"] == ["W", "WL"]


async def test_a_shared_lead_and_a_past_champion_are_named(world):
    await world.quick_win(world.ada, world.bo)
    await world.quick_win(world.cy, world.join("Di"))
    assert "**Ada** and **Cy** share the lead" in said(await world.slash(world.ada, "leaderboard"))
    await world.confirm(world.moderator(), "manage season")
    ended = said(await world.slash(world.bo, "leaderboard", season=1))
    assert "**Ada and Cy** won season 1" in ended and "Bo finished at number **3**" in ended


async def test_a_member_who_reads_text_gets_text(world, cup):
    await cup.begin(4)
    await cup.finish_round()
    await world.force_tap(world.bo, cup.message, "lo:set:text_board:1")
    for command, says in (
        ("leaderboard", "rating **"),
        ("profile", "Latest games"),
        ("tournament show", "**Standings**"),
    ):
        assert says in said(await world.slash(world.bo, command))
        assert not world.seen(world.bo)[-1].attachments
    await world.tap(world.bo, cup.message, "Standings")
    assert "As a picture" in labels(world.privately(world.bo)[-1])


async def test_without_attach_files_the_channel_gets_text(world, cup):
    await forbid_pictures(world)
    await cup.begin(4)
    await cup.finish_round()
    assert "**Standings**" in await cup.shown() and not cup.message.attachments
    assert "🥇 Ada" in said(await world.slash(world.ada, "leaderboard"))
    assert not world.seen()[-1].attachments and not labels(world.seen()[-1])


@pytest.mark.parametrize(
    ("name", "label", "is_in_key"),
    [
        ("はな", "#2", True),
        ("سلام", "#2", True),
        ("🌸", "#2", True),
        ("Cyはな", "Cy #2", True),
        ("Ada 🌸", "Ada #2", True),
        ("Cy 🌸", "Cy", False),
        ("𝓒𝔂", "Cy", False),
        ("Женя", "Женя", False),
    ],
)
async def test_a_name_that_the_font_lacks_is_told_apart(world, name, label, is_in_key):
    drawn = spy(world, table, "draw_ranking")
    await world.quick_win(world.ada, world.join("odd", nick=name))
    text = said(await world.slash(world.ada, "leaderboard"))
    assert [it.name for it in drawn[0][-1]] == ["Ada", label]
    assert ("#2 is " in text and name in text) == is_in_key and name in alt(world.seen()[-1])


async def test_long_names_that_are_cut_alike_are_told_apart(world):
    drawn = spy(world, table, "draw_ranking")
    first, second = (world.join("W" * 31 + it) for it in "ab")
    await world.quick_win(first, second)
    assert f"#2 is {second.name}" in said(await world.slash(world.cy, "leaderboard"))
    assert [it.name[-4:] for it in drawn[0][-1]] == ["… #1", "… #2"]


async def test_a_profile_says_who_leads_whom_and_has_a_text_form(world):
    await world.quick_win(world.ada, world.cy)
    assert "Ada leads you 1–0." in said(await world.slash(world.cy, "profile", member=world.ada))
    await world.slash(world.ada, "profile", member=world.cy)
    screen = world.privately(world.ada)[-1]
    headline = "Cy is number **2**, with a rating of 895.\nYou lead Cy 1–0."
    assert screen.content == headline and "All games here: 0 won, 1 lost" in alt(screen)
    await world.tap(world.ada, screen, "As text")
    assert screen.content.startswith(headline) and not screen.attachments
    await world.tap(world.ada, screen, "As a picture")
    assert screen.content == headline and screen.attachments


async def test_standings_are_a_picture_with_medals_only_at_the_end(world, cup):
    drawn = spy(world, pictures, "draw_ranking")
    await cup.begin(4, rounds=3)
    assert not cup.message.attachments
    await cup.finish_round()
    assert "**Ada** and **Bo** share the lead." in await cup.shown()
    assert "1. Ada · 1" in alt(cup.message) and not any(it.has_medal for it in drawn[-1][-1])
    await cup.finish()
    assert "**Ada** won." in await cup.shown()
    await world.tap(world.bo, cup.message, "Standings")
    screen, bo = world.privately(world.bo)[-1], drawn[-1][-1][1]
    assert (bo.name, bo.figure, bo.has_medal, bo.is_outlined) == ("Bo", "2", True, True)
    assert sorted(bo.form) == ["L", "W", "W"] and "You finished at number **2**" in screen.content
    await world.tap(world.bo, screen, "As text")
    assert "🥈 Bo · **2** (4, 1)" in screen.content and not screen.attachments


async def test_a_bracket_numbers_a_name_that_it_cannot_draw_by_its_seed(world, cup):
    drawn = spy(world, pictures, "draw_bracket")
    cup.members[1] = world.join("はな")
    await cup.begin(2, "knockout")
    assert "#2 is はな" in await cup.shown()
    assert [it.name for it in drawn[-1][0][0]] == ["Ada", "#2"]
    assert "はな · seed #2" in said(await world.tap(world.ada, cup.message, "Standings"))
