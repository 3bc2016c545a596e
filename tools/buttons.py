"""The buttons of a simulated message."""


def buttons(message):
    return [button for row in message.components for button in row["components"]]


def labels(message, enabled=False):
    return [it["label"] for it in buttons(message) if not (enabled and it.get("disabled"))]


def button(message, start):
    found = [it for it in buttons(message) if it["label"].startswith(start)]
    assert found, f"no {start!r} among {labels(message)} under {message.content!r}"
    return found[0]
