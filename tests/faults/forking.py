"""Run the repository's audit on a copy of the package, without paying for the imports each time.

Runs are forked from one process that has imported the libraries and run none of them. That process must not import
steeraudit, and so neither may this module.
"""

import json
import multiprocessing
import os
import sys
from pathlib import Path

import pytest

from tests.project import ROOT, Finished

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        "pytest",
        "pandas",
        "scipy.stats",
        "matplotlib.figure",
        "transformers.models.auto.tokenization_auto",
        "transformers.models.gpt_neox.modeling_gpt_neox",
    ]
)


def run_forked(project, package, *arguments):
    """As ``project.run`` in the repository, with the ``steeraudit`` in the folder ``package``."""
    log, results = project.folder / "log.txt", project.folder / "out" / "results.json"
    results.unlink(missing_ok=True)
    arguments = ["-q", "-p", "no:cacheprovider", f"--report-dir={results.parent}", *map(str, arguments)]
    process = _FORKS.Process(target=_audit, args=(package, arguments, project.environment, log))
    process.start()
    process.join()
    print(output := log.read_text())
    return Finished(process.exitcode, output, json.loads(results.read_text()) if results.exists() else None)


def _audit(package, arguments, environment, log):
    with log.open("w") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(ROOT)
    sys.path.insert(0, str(package.parent))
    code = pytest.main(arguments)
    if Path(sys.modules["steeraudit"].__file__).parent != package:
        sys.exit(pytest.ExitCode.INTERNAL_ERROR)
    sys.exit(int(code))
