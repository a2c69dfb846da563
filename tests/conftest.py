import gc
import os
import signal

import pytest
from hypothesis import settings

from tests.support.outside import NO_OUTSIDE_DATA

# No server that a test starts may announce itself, but in a network of its own.
os.environ["RESISTANCE_LASTING_NAME"] = "off"

# A run in a shell's background ignores Ctrl-C, and so would the programs that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

pytest_plugins = [
    "tests.support.servers",
    "tests.support.oracle",
    "tests.support.phones",
    "tests.support.postgres",
    "tests.support.terminals",
]


def pytest_collection_finish():
    # Or each full collection walks every test and library again.
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI") and NO_OUTSIDE_DATA not in str(report.longrepr):
        report.outcome = "failed"
        report.longrepr = f"In CI a skipped test is a failure: {report.longrepr}"
    return report
