"""Which figures a run gets, what is in them, and when they are drawn again."""

from xml.etree import ElementTree

import pandas as pd
import pytest
from matplotlib.figure import Figure

from steeraudit.evidence.recorded import Recording
from steeraudit.experiments.experiment import Job
from steeraudit.ledger.claim import Claim
from steeraudit.report.figures import gallery, logit_charts, truth_charts
from steeraudit.report.figures.canvas import Chart
from steeraudit.report.figures.rates import rates
from steeraudit.report.figures.sources import Sources
from steeraudit.store import Store
from tests.browser import HOSTILE
from tests.project import ROOT

SWEEP = Job("layer_sweep", "pythia-70m", "cities")


@pytest.fixture(scope="module")
def recordings():
    return [Recording(ROOT / "reports/recorded" / name, {}) for name in ("pythia-cpu", "steinberg")]


def claim(job, **fields):
    names = {"experiment": job.experiment, "model": job.model, "dataset": job.dataset, "part": job.part or ()}
    return Claim(
        **{"id": "t.a", "says": "", "section": "", "published": "1", "evidence": ("measured",)} | names | fields
    )


def sources(claims, measured=(), recordings=(), stand_in=False):
    return Sources(claims, claims, dict(measured), recordings, lambda model: stand_in)


def sweep(top=0.9):
    return {SWEEP: [{"layer": i, "plain_auroc": top - i / 100, "null_auroc_p95": 0.6} for i in range(7)]}


def drawn(chart):
    chart.draw(axes := Figure().subplots(), **chart.data)
    return axes


def test_a_measured_table_is_drawn_beside_the_authors_and_before_a_recorded_one(recordings):
    (chart,) = truth_charts.layer_sweeps(sources([claim(SWEEP)], sweep(), recordings))
    assert chart.note == "Observed: measured in this run. Published: the author's tables (steinberg)."
    observed, published = (line.get_ydata()[1] for line in drawn(chart).lines[:2])
    assert (observed, published) == (0.89, 0.5325)
    (chart,) = truth_charts.layer_sweeps(sources([claim(SWEEP)], {}, recordings))
    assert chart.note.startswith("Observed: recorded (pythia-cpu).")


def test_other_weights_are_never_called_measured():
    (chart,) = truth_charts.layer_sweeps(sources([claim(SWEEP)], sweep(), stand_in=True))
    assert chart.note == "Observed: replicated in this run, on other weights."


def test_without_the_authors_tables_the_ledgers_finest_values_are_the_published_ones():
    claims = [claim(SWEEP, layer=2, column="plain_auroc", published=text) for text in ("0.8", "0.812", "0.81")]
    (chart,) = truth_charts.layer_sweeps(sources(claims, sweep()))
    assert chart.data["published"].to_dict("records") == [{"layer": 2, "plain_auroc": 0.812}]


def test_the_ladder_takes_each_model_at_the_authors_layer(recordings):
    claims = [claim(SWEEP._replace(model=model)) for model in ("pythia-2.8b", "pythia-410m", "olmo-2-1b")]
    (chart,) = truth_charts.scale_ladders(sources(claims, {}, recordings))
    axes = drawn(chart)
    assert [label.get_text() for label in axes.get_xticklabels()] == ["410m", "2.8b"]
    assert list(axes.lines[1].get_ydata()) == pytest.approx([0.853, 0.973], abs=1e-3)


def test_the_law_through_the_authors_points_has_the_posts_exponent(recordings):
    models = ("pythia-70m", "pythia-410m", "pythia-1.4b", "pythia-2.8b")
    claims = [claim(Job("shuffled_pooled", model, "counterfact_true_false")) for model in models]
    (chart,) = truth_charts.shuffled_laws(sources(claims, {}, recordings))
    assert "published: slope -0.497" in chart.svg()


def test_published_counts_stand_beside_a_replication_with_exact_intervals():
    post, other = (Job("lambda_surface", model, "fantasy") for model in ("qwen2-1.5b", "pythia-410m"))
    cell = {"kind": "count", "column": "transport", "at": {"arm": "top200_l100"}}
    claims = [claim(post, published=count, **cell) for count in ("0/30", "1/3")] + [claim(other, beside="t.a")]
    rows = [{"arm": "top200_l100", "seed": seed, "transport": int(seed < 2)} for seed in range(10)]
    (chart,) = logit_charts.sampled_rates(sources(claims, {other: rows}))
    assert chart.data["counts"].to_numpy().tolist() == [
        ["pythia-410m (replication)", "K 200, λ 1", 2, 10],
        ["published", "K 200, λ 1", 0, 30],
    ]
    ((low, _), (high, _)), *_ = drawn(chart).collections[1].get_segments()
    assert (low, high) == pytest.approx((0, 1 - 0.025 ** (1 / 30)))


def test_a_label_stays_text_and_a_chart_is_the_same_every_time():
    counts = pd.DataFrame({"label": ["$x^$ <b>\x01 日本"], "count": [1], "total": [3]})
    chart = Chart("", rates, {"counts": counts, "xlabel": HOSTILE})
    svg = chart.svg()
    assert {HOSTILE, "$x^$ <b>\ufffd 日本"} <= set(ElementTree.fromstring(svg).itertext())
    assert chart.svg() == svg


def test_a_figure_is_drawn_again_only_if_its_data_or_its_code_changed(tmp_path, monkeypatch):
    def stored_after(top):
        gallery.draw_gallery(sources([claim(SWEEP)], sweep(top)), Store(tmp_path), pytest.fail)
        return len(drawings)

    drawings = []
    monkeypatch.setattr(Chart, "svg", lambda chart: drawings.append(chart) or "<svg/>")
    assert [stored_after(top) for top in (0.9, 0.9, 0.9 + 1e-12)] == [1, 1, 2]
    monkeypatch.setattr(gallery, "code_digest", lambda *places: "edited")
    assert stored_after(0.9) == 3


def test_a_figure_that_fails_is_named_and_the_others_are_drawn(tmp_path):
    broken = Job("gradient", "pythia-70m", "cities", "L3")
    measured = sweep() | {broken: [{"layer": "top", "direction": "plain", "cosine": 0.1}]}
    notices = []
    groups = gallery.draw_gallery(sources([claim(SWEEP), claim(broken)], measured), Store(tmp_path), notices.append)
    assert [group.title for group in groups] == ["Layer sweeps"]
    assert len(notices) == 1
    assert notices[0].startswith("Some figures were not drawn (Gradient overlaps)")
