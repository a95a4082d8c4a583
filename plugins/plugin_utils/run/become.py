"""Why Ansible could not become root, in words that say what to do."""

import re

_ADVICE = {
    r"must have a tty|terminal is required|no tty present": (
        "it wants a terminal. Exempt the login user from requiretty in sudoers, or set ansible_pipelining=false"
    ),
    r"missing \w+ password|password is required": "it needs a password. Give it with -K",
    r"incorrect \w+ password|incorrect password|authentication failure": "the password was refused",
    r"not in the sudoers|not allowed to|may not run": "the login user is not allowed to. Change sudoers",
    r"not found|no such file": "the program is not installed. Install it, or set ansible_become_method",
    r"timeout|timed out": "it did not answer in time",
}


def why_refused(method: str, message: str) -> str:
    """Nothing if the failure is not the method's. Without the command that sudo repeats, which differs by host."""
    name = method.rpartition(".")[2]
    if not re.search(rf"\b{re.escape(name)}(ers)?\b|become|privilege escalation", message, re.IGNORECASE):
        return ""
    for pattern, advice in _ADVICE.items():
        if re.search(pattern, message, re.IGNORECASE):
            return f"{name} failed: {advice}."
    return f"{name} failed: {message[max(0, message.find(f'{name}:')) :]}"
