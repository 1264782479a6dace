"""Reading text as people really save it, and writing it so that a crash loses nothing."""

import codecs
import json
import os
import re
import secrets
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from fogline.base.errors import InvalidInput, quoted
from fogline.base.words import whole_number

StrPath = str | os.PathLike[str]
LARGEST_FILE = 64 * 2**20
PAUSES_FOR_RENAME = (0.02, 0.05, 0.1, 0.3, 0.5)  # seconds


def decode_text(data: bytes, name: str) -> str:
    """UTF-8 or UTF-16, with or without a byte-order mark, and with any line ending."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    else:
        encoding = "utf-8-sig"
    try:
        return data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(encoding, "replace").count("\n") + 1
        expected = encoding[:6].rstrip("-").upper()
        raise InvalidInput(
            f"{name}, line {line}: this is not {expected} text. Save the file as UTF-8."
        ) from None


def read_text(path: StrPath, largest: int = LARGEST_FILE) -> str:
    try:
        with Path(path).open("rb") as file:
            data = file.read(largest + 1)
    except (OSError, ValueError) as error:
        raise InvalidInput(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}.") from None
    if len(data) > largest:
        raise InvalidInput(f"{path} is larger than the limit of {largest // 2**20} MB.")
    return decode_text(data, str(path))


def read_json(text: str) -> Any:
    """As `json.loads`, but 3.0 is a whole number, and what it would misread raises InvalidInput."""
    data = json.loads(text, parse_float=_number, object_pairs_hook=_each_key_once)
    if re.search(r"\\u[dD]", text) and re.search(r"[\ud800-\udfff]", json.dumps(data, ensure_ascii=False)):
        raise InvalidInput("A text holds a \\u escape that is only half of a character.")
    return data


def _number(written: str) -> int | float:
    whole = whole_number(written)
    return float(written) if whole is None else whole


def _each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise InvalidInput(f"The key {quoted(key)} is given twice.")
    return found


@contextmanager
def writing(path: StrPath) -> Iterator[None]:
    """Turns a failure to write into an error that names the file."""
    try:
        yield
    except OSError as error:
        raise InvalidInput(f"Cannot write {path}: {error.strerror or error}.") from None


def check_writable(path: StrPath, inputs: Iterable[StrPath] = ()) -> None:
    """For asking before a long job, and not after it. It changes nothing, and protects the job's `inputs`."""
    with writing(path):
        if Path(path).exists():
            if any(Path(each).exists() and Path(path).samefile(each) for each in inputs):
                raise InvalidInput(f"{path} is one of the inputs, and would be lost. Name another file.")
            Path(path).open("ab").close()
        TemporaryFile(dir=Path(path).resolve().parent).close()


def write_atomically(path: StrPath, data: bytes) -> None:
    """Afterwards the file holds all of `data`, or all that it held before."""
    target = Path(path).resolve()
    draft = target.parent / f".fogline-{secrets.token_hex(6)}.tmp"
    with writing(path):
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            _rename(draft, target)
        finally:
            draft.unlink(missing_ok=True)


def _rename(draft: Path, target: Path) -> None:
    """Windows refuses while a virus scanner or a syncing program has either file open."""
    for pause in PAUSES_FOR_RENAME:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)
