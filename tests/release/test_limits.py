import pytest

from harness.limits import MEGABYTES, attempt, cases


@pytest.mark.slow
def test_input_past_each_limit_is_refused_in_little_memory():
    assert [case.name for case in cases() if attempt(case).megabytes > MEGABYTES] == []
