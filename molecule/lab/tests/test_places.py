import pytest

from lab import LabError, machine, places


@pytest.fixture(autouse=True)
def private_queue(tmp_path, monkeypatch):
    """These tickets start no pools, so they stay out of the machine's queue."""
    (tmp_path / "pools").mkdir()
    monkeypatch.setattr(machine, "STATE", tmp_path)
    monkeypatch.setattr(places, "LONGEST_WAIT", 0)


def test_two_run_and_the_rest_wait_in_order(capsys):
    tickets, locks = zip(*(places.take_ticket(name, ["cm"]) for name in "dcba"), strict=True)
    places.wait_for_place(tickets[1])
    with pytest.raises(TimeoutError):
        places.wait_for_place(tickets[2])
    assert "b is number 1 in the queue, behind d (cm;" in capsys.readouterr().err

    locks[0].close()

    with pytest.raises(TimeoutError):
        places.wait_for_place(tickets[3])
    places.wait_for_place(tickets[2])
    assert not tickets[0].folder.exists()


def test_a_name_is_taken_once():
    _, lock = places.take_ticket("a", ["cm"])
    with lock, pytest.raises(LabError, match="exists already"):
        places.take_ticket("a", ["cm"])


def test_a_name_is_not_a_path():
    with pytest.raises(LabError, match="no pool name"):
        places.take_ticket("../a", ["cm"])
