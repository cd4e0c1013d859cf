import time
from functools import partial

import pytest

from gridwright.core.budget import Budget, Run
from gridwright.jobs import threads


def test_items_come_in_the_order_of_their_tasks():
    def task(number, _stop):
        time.sleep(0.002 * (number % 3))
        yield from (number, number)

    tasks = [partial(task, number) for number in range(50)]
    assert list(threads.in_order(tasks, Budget(Run(jobs=4)))) == sorted([*range(50)] * 2)


def test_workers_wait_for_a_slow_reader():
    made = []

    def endless(stop):
        while not stop.is_set():
            made.append(1)
            yield 1

    stream = threads.in_order([endless] * 4, Budget(Run(jobs=2)), weigh=lambda _: threads.BUFFER_BYTES)
    next(stream)
    time.sleep(0.1)
    assert len(made) < 10
    assert sum(next(stream) for _ in range(20)) == 20
    stream.close()


def test_a_workers_error_reaches_the_reader():
    def failing(_stop):
        yield 1
        raise KeyError("lost")

    with pytest.raises(KeyError):
        list(threads.in_order([failing], Budget()))
