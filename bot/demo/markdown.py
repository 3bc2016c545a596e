"""Discord's markdown as HTML. Whatever isn't markdown stays text."""

import re
from functools import lru_cache
from html import escape

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

# A mention of a user, a role or a channel; a time; a command that can be tapped.
_TAG = re.compile(r"<(?:(@&|@!?|#)(\d+)|t:(-?\d{1,12})(?::([tTdDfFR]))?|/([\w -]+):\d+)>")
_LINE = re.compile(r"(-# |#{1,3} |[-*] |> )?(.*)")
_STYLES = {"-#": "small", "-": "item", "*": "item", ">": "quote", "": "line"}


def _tag(state: StateInline, silent: bool) -> bool:
    if not (found := _TAG.match(state.src, state.pos)):
        return False
    sign, key, at, style, command = found.groups()
    if not silent:
        if key:  # Names change, so the page fills them in.
            html = f'<span data-mention="{escape(sign.rstrip("!"))}" data-id="{key}"></span>'
        elif at:
            html = f'<time data-at="{at}" data-style="{style or "f"}"></time>'
        else:
            html = f'<span data-command="{escape(command)}"></span>'
        state.push("html_inline", "", 0).content = html
    state.pos = found.end()
    return True


_INLINE = MarkdownIt("zero", {"linkify": True})
_INLINE.enable(["escape", "backticks", "emphasis", "strikethrough", "link", "autolink", "linkify"])
_INLINE.linkify.set({"fuzzy_link": False, "fuzzy_email": False})  # type: ignore[union-attr]
_INLINE.inline.ruler.before("autolink", "tag", _tag)


@lru_cache(maxsize=2000)
def as_html(text: str) -> str:
    """Unlike CommonMark, Discord takes each line by itself."""
    parts: list[str] = []
    for number, part in enumerate(re.split(r"```\w*\n?(.*?)```", text, flags=re.DOTALL)):
        parts += [f"<pre>{escape(part)}</pre>"] if number % 2 else map(_line, part.splitlines())
    return "".join(parts)


def _line(text: str) -> str:
    mark, rest = _LINE.findall(text)[0]
    style = _STYLES.get(mark.strip(), "heading")
    return f'<div class="{style}">{_INLINE.renderInline(rest) or "<br>"}</div>'
