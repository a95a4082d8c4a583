"""The sections on upgrade."""

from ..typed import Section, section


@section("upgrade_files")
class UpgradeFiles(Section):
    pass


@section("upgrade_maps")
class UpgradeMaps(Section):
    pass


@section("upgrade_package")
class UpgradePackage(Section):
    pass


@section("upgrade_queue")
class UpgradeQueue(Section):
    pass


@section("upgrade_scripts")
class UpgradeScripts(Section):
    pass
