import pytest


@pytest.fixture
def site(recorded):
    """A recorded host, with another version, more settings, or other values in its sections."""

    def make(name, version=None, knobs=None, **sections):
        document = recorded(f"upgrade/{name}.json")
        found = document["instances"][0]["sections"]
        settings = {**(knobs or {}), **({"CONDOR_VERSION": version} if version else {})}
        config = found["config"]["data"]
        config["knobs"] = [each for each in config["knobs"] if each[0] not in settings]
        config["knobs"] += [[knob, value, value, "/etc/site.conf, line 1"] for knob, value in settings.items()]
        for section, values in sections.items():
            if isinstance(values, str):
                found[section] = {"state": "failed", "reason": values}
            else:
                found[section]["data"].update(values)
        return document

    return make
