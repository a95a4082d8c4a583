"""import-linter holds the layers. Within a layer, too, imports go one way."""

import graphlib

import grimp
import pytest

PLUGINS = "ansible_collections.medic.htcondor.plugins"


def test_no_files_import_each_other():
    """Imports inside functions, and those for TYPE_CHECKING, count as well."""
    graph = grimp.build_graph(f"{PLUGINS}.module_utils", f"{PLUGINS}.plugin_utils", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert f"{PLUGINS}.module_utils.repair.change" in imports[f"{PLUGINS}.module_utils.fixes.declaring"]
    try:
        graphlib.TopologicalSorter(imports).prepare()
    except graphlib.CycleError as cycle:
        pytest.fail(" imports ".join(module.removeprefix(f"{PLUGINS}.") for module in reversed(cycle.args[1])))
