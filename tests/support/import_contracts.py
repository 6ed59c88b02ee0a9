"""A contract for import-linter, whose own can forbid a list of packages but not all the rest."""

import sys

from importlinter import Contract, ContractCheck, fields, output


class SelfContained(Contract):
    """`package`, less `apart_from`, imports only itself, the standard library and `may_import`."""

    package = fields.StringField()
    apart_from = fields.ListField(subfield=fields.StringField(), required=False)
    may_import = fields.ListField(subfield=fields.StringField(), required=False)

    def check(self, graph, verbose, **_):
        inside = {self.package, *graph.find_descendants(self.package)}
        for part in self.apart_from or ():
            inside -= {part, *graph.find_descendants(part)}
        allowed = inside | sys.stdlib_module_names | set(self.may_import or ())
        strays = [
            f"{module} -> {imported}"
            for module in sorted(inside)
            for imported in sorted(graph.find_modules_directly_imported_by(module) - allowed)
        ]
        return ContractCheck(kept=not strays, metadata={"strays": strays})

    def render_broken_contract(self, check):
        for stray in check.metadata["strays"]:
            output.print_error(stray)
