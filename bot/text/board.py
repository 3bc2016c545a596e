"""The board and a hand in words: all that their picture holds, made to be heard."""

from collections.abc import Sequence
from functools import lru_cache

from bot.game.board import LOCK_DEPTH, SEATS, Board, all_locked, holder
from bot.game.cards import RANKS, SPACES, TEMPO, WILD, Card
from bot.game.effects import Effect
from bot.game.outlook import Outlook, best, is_wild, outlooks
from bot.game.score import result, runs, score_shown
from bot.game.view import PublicView, SeatView
from bot.text.catalogue import N_, _, language, ngettext
from bot.text.moves import commentary, ranks_of
from bot.text.names import bare, colour
from bot.text.phrases import listed
from bot.text.results import points_text, verdict

MAX_ALT = 1024
Names = Sequence[str | None]
Sentence = tuple[tuple[str, str], dict[str, object]]  # one of the pairs below, and its facts
# Each is said of the reader, and then of a player who is named.
_HOLDS = (N_("You hold {spaces}."), N_("{name} holds {spaces}."))
_LOCKED = (N_("You locked {spaces}."), N_("{name} locked {spaces}."))
_RUN = (
    N_("You have a run from {first} to {last}, worth {points}."),
    N_("{name} has a run from {first} to {last}, worth {points}."),
)
_TEMPO = (N_("You have Tempo, and play twice."), N_("{name} has Tempo, and plays twice."))
_LOCKED_TEMPO = (
    N_("You have locked Tempo for 10 points, and play twice."),
    N_("{name} has locked Tempo for 10 points, and plays twice."),
)
_WILD = (
    N_("You have the Wild zone, for 10 points and a hand of 6."),
    N_("{name} has the Wild zone, for 10 points and a hand of 6."),
)
_DISCARDED = (N_("You have discarded {cards}."), N_("{name} has discarded {cards}."))
# By depth: of one space, and of several.
_DEEP = {
    3: (N_("{spaces}, one card from locking"), N_("{spaces}, each one card from locking")),
    2: (N_("{spaces}, two cards deep"), N_("{spaces}, each two cards deep")),
    1: (N_("{spaces}, one card deep"), N_("{spaces}, each one card deep")),
}
_WHY = {
    # Translators: each is a {why}, as in "Your 6 is worth 12: it makes a run."
    Effect.LOCKS: N_("it locks"),
    Effect.WINS_TEMPO: N_("it wins Tempo"),
    Effect.WINS_WILD: N_("it wins the Wild zone"),
    Effect.MAKES_RUN: N_("it makes a run"),
    Effect.BREAKS_TEMPO: N_("it breaks their Tempo"),
    Effect.BREAKS_WILD: N_("it breaks their Wild zone"),
    Effect.BREAKS_RUN: N_("it breaks their run"),
    Effect.TAKES: N_("it takes the space"),
    Effect.CLAIMS: N_("it claims the space"),
    Effect.KEEPS: N_("the space is yours already"),
}


def spaces_text(view: PublicView, who: Sequence[str] = (), reader: int | None = None) -> str:
    """The board's picture, but for the turn and the score. With no names, it goes by colour."""
    board, found, sides = view.board, [], _sides(view, language())
    for seat in (reader or 0, 1 - (reader or 0)):
        name = who[seat] if who else colour(seat)
        said = [_(words[seat != reader], name=name, **facts) for words, facts in sides[seat]]
        if seat != reader and not (view.deck_size or view.over):
            said.append(_cards_left(name, view.hand_sizes[seat]))
        found.append(" ".join(said))
    if len(empty := [space for space in SPACES if not board[space].cards]) == len(SPACES):
        found.append(_("The board is empty."))
    elif empty:
        found.append(_("Nobody has played on {spaces}.", spaces=the(empty)))
    deck = ngettext("The deck has {count} card.", "The deck has {count} cards.", view.deck_size)
    wilds = [_("Jacks, queens and kings are wild.")] if view.wilds_on else []
    found.append(" ".join([*wilds, deck if view.deck_size else _("The deck is empty.")]))
    return "\n".join(filter(None, found))


def hand_text(view: SeatView, wild: Card | None = None) -> str:
    """With `wild`, what that card is worth on each space."""
    if wild:
        on_space = N_("On the {space} it's worth {points}: {why}.")
        return "\n".join(_worth(on_space, it) for it in outlooks(view)[wild])
    if not (cards := list(filter(None, view.fan.places))):
        return _("You have no cards left.")
    if view.on_turn:
        found = [_card(view, card) for card in cards]
    else:
        found = [_("Your cards are {cards}.", cards=listed([RANKS[it.rank] for it in cards]))]
    if view.fan.new:
        found.append(_("You just drew {cards}.", cards=the([it.rank for it in view.fan.new])))
    return "\n".join(found)


def table_text(view: SeatView, who: Sequence[str] = (), wild: Card | None = None) -> str:
    return f"{hand_text(view, wild)}\n{spaces_text(view.public, who, view.seat)}"


def goals_text() -> str:
    """What the picture says over the zones that nobody holds."""
    return _(
        "Tempo, A to 3, lets you play twice. The Wild zone, J to K, is worth 10. Three in a row "
        "in the Point zone, 4 to 10, make a run worth 5."
    )


def board_alt(view: PublicView, names: Names = (None, None)) -> str:
    who = _spoken(names)
    parts = [_standing(view, who), commentary(view, who), spaces_text(view, who), goals_text()]
    return _as_alt(parts)


def table_alt(view: SeatView, names: Names = (None, None), wild: Card | None = None) -> str:
    """Its message has said whose turn it is, and the score."""
    who = _spoken(names)
    latest = commentary(view.public, who, view.seat)
    return _as_alt([table_text(view, who, wild), latest, goals_text()])


def _as_alt(parts: list[str]) -> str:
    """What matters least comes last, so whole lines go from the end until it fits."""
    text = "\n".join(filter(None, parts))
    return text if len(text) <= MAX_ALT else text[: text.rindex("\n", 0, MAX_ALT)]


def _spoken(names: Names) -> list[str]:
    return [bare(name) if name else colour(seat) for seat, name in enumerate(names)]


def _standing(view: PublicView, who: Sequence[str]) -> str:
    if view.to_move is None:
        state = verdict(result(view), who)
    else:
        state = _("It's {name}'s turn.", name=who[view.to_move])
    scores = [f"{who[seat]} {points_text(score_shown(view, seat).total)}" for seat in SEATS]
    return f"{state} {', '.join(scores)}."


def the(spaces: Sequence[int]) -> str:
    return _listed_in(tuple(spaces), language())


@lru_cache(maxsize=1024)  # Most moves change only one of a board's lists.
def _listed_in(spaces: tuple[int, ...], in_language: str) -> str:
    # Translators: a space or a card, in a list of them: "the 2, the 5 and the J".
    return listed([_("the {space}", space=RANKS[space]) for space in spaces])


@lru_cache(maxsize=4)  # A move's three pictures say the same, each to its own reader.
def _sides(view: PublicView, in_language: str) -> list[list[Sentence]]:
    return [_side(view, seat) for seat in SEATS]


def _side(view: PublicView, seat: int) -> list[Sentence]:
    board = view.board
    found: list[Sentence] = []
    groups = [
        _(words[len(spaces) > 1], spaces=the(spaces))
        for depth, words in _DEEP.items()
        if (spaces := _held(board, seat, depth))
    ]
    if groups:
        found.append((_HOLDS, {"spaces": "; ".join(groups)}))
    if locked := _held(board, seat, LOCK_DEPTH):
        found.append((_LOCKED, {"spaces": the(locked)}))
    for run, points in runs(board, seat):
        found.append((_RUN, {"first": RANKS[run[0]], "last": RANKS[run[-1]], "points": points}))
    if holder(board, TEMPO) == seat:
        found.append((_LOCKED_TEMPO if all_locked(board, TEMPO) else _TEMPO, {}))
    if holder(board, WILD) == seat:
        found.append((_WILD, {}))
    if view.discards[seat]:
        found.append((_DISCARDED, {"cards": ranks_of(view.discards[seat])}))
    return found


def _held(board: Board, seat: int, depth: int) -> list[int]:
    return [at for at, it in enumerate(board) if it.owner == seat and len(it.cards) == depth]


def _cards_left(name: str, count: int) -> str:
    if not count:
        return _("{name} has no cards left.", name=name)
    return ngettext(
        "{name} has {count} card left.", "{name} has {count} cards left.", count, name=name
    )


def _card(view: SeatView, card: Card) -> str:
    if (outlook := best(view, card)) is None:
        return _("Your {card} has nowhere to go.", card=RANKS[card.rank])
    if is_wild(view, card):
        return _worth(N_("Your wild {card} is worth {points} on the {space}: {why}."), outlook)
    return _worth(N_("Your {card} is worth {points}: {why}."), outlook)


def _worth(sentence: str, outlook: Outlook) -> str:
    why = _(_WHY[outlook.why])
    if outlook.is_risky:
        why = _("{why}, but they could lock it", why=why)
    elif outlook.locks and outlook.why is not Effect.LOCKS:
        why = _("{why}, and locks", why=why)
    card, space = RANKS[outlook.play.card.rank], RANKS[outlook.play.space]
    return _(sentence, card=card, space=space, points=outlook.points, why=why)
