"""Reports as one HTML file that runs no script and fetches nothing."""

import base64
import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from html import escape
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from fogline.drawing.svg import FONT, Content, Svg, el, join

INK, FAINT = "#22262e", "#d9dce1"
SERIES = ("#2b6a9b", "#d9822b")
POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
STYLE = f"""
body {{ font: 16px/1.5 {FONT}; color: {INK}; background: #fff; max-width: 60rem; margin: 2rem auto;
  padding: 0 1rem; overflow-wrap: anywhere; }}
h1 {{ margin-bottom: 0; line-height: 1.2; }}
h2 {{ margin-top: 2.5rem; border-bottom: 1px solid {FAINT}; }}
.lead {{ font-size: 1.15rem; padding: .75rem 1rem; background: #f1f5f9; border-left: 4px solid {SERIES[0]}; }}
.scrolls {{ overflow-x: auto; margin: 1rem 0; }}
.row {{ display: grid; grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr)); gap: 1rem; }}
table {{ border-collapse: collapse; font-variant-numeric: tabular-nums; white-space: nowrap; }}
caption {{ text-align: left; font-weight: 600; }}
th, td {{ padding: .25rem .75rem; text-align: right; border-bottom: 1px solid {FAINT}; }}
th:first-child {{ text-align: left; padding-left: 0; }}
figure {{ margin: 1rem 0; }}
figcaption {{ color: #555c68; font-size: .9rem; }}
img {{ width: 100%; }}
"""
CHART_STYLE: dict[Any, object] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "fogline",
    "text.parse_math": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#8a909b",
    "legend.frameon": False,
}


def tag(name: str, *content: Content, **attributes: object) -> Svg:
    """As `svg.el`, but HTML cannot close an empty element in its opening tag."""
    return el(name, join(*content) or Svg(" "), **attributes)


def page(title: str, *content: Content) -> str:
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
        f"<title>{escape(title)}</title><style>{STYLE}</style></head>"
        f"<body>{tag('main', tag('h1', title), *content)}</body></html>\n"
    )


def table(caption: str, rows: Sequence[Sequence[str]]) -> Svg:
    """The first row and the first column are headings."""
    head = tag("tr", (tag("th", cell, scope="col") for cell in rows[0]))
    body = (
        tag("tr", tag("th", row[0], scope="row"), (tag("td", cell) for cell in row[1:])) for row in rows[1:]
    )
    return tag("div", tag("table", tag("caption", caption), head, body), class_="scrolls", tabindex=0)


def figure(svg: str, caption: str) -> Svg:
    """Each picture is an image of its own, so that the ids in two of them cannot clash."""
    image = el("img", src=data_address("image/svg+xml", svg.encode()), alt=caption)
    return tag("figure", image, tag("figcaption", caption))


def data_address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


@contextmanager
def chart(width: float, height: float) -> Iterator[Axes]:
    """Axes in the reports' style. It leaves pyplot, and so a notebook's own figures, alone."""
    with matplotlib.rc_context(CHART_STYLE):
        yield Figure((width, height), layout="constrained").add_subplot()


def drawn(axes: Axes) -> str:
    """The chart as SVG. Call it inside `chart`."""
    out, whole = io.StringIO(), axes.get_figure(root=True)
    assert whole
    whole.savefig(out, format="svg", metadata={"Date": None, "Creator": None, "Format": None, "Type": None})
    return out.getvalue()
