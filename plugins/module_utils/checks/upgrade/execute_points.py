"""Changes in how an execute point runs jobs."""

import re
from typing import Iterator, List

from ...condor.config import Knob, split_list
from ...model.findings import CRITICAL, INFO, Finding, Remedy
from ...model.sections.files import Paths
from ...model.sections.upgrade import UpgradePackage
from ...model.wording import listing
from ..views import Instance
from .changes import Move, about, about_flag, about_mentions, about_scripts, change, is_chosen, new_default, site_knobs

_POLICIES = r"(?:SLOT\w+_)?(?:START|SUSPEND|CONTINUE|PREEMPT|IS_OWNER)"
_IDLE_TIMES = {"KeyboardIdle": "SLOTS_CONNECTED_TO_KEYBOARD", "ConsoleIdle": "SLOTS_CONNECTED_TO_CONSOLE"}
_STOCK_PLUGIN = re.compile(r"(?:curl|data|stash|pelican)_plugin|(?:box|gdrive|onedrive)_plugin\.py")


def _uses_cgroups(instance: Instance) -> bool:
    base = instance.config("STARTD").knob("BASE_CGROUP")
    return not instance.personal and (base is None or bool(base.value.strip()))


def _uses_volumes(instance: Instance) -> bool:
    return instance.config("STARTD").flag("STARTD_ENFORCE_DISK_LIMITS", False) is not False


@change(
    "upgrade.keyboard_slots",
    (10, 2),
    note="V10_2_0/src/condor_utils/param_info.in",
    daemon="STARTD",
    needs=["upgrade_files"],
    finds="A policy that reads KeyboardIdle or ConsoleIdle, which no slot then keeps up to date by default.",
    silent_on="`use POLICY : DESKTOP`; a set SLOTS_CONNECTED_TO_KEYBOARD or SLOTS_CONNECTED_TO_CONSOLE.",
    advice="Set SLOTS_CONNECTED_TO_KEYBOARD and SLOTS_CONNECTED_TO_CONSOLE to $(NUM_CPUS).",
)
def keyboard_slots(instance: Instance, move: Move) -> Iterator[Finding]:
    policies = site_knobs(instance.config("STARTD"), _POLICIES)
    for attribute, name in _IDLE_TIMES.items():
        readers = [knob.describe() for knob in policies if re.search(rf"(?i)\b{attribute}\b", knob.value)]
        if readers and not is_chosen(instance, "STARTD", name):
            yield Finding(name, f"{attribute} no longer shows that someone is using this machine.", readers[:3])


@change(
    "upgrade.exec_name",
    (10, 6),
    needs=["upgrade_scripts"],
    finds="A setting, hook or job wrapper that expects the job's program to be called `condor_exec.exe`.",
    advice="Use the job's own Cmd, or the wrapper's first argument.",
)
def exec_name(instance: Instance, move: Move) -> Iterator[Finding]:
    what = "names condor_exec.exe, but a job's program now keeps its own name"
    yield from about_scripts(instance, "condor_exec", what)
    yield from about_mentions(instance, r"condor_exec\.exe", what)


@change(
    "upgrade.memory_limit",
    (10, 8),
    daemon="STARTD",
    needs=["upgrade_files"],
    finds="An execute point with cgroups that leaves CGROUP_MEMORY_LIMIT_POLICY to its default.",
    advice="Have users request what their jobs need, or set CGROUP_MEMORY_LIMIT_POLICY = none.",
)
def memory_limit(instance: Instance, move: Move) -> List[Finding]:
    summary = "Jobs that use more memory than their slot has are then put on hold."
    return new_default(instance, "STARTD", "CGROUP_MEMORY_LIMIT_POLICY", summary) if _uses_cgroups(instance) else []


@change(
    "upgrade.partitionable_slot",
    (23, 0),
    daemon="STARTD",
    needs=["upgrade_files"],
    finds="An execute point that defines no slot types, and so gets a partitionable slot. A warning where it has "
    "a RANK, which then loses its effect; otherwise info.",
    advice="To keep static slots, set SLOT_TYPE_0_PARTITIONABLE = False. Old versions accept that too.",
)
def partitionable_slot(instance: Instance, move: Move) -> Iterator[Finding]:
    config = instance.config("STARTD")
    has_types = any(knob.value.strip() for knob in config.matching(r"NUM_SLOTS_TYPE_\d+"))
    if has_types or is_chosen(instance, "STARTD", "SLOT_TYPE_0_PARTITIONABLE"):
        return
    summary = "The static slots give way to a partitionable slot"
    rank = config.knob("RANK")
    if rank and not re.fullmatch(r"[-+\d.\s]*", rank.value):
        yield about(rank, f"{summary}, on which RANK has no effect.")
    else:
        yield Finding("slots", f"{summary}.", severity=INFO)


@change(
    "upgrade.gpu_discovery",
    (23, 5),
    daemon="STARTD",
    needs=["upgrade_package", "upgrade_files"],
    finds="An execute point with NVIDIA GPUs that it does not offer today, and then will.",
    silent_on="`use FEATURE : GPUs`; a set MACHINE_RESOURCE_GPUs or STARTD_DETECT_GPUS; a MACHINE_RESOURCE_NAMES "
    "without GPUs.",
    advice="To keep the GPUs from jobs, set STARTD_DETECT_GPUS = False.",
)
def gpu_discovery(instance: Instance, move: Move) -> List[Finding]:
    config = instance.config("STARTD")
    declared = config.value("MACHINE_RESOURCE_INVENTORY_GPUS") or config.value("MACHINE_RESOURCE_GPUS")
    allowed = "GPUS" in split_list(config.value("MACHINE_RESOURCE_NAMES", "GPUS").upper())
    if declared or not allowed or not instance.section(UpgradePackage)["has_gpus"]:
        return []
    summary = "The startd then looks for this host's GPUs by itself, and offers them to jobs."
    return new_default(instance, "STARTD", "STARTD_DETECT_GPUS", summary)


@change(
    "upgrade.hidden_gpus",
    (23, 5),
    (23, 9),
    daemon="STARTD",
    needs=["upgrade_package", "upgrade_files"],
    finds="An execute point with cgroups and NVIDIA GPUs, where a job will see only the GPUs that it was given.",
    advice="Have users set request_gpus, or set STARTER_HIDE_GPU_DEVICES = False.",
)
def hidden_gpus(instance: Instance, move: Move) -> List[Finding]:
    summary = "Jobs that use this host's GPUs without requesting them no longer see them."
    applies = instance.section(UpgradePackage)["has_gpus"] and _uses_cgroups(instance)
    return new_default(instance, "STARTD", "STARTER_HIDE_GPU_DEVICES", summary) if applies else []


@change(
    "upgrade.ecryptfs",
    (23, 10),
    daemon="STARTD",
    finds="ENCRYPT_EXECUTE_DIRECTORY without logical volumes, which are then the only way to encrypt.",
    advice="Give jobs logical volumes (STARTD_ENFORCE_DISK_LIMITS), or encrypt the disk under EXECUTE.",
)
def ecryptfs(instance: Instance, move: Move) -> Iterator[Finding]:
    summary = "eCryptFS is removed, so jobs' directories are no longer encrypted."
    if not _uses_volumes(instance):
        yield from about_flag(instance.config("STARTD"), "ENCRYPT_EXECUTE_DIRECTORY", True, summary)


@change(
    "upgrade.thick_volumes",
    (24, 0),
    note="v24.0.23/docs/version-history/lts-versions-24-0.rst",
    daemon="STARTD",
    needs=["upgrade_files"],
    finds="An execute point with logical volumes that leaves LVM_USE_THIN_PROVISIONING to its default.",
    advice="To go on using the thin pool, set LVM_USE_THIN_PROVISIONING = True.",
)
def thick_volumes(instance: Instance, move: Move) -> List[Finding]:
    summary = "Jobs' logical volumes then need free space in the volume group, outside the thin pool."
    return new_default(instance, "STARTD", "LVM_USE_THIN_PROVISIONING", summary) if _uses_volumes(instance) else []


@change(
    "upgrade.execute_owner",
    (24, 4),
    severity=CRITICAL,
    daemon="STARTD",
    needs=["paths"],
    finds="An EXECUTE or `SLOT<N>_EXECUTE` that the condor user does not own, whatever its mode.",
    advice="Give this one directory to the condor user. Never use chown -R: it holds running jobs.",
)
def execute_owner(instance: Instance, move: Move) -> Iterator[Finding]:
    account = instance.section(Paths)["account"]
    for path in instance.section(Paths)["paths"]:
        if "EXECUTE" in path["roles"] and path["type"] == "directory" and path["uid"] != account["uid"]:
            knob = Knob(*path["knob"])
            fix = Remedy("path_owner", {"path": path["path"], "kind": path["kind"], "roles": path["roles"]})
            yield Finding(
                subject=path["path"],
                summary=f"EXECUTE {path['path']} belongs to {path['owner']}, not {account['name']}, "
                "so the new startd runs no job there.",
                details=[knob.describe()],
                evidence={**path, "knob": knob.evidence()},
                fix=None if instance.personal else fix,
                blocks_upgrade=True,
                symptom_of=[instance.tag("path", path["path"])],
            )


@change(
    "upgrade.broken_slots",
    (24, 3),
    daemon="STARTD",
    needs=["upgrade_files"],
    finds="An execute point that goes to a release from 24.3.0 to 24.5.1, which marks slots broken by mistake after "
    "a job, unless STARTD_LEFTOVER_PROCS_BREAK_SLOTS is set.",
    silent_on="A target of 24.5.2 or later.",
    advice="Go to 24.5.2 or later, or set STARTD_LEFTOVER_PROCS_BREAK_SLOTS = False.",
)
def broken_slots(instance: Instance, move: Move) -> List[Finding]:
    summary = "This release marks a slot broken where it thinks that a job left a process behind, and can be wrong."
    mended = move.target.reaches((24, 5, 2))
    return [] if mended else new_default(instance, "STARTD", "STARTD_LEFTOVER_PROCS_BREAK_SLOTS", summary)


@change(
    "upgrade.no_swap",
    (24, 7),
    severity=INFO,
    daemon="STARTD",
    needs=["upgrade_files", "upgrade_package"],
    finds="An execute point with cgroups and swap space that leaves DISABLE_SWAP_FOR_JOB to its default.",
    advice="To let jobs go on swapping, set DISABLE_SWAP_FOR_JOB = False.",
)
def no_swap(instance: Instance, move: Move) -> List[Finding]:
    summary = "Jobs can no longer use swap space, so they reach their memory limit sooner."
    applies = instance.section(UpgradePackage)["has_swap"] and _uses_cgroups(instance)
    return new_default(instance, "STARTD", "DISABLE_SWAP_FOR_JOB", summary) if applies else []


@change(
    "upgrade.nested_scratch",
    (25, 4),
    daemon="STARTD",
    needs=["upgrade_files", "upgrade_scripts"],
    finds="A script that expects a job's files directly in `EXECUTE/dir_<pid>`. Without one, the new layout is info.",
    advice="Use $_CONDOR_SCRATCH_DIR and $_CONDOR_JOB_AD, or set STARTER_NESTED_SCRATCH = False.",
)
def nested_scratch(instance: Instance, move: Move) -> List[Finding]:
    moved = "a job's files move to EXECUTE/dir_<pid>/scratch"
    default = new_default(instance, "STARTD", "STARTER_NESTED_SCRATCH", f"By default, {moved}.")
    scripts = list(about_scripts(instance, "flat_scratch", f"relies on the layout of EXECUTE, but {moved}"))
    return default and (scripts or [default[0]._replace(severity=INFO)])


@change(
    "upgrade.named_chroot",
    (25, 5),
    severity=CRITICAL,
    daemon="STARTD",
    finds="NAMED_CHROOT, which is removed.",
    advice="Move these jobs to containers, and remove the setting.",
)
def named_chroot(instance: Instance, move: Move) -> Iterator[Finding]:
    for knob in site_knobs(instance.config("STARTD"), r"(?:STARTER\.)?NAMED_CHROOT"):
        yield about(knob, "NAMED_CHROOT is removed, so jobs that ask for a chroot get none.", blocks=True)


@change(
    "upgrade.lvm_cleanup",
    (25, 5),
    severity=INFO,
    daemon="STARTD",
    needs=["upgrade_files"],
    finds="An execute point with logical volumes that leaves LVM_CLEANUP_FAILURE_MAKES_BROKEN_SLOT to its default.",
    advice="To keep such slots in use, set LVM_CLEANUP_FAILURE_MAKES_BROKEN_SLOT = False.",
)
def lvm_cleanup(instance: Instance, move: Move) -> List[Finding]:
    summary = (
        "A job's logical volume that cannot be removed then keeps its slot's resources out of use until it is gone."
    )
    name = "LVM_CLEANUP_FAILURE_MAKES_BROKEN_SLOT"
    return new_default(instance, "STARTD", name, summary) if _uses_volumes(instance) else []


@change(
    "upgrade.plugin_data",
    (25, 6),
    severity=INFO,
    daemon="STARTD",
    needs=["upgrade_files"],
    finds="A site's own file transfer plugin, whose input ads then also carry a job's PluginData.",
    silent_on="HTCondor's own plugins; a set ASSUME_COMPATIBLE_MULTIFILE_PLUGINS.",
    advice="Make sure that the plugin ignores attributes that it does not know, or set "
    "ASSUME_COMPATIBLE_MULTIFILE_PLUGINS = False. Leaving that empty does not turn it off.",
)
def plugin_data(instance: Instance, move: Move) -> Iterator[Finding]:
    if is_chosen(instance, "STARTER", "ASSUME_COMPATIBLE_MULTIFILE_PLUGINS"):
        return
    for knob in site_knobs(instance.config("STARTD"), r"(?:STARTER\.)?FILETRANSFER_PLUGINS"):
        own = [path for path in split_list(knob.value) if not _STOCK_PLUGIN.fullmatch(path.rpartition("/")[2])]
        if own:
            yield about(knob, f"A job's PluginData is then added to the input of {listing(own)}.")
