"""With FOGLINE_PURE=1, imports the shipped source even where a compiled module lies beside it."""

import os
import sys
from collections.abc import Sequence
from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader


class SourceFirst:
    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if not name.startswith("fogline.") or not path:
            return None
        return FileFinder(path[0], (SourceFileLoader, [".py"])).find_spec(name)


if os.environ.get("FOGLINE_PURE") == "1":
    sys.meta_path.insert(0, SourceFirst())
