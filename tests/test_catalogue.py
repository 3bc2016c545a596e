"""What the source must keep to, so that it can be translated."""

import ast
import re
import string

from tools.catalogue import ROOT, sentences

SPEAKING = [
    path
    for folder in ("bot/ui", "bot/features", "bot/text", "bot/render", "cogs")
    for path in sorted((ROOT / folder).rglob("*.py"))
    if path.parent.name not in ("service", "store", "pairing")
]
MARKERS = {"_", "N_", "ngettext"}
# For the log and for programmers, which stay in English.
UNREAD = re.compile(r"log\.\w+|log_failure|ValueError")


def loose_text(node):
    """Text in the source that isn't given to the catalogue."""
    if isinstance(node, ast.Assert) or (
        isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    ):
        return
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.Call):
        if UNREAD.fullmatch(name := ast.unparse(node.func)):
            return
        if name in MARKERS:
            children = [it for it in children if not isinstance(it, ast.Constant)]
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    for child in children:
        yield from loose_text(child)


def test_no_sentence_is_left_out_of_the_catalogue():
    prose = re.compile(r"[A-Za-z]{2} | [A-Za-z]{2}")
    found = [
        (path.name, text)
        for path in SPEAKING
        # The host reads English, and so does HTTP. Places are typed, and not shown.
        if path.name not in ("host.py", "upload.py", "places.py")
        for text in loose_text(ast.parse(path.read_text("utf-8")))
        if prose.search(re.sub(r"<[^>]*>", "", text))
        and not re.fullmatch(r"((play|discard) \w+ ?\w*|[\dA-Z: ]+)", text)
    ]
    assert not found


def test_each_sentence_is_given_its_places_and_is_translated_only_for_a_reader():
    for path in SPEAKING:
        check_calls(path)


def check_calls(path):
    tree = ast.parse(path.read_text("utf-8"))
    in_functions = {
        inner
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda)
        for part in (node.body if isinstance(node.body, list) else [node.body])
        for inner in ast.walk(part)
    }
    calls = [it for it in ast.walk(tree) if isinstance(it, ast.Call)]
    calls = [it for it in calls if ast.unparse(it.func) in ("_", "ngettext")]
    for call in calls:
        assert call in in_functions, "at import there is no reader yet: use N_"
        assert not isinstance(call.args[0], ast.JoinedStr), "an f-string is in no catalogue"
        given = {it.arg for it in call.keywords} | {"count"}
        for text in (it.value for it in call.args if isinstance(it, ast.Constant)):
            places = {it[1] for it in string.Formatter().parse(text) if it[1] is not None}
            assert None in given or places <= given, text
    shadows = [it for it in ast.walk(tree) if isinstance(it, ast.Name) and it.id == "_"]
    assert not (calls and any(isinstance(it.ctx, ast.Store) for it in shadows)), path


def test_every_marked_sentence_is_extracted():
    """Babel misses one that is inside an f-string."""
    extracted = {it.id[0] if it.pluralizable else it.id for it in sentences()}
    for path in SPEAKING:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Call(ast.Name(name), [ast.Constant(text), *_]) if name in MARKERS:
                    assert text in extracted
