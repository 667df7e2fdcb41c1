"""Turn claims into tests, and tell the lab what the selected ones will need."""

import fnmatch
import re
from collections.abc import Generator
from types import ModuleType

import pytest

from steeraudit.ledger.claim import Claim
from steeraudit.models.catalog import MODELS
from steeraudit.plugin.audit import Audit, Case, module_of


class Collection:
    """Hooks for the process that collects."""

    def __init__(self, audit: Audit) -> None:
        self._audit = audit
        self._claims = {module_of(path): claims for path, claims in audit.ledger.items()}

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if marker := metafunc.definition.get_closest_marker("steeraudit"):
            claims = _matching(marker.args, self._claims.get(metafunc.definition.path.resolve(), []))
            cases = [case for claim in claims for case in self._audit.cases(claim)]
            metafunc.parametrize("claim", cases, ids=[case.id for case in cases], indirect=True)

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if report.passed and isinstance(collector, pytest.Module):
            problems = _coverage_problems(collector.obj, self._claims.get(collector.path.resolve(), []))
            if problems:
                return pytest.CollectReport(report.nodeid, "failed", "\n".join(problems[:20]), [])
        return report

    @pytest.hookimpl(trylast=True)  # after -k has deselected
    def pytest_collection_modifyitems(self, config: pytest.Config, items: list[pytest.Item]) -> None:
        if not self._audit.share.is_all:
            config.hook.pytest_deselected(items=[item for item in items if not self._in_share(item)])
            items[:] = filter(self._in_share, items)
        items.sort(key=_largest_model)

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        cases = filter(self._audit.in_profile, filter(None, map(case_of, session.items)))
        jobs = (job for case in cases for job in case.jobs)
        self._audit.lab.agenda = self._audit.measured.agenda(filter(self._audit.share.__contains__, jobs))

    def _in_share(self, item: pytest.Item) -> bool:
        case = case_of(item)
        return case is not None and any(job in self._audit.share for job in case.jobs)


def case_of(item: pytest.Item) -> Case | None:
    """The case that a test checks, if it checks one."""
    case = item.callspec.params.get("claim") if hasattr(item, "callspec") else None
    return case if isinstance(case, Case) else None


def _largest_model(item: pytest.Item) -> float:
    case = case_of(item)
    return max((MODELS[job.model].parameters for job in case.jobs), default=0) if case else 0


def _matching(patterns: tuple[str, ...], claims: list[Claim]) -> list[Claim]:
    match = re.compile("|".join(map(fnmatch.translate, patterns))).match
    return [claim for claim in claims if match(claim.id)]


def _coverage_problems(module: ModuleType, claims: list[Claim]) -> list[str]:
    """Each claim needs exactly one test, and each pattern of a test at least one claim."""
    problems = []
    tests: dict[str, list[str]] = {claim.id: [] for claim in claims}
    for name, function in vars(module).items():
        for marker in getattr(function, "pytestmark", ()) if name.startswith("test") else ():
            if marker.name == "steeraudit":
                unmatched = [pattern for pattern in marker.args if not _matching((pattern,), claims)]
                problems += [f"{name}: no claim in the YAML file beside it matches {p}" for p in unmatched]
                for claim in _matching(marker.args, claims):
                    tests[claim.id].append(name)
    for claim_id, names in tests.items():
        if len(names) != 1:
            problems.append(f"{claim_id} needs one test, and has {' and '.join(names) or 'none'}")
    return problems
