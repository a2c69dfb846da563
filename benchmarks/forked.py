"""`resistance serve`, forked from a process that has imported it, so that a restart is quick."""

import multiprocessing
import os
import sys

from tests.support.servers import ServerProcess, eventually

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        "benchmarks.forked",
        "tests.support.api",
        "tests.support.postgres",
        "resistance.deduction.analysis",
        "resistance.cli",
        "resistance.cli.announce",
        "resistance.web.serving.workers",
        "resistance.web.api.clubs",
        "resistance.bots.mind.policy",
        "confusable_homoglyphs.confusables",
        "sqlalchemy.dialects.postgresql",
        "psycopg",
    ]
)


class ForkedServer(ServerProcess):
    """Nothing but imports is shared: each opens the port and the database for itself."""

    def start(self):
        arguments = self._command[self._command.index("serve") :]
        self.process = _FORKS.Process(target=_serve, args=(arguments, self._env, self.output))
        self.process.start()
        eventually(self._healthy, seconds=60)
        return self

    def kill(self):
        self.process.kill()
        self.process.join()

    def _running(self):
        return self.process.is_alive()


def _serve(arguments, variables, output):
    from resistance.__main__ import main

    os.environ.update(variables)
    with output.open("ab") as log:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(log.fileno(), stream.fileno())
    sys.argv = ["resistance", *arguments]
    main()
