"""`fogline site`: the pocket edition, as files that any host can serve."""

from pathlib import Path
from typing import Annotated

import typer


def site(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder, or an older site.")],
) -> None:
    """Write a static site that plays every game with no server. It needs npm, and fetches Pyodide once."""
    from fogline.server.pocket.building import build  # it loads every route, which no other command needs

    size = build(folder)
    print(f"The site is in {folder}, and a first visit takes {size / 10**6:.1f} MB. To try it:")
    print(f"  python -m http.server --bind 127.0.0.1 --directory {folder}")
