"""What was written against release d440f90 still works. A later change may only add to this."""

import json
import re
from hashlib import sha256
from importlib import import_module
from pathlib import Path

import pytest

from bot.ai.player import choose
from bot.app import LockoutBot, create_bot
from bot.cli import main
from bot.config import Config
from bot.game.cards import DECK
from bot.game.legal import legal_actions
from bot.game.level import Level
from bot.game.position import deal
from bot.game.view import Ending
from tests.games import CASES, case, dealing
from tools.buttons import buttons

COMMANDS = Path(__file__).with_name("commands-d440f90.jsonl").read_text().splitlines()
ACTIONS = "SELECT 1 FROM actions WHERE game_id = 2 AND action = "
SETTING = "SELECT 1 FROM users WHERE user_id = :me AND "

# Every form of button id that the release showed. Each goes with what its tap must bring about:
# a row that the query finds, or a changed message with that button, file or text.
BUTTONS = {
    "accept:3": "SELECT 1 FROM games WHERE id = 4 AND rated",
    "accept:3:1": "SELECT 1 FROM games WHERE id = 4",
    "decline:3": "SELECT 1 FROM challenges WHERE id = 3 AND state = 'declined'",
    "cancel:4": "SELECT 1 FROM challenges WHERE id = 4 AND state = 'cancelled'",
    "rematch:1": "SELECT 1 FROM challenges WHERE rematch_of = 1",
    "hand:2": "lo:move:2:0:play 7H",
    "open:2:main": "lo:move:2:0:play 7H",
    "open:2:discard": "lo:move:2:0:discard 7H",
    "open:2:wild-QS": "lo:move:2:0:play QS",
    "open:2:seen": "lo:open:2:main",
    "open:2:resign": "lo:leave:2",
    "move:2:0:play 7H": ACTIONS + "'play 7H'",
    "move:2:0:discard 10D": ACTIONS + "'discard 10D'",
    "board:2": "lo:hand:2",
    "learn": "lo:learn:0:0:play",
    "learn:1:0:main": "lo:learn:1:0:play",
    "learn:0:0:discard": "lo:learn:0:0:discard ",
    "learn:0:0:play 2C": "lo:learn:0:0:play",
    "practice:medium": "SELECT 1 FROM games WHERE level = 'medium' AND ending = 'play-out'",
    "practice:hard:last-turn": "SELECT 1 FROM games WHERE level = 'hard' AND ending = 'last-turn'",
    "hint:3": "lo:move:3:0:play",
    "analyse:1": "lo:review:1:1:",
    "review:1:1:0": "lo:review:1:0:",
    "rules:start": "lo:rules:turn",
    "rules:turn": "lo:rules:start",
    "rules:score": "lo:rules:start",
    "rules:rulings": "lo:rules:start",
    "set:by_dm:0": SETTING + "NOT by_dm",
    "set:text_board:1": SETTING + "text_board",
    "set:alerts:0": SETTING + "NOT alerts",
    "set:challenges:0": SETTING + "NOT challenges",
    "back": "Nothing was changed",
    "top:{me}:1:2": "lead season 1",
    "history:{me}:1": "lo:replay:1",
    "replay:1": "lo:step:1:0:",
    "step:1:10:+10": "lo:download:1",
    "download:1": "lockout-1.json",
    "export": "lockout-data.json",
    "ask-forget": "lo:forget",
    "forget": "SELECT 1 FROM seats WHERE game_id = 1 AND user_id < 0",
    "live:1": "lo:ask-end:2",
    "ask-end:2": "lo:end:2",
    "end:2": "SELECT 1 FROM games WHERE id = 2 AND reason = 'called-off'",
    "void:1": "SELECT 1 FROM games WHERE id = 1 AND voided",
    "season:1": "SELECT 1 FROM seasons WHERE number = 2",
    "log:1": "Cy from rated play",
}
WHERE = {"accept": "asked", "decline": "asked", "rematch": "finished"}


def assert_holds(released, now):
    assert (now["name"], now["type"]) == (released["name"], released["type"])
    assert released.get("required") or not now.get("required")
    assert not released.get("in_dms") or now["dm_permission"]
    assert set(released.get("choices", ())) <= {it["value"] for it in now.get("choices", ())}
    assert released.get("choices") or not now.get("choices")
    for bound in ("min_value", "max_value"):
        assert now.get(bound) in (None, released.get(bound))
    options = {it["name"]: it for it in now.get("options", ())}
    for option in released.get("options", ()):
        assert_holds(option, options.pop(option["name"]))
    assert not any(it.get("required") for it in options.values())


async def test_every_command_and_option_is_still_there(world):
    for released in map(json.loads, COMMANDS):
        assert_holds(released, world.backend.find_command(released["name"], None, released["type"]))


def trace(world):
    stored = [it for channel in world.backend.messages.values() for it in channel.values()]
    return {
        it.id: [it.content, *(file["filename"] for file in it.attachments)]
        + [button["custom_id"] for button in buttons(it)]
        for it in stored
    }


@pytest.mark.parametrize(("custom_id", "outcome"), BUTTONS.items(), ids=BUTTONS)
async def test_every_button_still_works(world, custom_id, outcome):
    me = world.moderator()
    places = {name: world.guild.create_text_channel(name) for name in ("finished", "asked")}
    await world.quick_win(me, world.bo, places["finished"])
    await world.start(me, world.bo, dealing("7H 10D QS 2C 2D"))
    await world.slash(me, "practice")
    await world.slash(world.bo, "challenge", places["asked"], opponent=me)
    await world.slash(me, "challenge", places["asked"], opponent=world.ada)
    await world.slash(me, "manage bar", member=world.cy)
    channel = places.get(WHERE.get(custom_id.partition(":")[0]))
    await world.slash(me, "help", channel)

    def holds():
        return world.sql(outcome.replace(":me", str(me.id)))

    before = trace(world)
    assert not (outcome.startswith("SELECT") and holds())
    world.send_tap(me, world.privately(me, channel)[-1], f"lo:{custom_id.format(me=me.id)}")
    await world.env.settle()
    changed = [shown for key, shown in trace(world).items() if shown != before.get(key)]
    assert holds() if outcome.startswith("SELECT") else outcome in str(changed), changed


@pytest.mark.parametrize(
    ("name", "pattern"),
    [("wild card locks a space", r"play \w+ \w+"), ("pass with cards in the deck", "pass")],
)
async def test_buttons_for_a_wild_card_and_a_pass(world, name, pattern):
    record = case(name)
    number = next(at for at, it in enumerate(record.actions) if re.fullmatch(pattern, str(it)))
    await world.start(deck=record.deck, ending=record.ending.value)
    await world.follow(record, number)
    mover = (world.ada, world.bo)[record.positions()[number].public.to_move]
    world.send_tap(mover, world.table(mover), f"lo:move:1:{number}:{record.actions[number]}")
    await world.env.settle()
    assert (await world.position()).public.moves[number].action == record.actions[number]


@pytest.mark.parametrize(
    ("custom_id", "outcome"), [("claim:1:2", ("timeout", 1)), ("resign:1", ("resigned", 0))]
)
async def test_the_buttons_that_claim_a_win_and_resign(world, custom_id, outcome):
    await world.both_have_moved()
    await world.env.advance_time(200)
    world.send_tap(world.bo, world.board(), f"lo:{custom_id}")
    await world.env.settle()
    assert world.sql("SELECT reason, winner FROM games") == [outcome]


def test_the_public_python_names(tmp_path):
    for release in ("d440f90", "50f64ee"):
        released = json.loads(Path(__file__).with_name(f"names-{release}.json").read_text())
        for module, names in released.items():
            assert set(names) <= set(dir(import_module(module))), module
    assert isinstance(create_bot(Config(tmp_path / "x.db", None, ""), shards=1), LockoutBot)
    view = deal(DECK, Ending.PLAY_OUT).view(0)
    assert choose(view, Level.EASY, 1) in legal_actions(view)


def test_replay_prints_what_it_did(tmp_path, capsys):
    legal = [json.dumps(it["record"]) for it in CASES if "illegal_action" not in it["expect"]]
    (file := tmp_path / "games.jsonl").write_text("\n".join(legal))
    assert main(["replay", str(file)]) == 0
    released = "592401c6c99aca191ff8d2debe6f5f704b4db4d443c348484b6be65a6290ec1b"
    assert sha256(capsys.readouterr().out.encode()).hexdigest() == released
