"""import-linter holds the layers. Within a layer, too, imports go one way."""

import grimp

PLUGINS = "ansible_collections.medic.htcondor.plugins"


def test_no_files_import_each_other():
    """Imports inside functions, and those for TYPE_CHECKING, count as well."""
    graph = grimp.build_graph(f"{PLUGINS}.module_utils", f"{PLUGINS}.plugin_utils", cache_dir=None)
    assert graph.direct_import_exists(
        importer=f"{PLUGINS}.module_utils.fixes.declaring", imported=f"{PLUGINS}.module_utils.repair.change"
    )
    in_a_cycle = [
        f"{module} imports {imported}".replace(f"{PLUGINS}.", "")
        for module in sorted(graph.modules)
        for imported in graph.find_modules_directly_imported_by(module) & graph.find_downstream_modules(module)
    ]
    assert not in_a_cycle, "\n".join(in_a_cycle)
