"""Changes in authentication and authorisation."""

import fnmatch
import re
from typing import Dict, Iterator, List, Optional, Set

from ...condor.config import Knob, split_list
from ...model.findings import CRITICAL, INFO, WARNING, Finding, Remedy
from ...model.policy import Policy
from ...model.sections.files import Credentials
from ...model.sections.security import Tokens
from ...model.sections.upgrade import UpgradeFiles, UpgradeMaps, UpgradePackage
from ...model.typed import FLEET
from ...model.wording import listing
from ..declaring import rule
from ..views import Fleet, Instance
from .changes import CHANGES, Move, about, about_mentions, change, in_any_daemon, is_chosen, site_knobs

_METHODS = r"SEC_\w+_AUTHENTICATION_METHODS"
_TOKEN_METHODS = {"TOKEN", "TOKENS", "IDTOKEN", "IDTOKENS"}
_ANYONE_AT_AN_ADDRESS = re.compile(r"(?:\*/)?(?:[\d.*]+(?:/[\d.]+)?|\[?[\da-fA-F]*:.*)")
_CREDENTIAL_FOLDERS = {"SEC_PASSWORD_DIRECTORY": "passwords.d", "SEC_TOKEN_SYSTEM_DIRECTORY": "tokens.d"}


def _remote_methods(knob: Knob) -> List[str]:
    return [method for method in split_list(knob.value.upper()) if method != "FS"]


def _first_remote_methods(instance: Instance) -> Set[str]:
    return {method for knob in in_any_daemon(instance, _METHODS) for method in _remote_methods(knob)[:1]}


def _may_use_tokens(instance: Instance) -> bool:
    lists = in_any_daemon(instance, _METHODS)
    replaced = any("SEC_DEFAULT_" in knob.name.upper() for knob in lists)
    return not replaced or any(_TOKEN_METHODS & set(_remote_methods(knob)) for knob in lists)


@change(
    "upgrade.gsi",
    (9, 3),
    severity=CRITICAL,
    finds="GSI in a list of authentication methods. It blocks where the list has no other method for remote peers.",
    advice="Move to IDTOKENS, SSL or SCITOKENS, and carry the map file's GSI lines over.",
)
def gsi(instance: Instance, move: Move) -> Iterator[Finding]:
    for knob in in_any_daemon(instance, _METHODS):
        others = [method for method in _remote_methods(knob) if method != "GSI"]
        if "GSI" in _remote_methods(knob):
            left = f"Peers must then use {listing(others)}." if others else "No other host could then authenticate."
            yield about(knob, f"{knob.name} lists GSI, which is removed.", left, blocks=not others)


@change(
    "upgrade.owner_level",
    (9, 9),
    finds="Settings for the OWNER authorisation level, whose commands now need ADMINISTRATOR.",
    silent_on="An ALLOW_OWNER that names nobody beyond ALLOW_ADMINISTRATOR.",
    advice="Add those who must still vacate machines to ALLOW_ADMINISTRATOR, and remove this setting.",
)
def owner_level(instance: Instance, move: Move) -> Iterator[Finding]:
    administrators = set(instance.config().items("ALLOW_ADMINISTRATOR"))
    for knob in in_any_daemon(instance, r"(?:HOST)?(?:ALLOW|DENY)_OWNER(?:_\w+)?|SEC_OWNER_\w+"):
        if "ALLOW" not in knob.name.upper() or set(split_list(knob.value)) - administrators:
            yield about(knob, f"{knob.name} loses its effect: the OWNER level is removed.")


@change(
    "upgrade.map_regex",
    (9, 10),
    severity=CRITICAL,
    needs=["upgrade_maps"],
    finds=r"A map file's regular expression that PCRE2 rejects, such as `[\w-.]`. Included files are followed.",
    silent_on="Real ranges; a hyphen that is first, last or escaped; literal keys; comments.",
    advice="Move the hyphen to the end of the character class, or drop the needless backslash.",
)
def map_regex(instance: Instance, move: Move) -> Iterator[Finding]:
    for entry in instance.section(UpgradeMaps)["rejected"]:
        yield Finding(
            subject=entry["file"],
            cause=f"{entry['file']}:{entry['line']}",
            summary=f"PCRE2 rejects {entry['fault']} at {entry['file']}:{entry['line']}, so that line maps nobody.",
            evidence=entry,
            blocks_upgrade=True,
        )


@change(
    "upgrade.voms",
    (9, 10),
    needs=["upgrade_files"],
    finds="Settings that use a job's VOMS attributes, while USE_VOMS_ATTRIBUTES is left to its default.",
    advice="Set USE_VOMS_ATTRIBUTES = True.",
)
def voms(instance: Instance, move: Move) -> Iterator[Finding]:
    if not is_chosen(instance, "SCHEDD", "USE_VOMS_ATTRIBUTES"):
        what = "uses VOMS attributes, which jobs no longer get by default"
        yield from about_mentions(instance, r"(?i)x509UserProxy(?:VOName|(?:First)?FQAN)", what)


def _old_trust_domain(instance: Instance) -> Optional[str]:
    """The issuer whose tokens this host accepts today and would refuse after the upgrade."""
    config = instance.config()
    has_signing_key = any(file["kind"] == "signing key" for file in instance.section(Credentials)["files"])
    if not has_signing_key or not _may_use_tokens(instance) or is_chosen(instance, "MASTER", "TRUST_DOMAIN"):
        return None
    old = next(iter(config.items("COLLECTOR_HOST")), None)
    return old if old != config.value("UID_DOMAIN") else None


@change(
    "upgrade.trust_domain",
    (10, 0),
    severity=CRITICAL,
    needs=["upgrade_files", "credentials"],
    uses=["tokens"],
    finds="A host with a signing key whose default TRUST_DOMAIN changes. It blocks where an audited host holds a token "
    "of the old domain.",
    silent_on="A TRUST_DOMAIN that is set; a host that accepts no tokens.",
    advice="Set TRUST_DOMAIN to the old value on every host that accepts tokens, and restart HTCondor there.",
)
def trust_domain(instance: Instance, move: Move) -> Iterator[Finding]:
    old, new = _old_trust_domain(instance), instance.config().value("UID_DOMAIN")
    if old:
        summary = f"TRUST_DOMAIN changes from {old} to {new}, so the tokens issued so far are refused."
        yield Finding("TRUST_DOMAIN", summary, evidence={"old": old, "new": new}, symptom_of=[instance.tag("issuer")])


@rule("upgrade.trust_domain", per=FLEET, uses=["upgrade_files", "credentials", "tokens"])
def tokens_of_the_old_domain(fleet: Fleet, policy: Policy) -> Iterator[Finding]:
    declared = CHANGES["upgrade.trust_domain"]
    holders: Dict[str, Set[str]] = {}
    for instance in fleet.instances:
        held = instance.optional(Tokens)
        for token in held["tokens"] if held else []:
            holders.setdefault(token.get("issuer", ""), set()).add(instance.host.name)
    for instance in fleet.instances:
        move = declared.applies(instance, policy)
        if move is None or instance.why_missing(UpgradeFiles) or instance.why_missing(Credentials):
            continue
        old = _old_trust_domain(instance)
        if old and old in holders:
            hosts = sorted(holders[old])
            finding = Finding(
                host=instance.host.name,
                instance=instance.name,
                subject=old,
                summary=f"The daemons' tokens were issued by {old}, which this host stops trusting.",
                details=[f"They are held by {listing(hosts)}."],
                evidence={"issuer": old, "holders": hosts[:100]},
                blocks_upgrade=True,
                explains=[instance.tag("issuer")],
            )
            yield declared.complete(finding, move, CRITICAL)


@change(
    "upgrade.credential_folders",
    (23, 6),
    severity=CRITICAL,
    needs=["upgrade_files", "upgrade_package", "credentials"],
    finds="HTCondor from a tarball with signing keys or tokens under `/etc/condor`, whose default place moves to "
    "LOCAL_DIR.",
    silent_on="Packages, whose own file sets ETC; a set ETC, SEC_PASSWORD_DIRECTORY or SEC_TOKEN_SYSTEM_DIRECTORY.",
    advice="Set ETC = /etc/condor.",
)
def credential_folders(instance: Instance, move: Move) -> Iterator[Finding]:
    if instance.section(UpgradePackage)["package"] or is_chosen(instance, "MASTER", "ETC"):
        return
    paths = [file["path"] for file in instance.section(Credentials)["files"]]
    for name, folder in _CREDENTIAL_FOLDERS.items():
        lost = [path for path in paths if path.startswith(f"/etc/condor/{folder}/")]
        if lost and not is_chosen(instance, "MASTER", name):
            summary = f"{name} moves to $(LOCAL_DIR)/{folder}, so the daemons no longer find {listing(lost, 3)}."
            yield Finding(name, summary, evidence={"files": lost[:100]}, blocks_upgrade=_may_use_tokens(instance))


@change(
    "upgrade.token_mode",
    (23, 8),
    severity=CRITICAL,
    needs=["credentials"],
    finds="A daemon's token with an owner or mode that is refused from then on. It blocks where the host has no other "
    "token, no signing key, and no method that it prefers.",
    advice="If others could have copied it, replace it. Otherwise give it to the user who starts the daemons, "
    "with mode 0600.",
)
def token_mode(instance: Instance, move: Move) -> Iterator[Finding]:
    files, owner = instance.section(Credentials)["files"], instance.document["owner_uid"]
    tokens = [file for file in files if file["kind"] == "token"]
    refused = [token for token in tokens if token["uid"] != owner or int(token["mode"], 8) & 0o77]
    depends = len(refused) == len(files) and _first_remote_methods(instance) <= _TOKEN_METHODS
    for file in refused if _may_use_tokens(instance) else []:
        yield Finding(
            subject=file["path"],
            summary=f"The token {file['path']}, owned by {file['owner']} with mode {file['mode']}, will be ignored.",
            details=["This host has no other credential to join the pool with."] * depends,
            evidence=file,
            fix=None if instance.personal else Remedy("credential_mode", {"path": file["path"], "kind": "token"}),
            blocks_upgrade=depends,
        )


@change(
    "upgrade.password_identity",
    (23, 9),
    severity=CRITICAL,
    finds="With PASSWORD authentication, an ALLOW or DENY list that names `condor_pool@<domain>` and not the new "
    "identity `condor@password`. It blocks where PASSWORD is the preferred method and an ALLOW list shuts daemons out.",
    silent_on="`condor_pool@*` and `condor@*`, which HTCondor treats alike.",
    advice="Add condor@password wherever the list names condor_pool, and keep both until every host is upgraded.",
)
def password_identity(instance: Instance, move: Move) -> Iterator[Finding]:
    if not any("PASSWORD" in _remote_methods(knob) for knob in in_any_daemon(instance, _METHODS)):
        return
    for knob in in_any_daemon(instance, r"(?:ALLOW|DENY)_\w+"):
        users = [entry.partition("/")[0] for entry in split_list(knob.value.lower())]
        covered = any(
            fnmatch.fnmatchcase(name, user) for user in users for name in ("condor@password", "condor_pool@password")
        )
        if any(user.startswith("condor_pool@") for user in users) and not covered:
            # An entry without a user admits anyone from its hosts.
            shut_out = "ALLOW" in knob.name.upper() and all("@" in user for user in users)
            yield about(
                knob,
                f"{knob.name} names condor_pool, but daemons that use the pool password become condor@password.",
                blocks=shut_out and "PASSWORD" in _first_remote_methods(instance),
            )


@change(
    "upgrade.credd_port",
    (24, 4),
    needs=["upgrade_files"],
    finds="A credd that leaves its own port for the shared one, and a setting that counts on port 9620 or on a default "
    "for CREDD_PORT. A credd that nothing addresses by its port is info.",
    silent_on="A CREDD_ARGS that names its port, itself or through a CREDD_PORT that the site sets.",
    advice="Take the port out of CREDD_HOST, and let clients reach the shared port. To keep the old one, set "
    "CREDD_PORT = 9620 and CREDD_ARGS = -p $(CREDD_PORT) -f.",
)
def credd_port(instance: Instance, move: Move) -> Iterator[Finding]:
    has_port, has_arguments = (is_chosen(instance, "MASTER", name) for name in ("CREDD_PORT", "CREDD_ARGS"))
    for knob in in_any_daemon(instance, r"\w+"):
        if not has_port and re.search(r"(?i)\$\(CREDD_PORT\)", knob.raw):
            yield about(knob, f"{knob.name} uses $(CREDD_PORT), which then expands to nothing.")
        elif _names_the_old_credd_port(knob) and not has_arguments:
            yield about(knob, f"{knob.name} names port 9620, on which an upgraded credd does not listen by default.")
    if "CREDD" not in instance.daemon_list:
        return
    if not has_arguments:
        port = instance.config().value("CREDD_PORT", "9620")
        summary = f"The credd then listens on the shared port, and no longer on port {port}."
        yield Finding("credd", summary, severity=INFO if port == "9620" else WARNING)
    elif not has_port and "CREDD_ARGS" in instance.section(UpgradeFiles)["restated"]:
        yield Finding("CREDD_ARGS", "CREDD_ARGS uses $(CREDD_PORT), which then expands to nothing.")


def _names_the_old_credd_port(knob: Knob) -> bool:
    return knob.name.upper().endswith("CREDD_HOST") and bool(re.search(r":9620\b", knob.value))


@change(
    "upgrade.claimtobe_domain",
    (24, 7),
    needs=["upgrade_files"],
    finds="CLAIMTOBE in a list of authentication methods, while SEC_CLAIMTOBE_INCLUDE_DOMAIN is left to its default. "
    "In a list for READ or CLIENT it is info.",
    advice="Have the map file's CLAIMTOBE lines and the ALLOW lists take user@domain, or set "
    "SEC_CLAIMTOBE_INCLUDE_DOMAIN = False on every host, clients too.",
)
def claimtobe_domain(instance: Instance, move: Move) -> Iterator[Finding]:
    if is_chosen(instance, "MASTER", "SEC_CLAIMTOBE_INCLUDE_DOMAIN"):
        return
    for knob in in_any_daemon(instance, _METHODS):
        if "CLAIMTOBE" in _remote_methods(knob):
            finding = about(knob, "CLAIMTOBE names become user@domain, with the client's own UID_DOMAIN.")
            yield finding._replace(severity=INFO) if re.search("SEC_(READ|CLIENT)_", knob.name.upper()) else finding


@change(
    "upgrade.user_admin",
    (25, 8),
    daemon="SCHEDD",
    finds="A queue super user, other than root and condor, whom ALLOW_ADMINISTRATOR does not admit. Where an address "
    "in that list may do so, it is info.",
    silent_on="A schedd that has no user records yet.",
    advice="Add those who must still run condor_qusers -enable or -disable to ALLOW_ADMINISTRATOR_SCHEDD.",
)
def user_admin(instance: Instance, move: Move) -> Iterator[Finding]:
    if move.installed < (10, 5):
        return
    config = instance.config("SCHEDD")
    entries = config.items("ALLOW_ADMINISTRATOR_SCHEDD") or config.items("ALLOW_ADMINISTRATOR")
    by_address = any(map(_ANYONE_AT_AN_ADDRESS.fullmatch, entries))
    for knob in site_knobs(config, "QUEUE_SUPER_USERS"):
        users = [user for user in split_list(knob.value) if user.partition("@")[0] not in ("root", "condor")]
        shut_out = [user for user in users if not any(_admits(entry, user, instance) for entry in entries)]
        if shut_out:
            summary = f"Enabling and disabling users then needs ADMINISTRATOR, for {listing(shut_out)} too."
            yield about(knob, summary)._replace(severity=INFO if by_address else "")


def _admits(entry: str, user: str, instance: Instance) -> bool:
    """Whether an entry of an ALLOW list names this user, or anyone on this host."""
    identity = user if "@" in user else f"{user}@{instance.config().value('UID_DOMAIN')}"
    names = (identity, instance.machine, instance.machine.partition(".")[0])
    who, _, where = entry.lower().partition("/")
    if who == "*" and where:
        who = where
    return any(fnmatch.fnmatchcase(name.lower(), who) for name in names if who == "*" or ("@" in name) == ("@" in who))


@change(
    "upgrade.credmon_names",
    (25, 13),
    severity=CRITICAL,
    finds="A credential provider whose name has more than letters, digits and hyphens. It blocks where the OAuth "
    "credmon runs, since that then exits for good.",
    silent_on="`*`; CREDMON_ALLOW_SPECIAL_CHAR_NAMES = True.",
    advice="Rename the provider, or set CREDMON_ALLOW_SPECIAL_CHAR_NAMES = True if no user needs token handles.",
)
def credmon_names(instance: Instance, move: Move) -> Iterator[Finding]:
    if instance.config().flag("CREDMON_ALLOW_SPECIAL_CHAR_NAMES", False):
        return
    for knob in in_any_daemon(instance, "(?:LOCAL|OAUTH2|CLIENT|VAULT)_CREDMON_PROVIDER_NAMES?"):
        refused = [name for name in split_list(knob.value) if not re.fullmatch(r"[A-Za-z0-9-]+|\*", name)]
        if refused:
            summary = f"The credmon refuses the provider name {listing(refused)}, and exits."
            yield about(knob, summary, blocks="CREDMON_OAUTH" in instance.daemon_list)
