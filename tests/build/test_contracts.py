"""Our own import-linter contracts catch what they are there to catch."""

from grimp import ImportGraph

from toolchain.contracts import OnlyFrom, StandardLibraryOnly


def broken(kind, options, imports):
    graph = ImportGraph()
    for importer, imported in imports:
        graph.add_import(importer=importer, imported=imported)
    return kind("rule", {}, options).check(graph, verbose=False).metadata["broken"]


def test_the_core_may_import_only_itself_and_the_standard_library():
    imports = [("core.a", "json"), ("core.a", "core.b"), ("core.a", "htpy"), ("app", "htpy")]
    assert broken(StandardLibraryOnly, {"package": "core"}, imports) == ["core.a imports htpy"]


def test_a_guarded_module_is_imported_from_one_package_only():
    options = {"importer": "app.browser", "modules": ["js"]}
    imports = [("app.browser.dom", "js"), ("app.browsers", "js"), ("app.home", "json")]
    assert broken(OnlyFrom, options, imports) == ["app.browsers imports js"]
