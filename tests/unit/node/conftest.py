import pytest


@pytest.fixture
def bare_metal(fake_host):
    """The recorded execute point, as if it had a kernel of its own."""
    host = fake_host("ep")
    for link in (process / "ns/pid" for process in host.files.real("/proc").iterdir()):
        if link.is_symlink():
            link.unlink()
            link.symlink_to("pid:[4026531836]")
    return host
