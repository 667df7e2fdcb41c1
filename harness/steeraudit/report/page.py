"""Self-contained HTML pages, from the templates beside this file."""

from functools import cache
from typing import TYPE_CHECKING, Any

from steeraudit.report.figures.canvas import data_uri

if TYPE_CHECKING:
    from jinja2 import Environment


def render_page(template: str, **context: Any) -> str:
    """Fill a template that extends ``base.html``. Every value is escaped, and a misspelt name is an error."""
    return _environment().get_template(template).render(context)


def shown(value: object) -> str:
    """A value as a table shows it: a measurement to four figures, a count with separators, and nothing for None."""
    if isinstance(value, float):
        return "" if value != value else f"{value:,.0f}" if 1e4 <= abs(value) < 1e15 else f"{value:.4g}"
    return "" if value is None else f"{value:,}" if type(value) is int else str(value)


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader("steeraudit.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"shown": shown, "data_uri": data_uri}
    return environment
