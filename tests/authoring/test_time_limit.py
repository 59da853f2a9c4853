import signal
import time

import pytest

from autograder.authoring.oracle import lesson


def test_time_without_the_processor_is_not_counted(monkeypatch):
    monkeypatch.setattr(lesson, "_CLOCK_SECONDS_PER_CPU_SECOND", 10_000)
    steps = 0
    with lesson.time_limit(0.1):
        for _ in range(3):
            time.sleep(0.1)
            steps += 1
    assert steps == 3


@pytest.mark.parametrize("pause", [0, 0.01])
def test_an_endless_loop_is_stopped_even_if_it_mostly_waits(pause):
    with pytest.raises(lesson.TooSlow), lesson.time_limit(0.02):
        while True:
            time.sleep(pause)


def test_the_limit_holds_in_a_command_that_ignores_interrupts():
    earlier = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        with pytest.raises(lesson.TooSlow), lesson.time_limit(0.02):
            for _ in range(3000):
                time.sleep(0.01)
        assert signal.getsignal(signal.SIGINT) == signal.SIG_IGN
    finally:
        signal.signal(signal.SIGINT, earlier)
