"""The sections on config."""

from ..typed import Section, section


@section("config_files")
class ConfigFiles(Section):
    pass


@section("config_loaded")
class ConfigLoaded(Section):
    pass


@section("config")
class ConfigSettings(Section):
    pass


@section("config_values")
class ConfigValues(Section):
    pass
