"""Compiles bytecode. Runs inside Pyodide under Node, since bytecode is tied to one Python."""

import ast
import importlib
import importlib.util
import json
import marshal
import sys
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from typing import Any

# Nothing is checked against a source file, so the header needs no date or size.
HEADER = importlib.util.MAGIC_NUMBER + bytes(12)
# The annotations that change what a dataclass makes of a name.
MEANT = ("ClassVar", "InitVar", "KW_ONLY")


def loaded_sources(names: list[str], unused: list[str], folders: list[str]) -> dict[str, str]:
    """The source, by relative path, of all that is loaded once `names` are imported."""
    sys.dont_write_bytecode = True
    sys.path.extend(folders)
    # segno imports this for formats that are never written, and it would bring in many modules.
    if "segno.writers" in unused:
        sys.modules["segno.writers"] = ModuleType("segno.writers")
    for name in names:
        importlib.import_module(name)
    sources = {}
    for module in list(sys.modules.values()):
        spec = vars(module).get("__spec__") if isinstance(module, ModuleType) else None
        # Frozen and built-in modules are already inside the interpreter.
        if not (spec and spec.has_location and spec.origin.endswith(".py")):
            continue
        if not any(f"{spec.name}.".startswith(f"{name}.") for name in unused):
            ending = "/__init__.py" if spec.submodule_search_locations else ".py"
            sources[spec.name.replace(".", "/") + ending] = spec.loader.get_source(spec.name)
    return sources


def without_notes(source: str) -> ast.Module:
    """Less what only readers and the type checker use: types, and docstrings.

    A class keeps its fields, and its docstring, since a dataclass with none spends longer at
    import inventing one.
    """
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(node, ast.AnnAssign) and not ast.unparse(node.annotation).startswith(MEANT):
            node.annotation = ast.copy_location(ast.Name("object", ast.Load()), node.annotation)
        if isinstance(node, ast.FunctionDef | ast.Module) and ast.get_docstring(node):
            node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
    return tree


class Importer:
    """Imports our compiled modules, and notes what each asks of ready_made.py."""

    def __init__(self, compiled: dict[str, CodeType], wanted: list[Any]) -> None:
        self.paths = {
            path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): path
            for path in compiled
        }
        self.by_path: dict[str, list[Any]] = {}
        self._compiled, self._wanted = compiled, wanted

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self.paths:
            return None
        package = self.paths[name].endswith("/__init__.py")
        return ModuleSpec(name, self, is_package=package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """An ordinary module will do."""

    def exec_module(self, module: ModuleType) -> None:
        path, before = self.paths[module.__name__], len(self._wanted)
        exec(self._compiled[path], vars(module))  # noqa: S102
        self.by_path[path] = self._wanted[before:]
        del self._wanted[before:]


def ready_made(compiled: dict[str, CodeType], job: dict[str, Any]) -> dict[str, bytes]:
    """For each pack, what importing its modules would compile. The library's goes in `always`."""
    maker = importlib.import_module("ready_made")
    for name in job["library"]:
        importlib.import_module(name)
    importer = Importer(compiled, maker.WANTED)
    sys.meta_path.insert(0, importer)
    for name in sorted(importer.paths):
        importlib.import_module(name)
    keys = {job["always"]: {*maker.WANTED}}
    for path, wanted in importer.by_path.items():
        keys.setdefault(job["packs"][path], set()).update(wanted)
    tables = {
        pack: dict(sorted((maker.label(key), maker.make(*key)) for key in wanted))
        for pack, wanted in keys.items()
    }
    return {pack: marshal.dumps(table, maker.REPEATABLE) for pack, table in tables.items() if table}


def write(path: str, content: bytes) -> None:
    # This may be running on the cut-down library, which has no pathlib.
    with open(f"/out/{path.replace('/', '+')}", "wb") as file:  # noqa: PTH123
        file.write(content)


def main(request: str) -> None:
    """Write each module's bytecode to /out, under its path with a `+` for each `/`."""
    job: dict[str, Any] = json.loads(request)
    sources, ours = job["sources"], "modules" not in job
    if not ours:
        sources |= loaded_sources(job["modules"], job["unused"], job["folders"])
    compiled = {}
    for name, source in sorted(sources.items()):
        tree = without_notes(source) if ours else source
        compiled[name] = compile(tree, name, "exec", dont_inherit=True, optimize=0 if ours else 2)
        write(f"{name}c", HEADER + marshal.dumps(compiled[name]))
    if "packs" in job:
        for pack, made in ready_made(compiled, job).items():
            write(f"{pack}.made", made)
