"""Write a small audit, and run it as a user would."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).parents[1]

CELL_TEST = """
    @claims("*")
    def test_cell(claim, evidence):
        claim.check(evidence.layer_sweep(claim.model, claim.dataset).loc[claim.layer, claim.column])
"""


@dataclass
class Finished:
    code: int
    output: str
    document: dict | None

    @property
    def results(self):
        return {(result["id"], result["evidence"]): result for result in self.document["results"]}

    @property
    def verdicts(self):
        return {result["id"]: result["verdict"] for result in self.document["results"]}


class Project:
    """Starts with the repository's own pytest.ini, an empty cache and an empty dataset folder."""

    def __init__(self, folder):
        self.folder = folder
        self.cache = folder / "cache"
        self.write("pytest.ini", (ROOT / "pytest.ini").read_text())
        (folder / "data").mkdir()
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST")}
        self.environment |= {"STEERAUDIT_CACHE": str(self.cache), "STEERAUDIT_DATA": str(folder / "data")}

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text).lstrip("\n"))
        return path

    def section(self, claims, tests=CELL_TEST, name="section"):
        self.write(f"claims/{name}.yaml", "section: A section\nsays: Something holds\n" + dedent(claims))
        self.write(f"claims/test_{name}.py", "from steeraudit.plugin import claims\n" + dedent(tests))

    def start(self, *arguments, cwd=None):
        return subprocess.Popen(
            [sys.executable, "-m", "pytest", "claims", "-p", "no:cacheprovider", *map(str, arguments)],
            cwd=cwd or self.folder,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )

    def run(self, *arguments, cwd=None):
        """``cwd=ROOT`` runs the repository's own claims."""
        results = self.folder / "out" / "results.json"
        results.unlink(missing_ok=True)
        with self.start(f"--report-dir={results.parent}", *arguments, cwd=cwd) as process:
            output, _ = process.communicate()
        print(output)
        return Finished(process.returncode, output, json.loads(results.read_text()) if results.exists() else None)

    def forbid_torch(self):
        """From now on, an import of torch fails in every process."""
        blocker = self.write("blocker/torch.py", "raise SystemExit('torch was imported')")
        self.environment["PYTHONPATH"] = str(blocker.parent)
