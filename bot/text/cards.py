"""Cards as they are typed in the reader's language."""

import unicodedata

from bot.game.typed import tidy
from bot.text.catalogue import N_, _

_FACES = {
    # Translators: every word and letter that a player might type for this card, between commas.
    "a": N_("ace"),
    # Translators: as for "ace".
    "j": N_("jack"),
    # Translators: as for "ace".
    "q": N_("queen"),
    # Translators: as for "ace".
    "k": N_("king"),
}
# Translators: every word that a player might type in "queen on the 8", between commas.
_ON = N_("on, onto")


def in_english(text: str, half_typed: bool = False) -> str:
    """English stays as it is, so that it works in every language."""
    words = tidy(text).split()
    for at, word in enumerate(words):
        if at and _plain(word) in _each(_ON):
            words[at] = "the" if words[at - 1] == "on" else "on"
        elif at == 0 or words[at - 1] in ("on", "the"):  # Elsewhere, a letter may be a suit.
            words[at] = (word.isalpha() and _face(_plain(word), half_typed)) or word
    return " ".join(words)


def _face(word: str, half_typed: bool) -> str | None:
    names = {name: rank for rank, sentence in _FACES.items() for name in _each(sentence)}
    begun = {rank for name, rank in names.items() if half_typed and name.startswith(word)}
    return names.get(word) or (begun.pop() if len(begun) == 1 else None)


def _each(sentence: str) -> list[str]:
    return [_plain(it.strip()) for it in _(sentence).split(",")]


def _plain(word: str) -> str:
    return "".join(it for it in unicodedata.normalize("NFD", word.casefold()) if it.isalnum())
