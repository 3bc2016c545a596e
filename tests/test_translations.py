"""What every catalogue must keep to. `./run test -k "translations and de"` checks one."""

import ast
import re
import string
from functools import cache

import pytest
from babel.messages.pofile import read_po

from bot.render.lettering import can_draw
from bot.text.catalogue import languages
from tests.test_catalogue import SPEAKING
from tools.catalogue import LOCALES, sentences

pytestmark = pytest.mark.parametrize("code", languages()[1:])

# By the call that a sentence is written in. A longer label is cut short on a phone.
LIMITS = {"Button": 34, "ContextMenu": 32, "Question": 45, "Menu": 100}
LIMITS |= {"command": 100, "describe": 100, "Group": 100}
# By the table that it is kept in.
LIMITS |= {"CHOICES": 100, "MEANINGS": 100, "_NAMES": 34}
MOST_TEXT = 1700  # The rest of a message's 2,000 is for names, and for lines around it.
source = cache(sentences)


@cache
def catalogue(code):
    with (LOCALES / f"{code}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def translated(code):
    """Each sentence's last English form, one form of its translation, and the files that use it."""
    return [
        (forms(it.id)[-1], text, {file for file, _ in source()[it.id].locations})
        for it in catalogue(code)
        if it.id and source().get(it.id)
        for text in forms(it.string)
        if text
    ]


@cache
def limits():
    found = {}
    for path in SPEAKING:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
                    pass
                case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
                    pass
                case _:
                    continue
            for inner in ast.walk(node) if name in LIMITS else ():
                if isinstance(inner, ast.Constant):
                    found[inner.value] = min(LIMITS[name], found.get(inner.value, MOST_TEXT))
    return found


def test_no_sentence_is_missing_or_stale(code):
    done = {it.id for it in catalogue(code) if it.id and all(forms(it.string)) and not it.fuzzy}
    assert done == {it.id for it in source() if it.id}, "run python -m tools.catalogue, and mend"
    plurals = [it for it in catalogue(code) if it.pluralizable]
    assert {len(it.string) for it in plurals} == {catalogue(code).num_plurals}


def test_places_commands_and_bold_are_those_of_the_english(code):
    def kept(text):
        places = {it[1] for it in string.Formatter().parse(text) if it[1] is not None}
        return places, set(re.findall(r"`(/[a-z]+|lockout \w+)", text)), text.count("**") % 2

    wrong = [
        (english, text) for english, text, _ in translated(code) if kept(english) != kept(text)
    ]
    assert not wrong


def test_nothing_is_over_discords_limits(code):
    assert limits()["Claim win"] == 34 and limits()["Who to ban"] == 100
    too_long = [
        (limit, text)
        for english, text, _ in translated(code)
        if len(re.sub(r"{\w+}", "000", text)) > (limit := limits().get(english, MOST_TEXT))
    ]
    assert not too_long


def test_the_font_has_every_glyph_that_may_be_drawn(code):
    lacking = {
        character
        for _, text, files in translated(code)
        for character in text.replace("\n", "")
        if character.isalpha() or any(it.startswith("bot/render") for it in files)
        if not can_draw(f"A{character}")
    }
    assert not lacking
