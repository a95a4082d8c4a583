"""Finding one's way in the snapshots of the fixtures `healthy` and `broken`."""

CHECKS = "files.* collector.[lsu]* node.daemon_down node.unreachable config.unreadable"


def data(document, host, section):
    return document["hosts"][host]["instances"][0]["sections"][section]["data"]


def daemon(document, host, name):
    return next(entry for entry in data(document, host, "daemons")["daemons"] if entry["name"] == name)


def path(document, host, role):
    return next(entry for entry in data(document, host, "paths")["paths"] if role in entry["roles"])


def slot_ad(document, collector, host):
    ads = sample(document, collector)["ads"]
    return next(ad for ad in ads if ad["MyType"] == "Machine" and ad["Machine"] == f"{host}.pool.test")


def sample(document, collector):
    return document["pool"]["sections"]["daemon_ads"]["data"]["collectors"][f"{collector}.pool.test"]
