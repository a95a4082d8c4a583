"""Snapshots of hosts, written as the settings that they hold."""

NOW = 1_800_000_000
FILE = "/etc/condor/config.d/50-site.conf"


def knob(name, value, line=1, file=FILE):
    return [name, value, value, f"{file}, line {line}"]


def present(**sections):
    return {name: {"state": "present", "data": data} for name, data in sections.items()}


def host(settings="", runs="MASTER STARTD", name="ep1", version="23.9.6", file=FILE, clock=0, call=1, **sections):
    pairs = [line.split("=", 1) for line in settings.splitlines() if line.strip()]
    defaults = {"CONDOR_VERSION": version, "FULL_HOSTNAME": f"{name}.pool.test", "COLLECTOR_HOST": "cm.pool.test"}
    knobs = [[key, value, value, "<Default>"] for key, value in {**defaults, "TRUST_DOMAIN": "pool.test"}.items()]
    knobs += [knob(key.strip(), value.strip(), line, file) for line, (key, value) in enumerate(pairs, 1)]
    usual = {
        "config": {"daemon_list": runs.split(), "knobs": knobs, "daemons": {}},
        "config_files": {"strays": [], "replaced_lists": [], "mentioned": [], "writable": []},
        "config_values": {"faults": []},
    }
    instance = {"name": "batch", "owner": "root", "owner_uid": 0, "sections": present(**{**usual, **sections})}
    times = {"taken_at": NOW + clock, "asked_at": NOW - call, "answered_at": NOW + call}
    return {**times, "sections": {}, "instances": [instance]}


def links(failure="", method="IDTOKENS", local_address="10.1.0.5"):
    link = {
        "entry": "cm.pool.test",
        "addresses": ["10.1.0.1"],
        "local_address": local_address,
        "failure": {"kind": failure, "message": ""} if failure else None,
        "method": "" if failure else method,
        "untried": "",
    }
    sender = {"daemon": "STARTD", "interval": 300, "collectors": ["cm.pool.test"], "udp": []}
    return {"collectors": [link], "senders": [sender]}


def pool(addresses, uptime=9000, clock=0):
    ads = [
        {"MyType": "Machine", "Machine": f"{name}.pool.test", "MyAddress": address, "LastHeardFrom": NOW}
        for name, address in addresses.items()
    ]
    sample = {"clock": NOW + clock, "uptime": uptime, "ads": ads}
    return {"taken_at": NOW, "sections": present(daemon_ads={"collectors": {"cm.pool.test": sample}})}
