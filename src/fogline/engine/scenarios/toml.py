"""TOML as people type it, with the line of every key. tomllib does the parsing."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from fogline.base.errors import quoted
from fogline.base.words import folded
from fogline.engine.scenarios.mistakes import BadScenario, Mistake

KeyPath = tuple[str | int, ...]

DEEPEST = 16
LONGEST_WORD = 100
# A string's closing quote is optional, so that one left open costs a single pass.
TOKEN = re.compile(
    r"""
      (?P<comment> \# .* )
    | (?P<string>  "{3} (?: [^"\\] | \\[\s\S] | "(?!"") )*+ "{0,5}
                 | '{3} (?: [^'] | '(?!'') )*+ '{0,5}
                 | " (?: [^"\\\n] | \\. )*+ "?
                 | ' [^'\n]*+ '? )
    | (?P<curly>   [“„] [^„“”"\n]*+ [”“] | ‘ [^‘’'\n]*+ ’ )
    | (?P<space>   (?: [^\S\n] | [\ufeff\u200b] )+ )
    | (?P<word>    [\w+:−-]+ )
    | (?P<mark>    [\s\S] )
    """,
    re.VERBOSE,
)
SWITCH = re.compile(r"true|false|yes|no|on|off", re.IGNORECASE)
HINTS = {
    "Invalid value": "Text goes in quotes, and a number has only digits.",
    "Cannot overwrite": "This key is given twice.",
    "Cannot declare": "This table is given twice.",
    "Unclosed array": "Look for a missing comma or bracket, here or on the line before.",
    "Unclosed inline table": "Look for a missing comma or brace. A table in braces stays on one line.",
    "Illegal character": "Look for a missing closing quote.",
}


class Document(dict[str, Any]):
    """The keys of a file. A number with a decimal point stays text, so that 1.000 is never taken for 1."""

    def __init__(self, text: str, source: str) -> None:
        self._text = "".join(_tidied(text, source))
        try:
            super().__init__(tomllib.loads(self._text, parse_float=str))
        except tomllib.TOMLDecodeError as error:
            raise BadScenario(source, [_syntax_error(str(error), text)]) from None

    def line_of(self, path: KeyPath) -> int | None:
        """The line of this key or, if the file lacks it, of the nearest table around it."""
        path, ends = _plain(path), range(len(path), 0, -1)
        return next(
            (self._lines[path[:end]] for end in ends if path[:end] in self._lines), 1 if path else None
        )

    @cached_property
    def _lines(self) -> dict[KeyPath, int]:
        return {_plain(path): line for path, line in _Locator(self._text).lines.items()}


def _plain(path: KeyPath) -> KeyPath:
    """A game names a key in its own spelling, which need not be the file's."""
    return tuple(folded(step) if isinstance(step, str) else step for step in path)


def strict(text: str) -> str:
    """As any TOML library reads it, with the same lines and indents."""
    return "".join(_tidied(text, "The scenario"))


def _tidied(text: str, source: str) -> Iterator[str]:
    """Undoes what editors do outside strings, and refuses what would be slow to parse."""
    depth = dots = 0
    previous = ""
    for token in TOKEN.finditer(text):
        kind, word = token.lastgroup, token[0]
        if kind == "mark":
            depth = max(0, depth + (word in "[{") - (word in "]}"))
            dots = dots + 1 if word == "." else 0
        if depth + dots > DEEPEST or (kind == "word" and len(word) > LONGEST_WORD):
            line = text.count("\n", 0, token.start()) + 1
            fault = f"has a word of over {LONGEST_WORD} letters or digits"
            fault = fault if kind == "word" else f"is nested more than {DEEPEST} deep"
            raise BadScenario(source, [Mistake(line, "", f"this {fault}, which no scenario needs.")])
        if kind == "space":
            yield re.sub(r"[^\t]", " ", word)
            continue
        if kind == "curly":
            word = f"'{word[1:-1]}'" if word[0] == "‘" else f'"{word[1:-1]}"'
        elif kind == "word" and previous == "=" and SWITCH.fullmatch(word):
            word = word.lower() if word.lower() in ("true", "false") else f'"{word}"'
        elif kind == "word":
            word = word.replace("−", "-")
        yield (previous := word)


def _syntax_error(message: str, text: str) -> Mistake:
    hint = next((f" {hint}" for start, hint in HINTS.items() if message.startswith(start)), "")
    if found := re.fullmatch(r"(.*) \(at line (\d+), column (\d+)\)", message, re.DOTALL):
        line = text.split("\n")[int(found[2]) - 1].strip()
        return Mistake(int(found[2]), "", f"{quoted(line)} is not valid TOML ({found[1][:200]}).{hint}")
    last = text.rstrip().count("\n") + 1
    return Mistake(last, "", f"this is not valid TOML, and may be cut short ({message[:200]}).{hint}")


class _Locator:
    """Walks text that is known to be valid, noting where each key and list item starts."""

    def __init__(self, text: str) -> None:
        self.lines: dict[KeyPath, int] = {}
        self._tokens = list(self._numbered(text))[::-1]
        self._entries: Counter[KeyPath] = Counter()
        table: KeyPath = ()
        while self._skip("\n"):
            if self._peek() == "[":
                table = self._header()
            else:
                self._pair(table)

    @staticmethod
    def _numbered(text: str) -> Iterator[tuple[str, int]]:
        line = 1
        for token in TOKEN.finditer(text):
            if token.lastgroup not in ("comment", "space"):
                yield token[0], line
                line += token[0].count("\n")

    def _peek(self) -> str:
        return self._tokens[-1][0] if self._tokens else ""

    def _skip(self, *words: str) -> str:
        while self._peek() in words:
            self._tokens.pop()
        return self._peek()

    def _key(self, path: KeyPath) -> KeyPath:
        while self._skip(".") not in ("=", "]"):
            word, line = self._tokens.pop()
            if path in self._entries:
                path += (self._entries[path] - 1,)
            path += (tomllib.loads(f"key = {word}")["key"] if word[0] in "'\"" else word,)
            self.lines.setdefault(path, line)
        self._tokens.pop()
        return path

    def _header(self) -> KeyPath:
        _, line = self._tokens.pop()
        repeats = self._peek() == "["
        self._skip("[")
        path = self._key(())
        self._skip("]")
        if repeats:
            self._entries[path] += 1
            path += (self._entries[path] - 1,)
            self.lines[path] = line
        return path

    def _pair(self, table: KeyPath) -> None:
        self._value(self._key(table))

    def _value(self, path: KeyPath) -> None:
        word, line = self._tokens.pop()
        self.lines.setdefault(path, line)
        if word not in ("[", "{"):
            while self._peek() not in ("", "\n", ",", "]", "}"):
                self._tokens.pop()
            return
        position = 0
        while self._skip("\n", ",") not in ("]", "}"):
            self._pair(path) if word == "{" else self._value((*path, position))
            position += 1
        self._tokens.pop()
