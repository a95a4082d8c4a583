import json

from ansible_collections.medic.htcondor.plugins.plugin_utils.run.sharing import Sharing
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.workspace import HOSTS, Workspace


def test_what_is_only_equal_to_python_stays_apart():
    values = [[1], [1.0], [True], {"a": 0, "b": 0}, {"b": 0, "a": 0}, {"a": False, "b": 0}, ["\udcff"], [], {}, None]
    assert json.dumps(Sharing().shared(values)) == json.dumps(values)


def test_deep_nesting_is_left_as_it_is():
    text = "[" * 600 + "]" * 600
    assert json.dumps(Sharing().shared(json.loads(text))) == text


def test_hosts_share_their_common_settings_and_keep_their_own(fake_host, tmp_path):
    text = json.dumps(fake_host("ep").snapshot("config"))
    texts = {name: text.replace("ep.pool", f"{name}.pool") for name in ("node2", "node1")}
    workspace = Workspace(tmp_path / "workspace")
    workspace.begin({"inventory": list(texts)})
    for name, own in texts.items():
        workspace.store(HOSTS, name, own)
    first, second = workspace.fleet().instances
    assert {one.host.name: json.dumps(one.host.document) for one in (first, second)} == texts
    assert (first.machine, second.machine) == ("node1.pool.test", "node2.pool.test")
    assert first.config().value("LOG") is second.config("STARTD").value("LOG")
