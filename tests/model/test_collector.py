import gc

import pytest

from tab2xml.model.collector import collector_paused


def test_the_collector_rests_during_a_call_only():
    assert collector_paused(gc.isenabled)() is False
    assert gc.isenabled()


def test_the_collector_resumes_after_an_error():
    with pytest.raises(ValueError, match="invalid literal"):
        collector_paused(int)("x")
    assert gc.isenabled()


def test_a_collector_that_was_off_stays_off():
    assert collector_paused(lambda: (collector_paused(int)("1"), gc.isenabled()))() == (1, False)
