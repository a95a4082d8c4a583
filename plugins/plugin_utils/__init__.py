"""Code that runs only on the controller."""

from importlib.machinery import SourceFileLoader

# Outside Ansible, Python's own loader finds these files, and caches them itself.
if not isinstance(__spec__.loader, SourceFileLoader):
    from .code.bytecode import use_cached_bytecode

    use_cached_bytecode()
