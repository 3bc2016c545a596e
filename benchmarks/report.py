"""Results as the rows of a Markdown table."""


def header() -> None:
    print("| What | Target | Measured |\n|---|---|---|", flush=True)


def row(what: str, target: str, measured: str, met: bool = True) -> None:
    print(f"| {what} | {target} | {measured}{'' if met else ', **missed**'} |", flush=True)
