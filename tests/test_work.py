"""One table's work never queues before all others'."""

import asyncio
import threading
import time

from resistance.work import Crew


def test_a_long_job_holds_up_no_other():
    crew, over = Crew("test"), threading.Event()
    long = crew.start(over.wait)
    assert crew.start(lambda: "short").result(10) == "short"
    assert not long.done()
    over.set()


def test_a_batch_lets_others_in_between_its_items():
    crew, done = Crew("test", threads=1), []

    def slow(item):
        time.sleep(0.06)
        done.append(item)
        return item

    async def both():
        return await asyncio.gather(crew.each(slow, "abc"), crew.run(lambda: done.append("!")))

    assert asyncio.run(both())[0] == list("abc")
    assert done == list("a!bc")
