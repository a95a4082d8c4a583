def notes(run):
    return " ".join(each["note"] for each in run.report["notes"])


def steps(run):
    return run.report["remediation"]["steps"]
