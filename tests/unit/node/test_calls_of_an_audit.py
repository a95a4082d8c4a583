SECTIONS = "config_files config_loaded config_values collectors daemons log_events paths repairs scratch tokens".split()


def test_an_execute_point_is_asked_five_times(fake_host):
    host = fake_host("ep")
    sections = host.snapshot(*SECTIONS)["instances"][0]["sections"]
    assert {section["state"] for section in sections.values()} == {"present"}
    assert len(host.asked) == 5, host.asked
