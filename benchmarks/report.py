"""Results as the rows of a Markdown table."""


def header() -> None:
    print("| What | Measured |\n|---|---|", flush=True)


def row(what: str, measured: str) -> None:
    print(f"| {what} | {measured} |", flush=True)
