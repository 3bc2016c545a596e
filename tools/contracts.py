"""A contract for import-linter. Its own can forbid only the packages that they name."""

import sys

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output


class StandardLibraryOnly(Contract):
    source_modules = fields.ListField(subfield=fields.StringField())

    def check(self, graph: ImportGraph, verbose: bool) -> ContractCheck:  # type: ignore[override]
        packages: list[str] = self.source_modules  # type: ignore[assignment]
        inside = {it for package in packages for it in (package, *graph.find_descendants(package))}
        strays = [
            f"{module} -> {imported}"
            for module in sorted(inside)
            for imported in graph.find_modules_directly_imported_by(module) - inside
            if imported not in sys.stdlib_module_names
        ]
        return ContractCheck(kept=not strays, metadata={"strays": strays})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for stray in check.metadata["strays"]:
            output.print_error(stray)
