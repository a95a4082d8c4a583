"""In place of a node's Python: it answers the module that it is sent, from the file beside its own name.

It logs each call. A step ends as the answer `status` says, and `after_change` is the host's snapshot from then on.
"""

import base64
import json
import re
import sys

node, *script = sys.argv[1:]
with open(script[0] if script else 0) as file:
    sent = file.read()
given = json.loads(re.search(r'GIVEN = r"""(.*)"""', sent)[1])
module = given["module"].rpartition(".")[2]
arguments = {**json.loads(base64.b64decode(given["arguments"])), "_ansible_check_mode": given["_ansible_check_mode"]}
with open(f"{node}.visited", "a+") as file:
    file.write(json.dumps([module, arguments]) + "\n")
    file.seek(0)
    calls = list(map(json.loads, file))
with open(f"{node}.json") as file:
    answers = json.load(file)

if module == "condor_pool_info":
    print(json.dumps({"snapshot": json.dumps(answers["pool"])}))
elif module == "condor_node_info":
    has_changed = any(name == "condor_repair" and not given["_ansible_check_mode"] for name, given in calls)
    host = answers.get("after_change", answers["host"]) if has_changed else answers["host"]
    print(json.dumps({"snapshot": json.dumps(host)}))
else:
    status = "planned" if arguments["_ansible_check_mode"] else answers.get("status", "done")
    outcome = {"status": status, "changed": status == "done", "changes": ["a change"], "permanent": [], "diff": ""}
    outcome["reason"] = "it was told to" if status == "failed" else ""
    outcome.update(answers.get("outcome", {}))
    if status == "exported":
        outcome["export"] = {"path": "/etc/condor/config.d/medic.conf", "text": answers["dropin"]}
    steps = arguments.get("steps") or [{"id": "", "fix": "rollback"} for _ in arguments["configs"]]
    print(json.dumps({"steps": json.dumps([{"id": step["id"], "fix": step["fix"], **outcome} for step in steps])}))
