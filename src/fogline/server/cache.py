"""A cache that is bounded by the size of what it holds, and drops the least recently used first."""

from collections import OrderedDict
from typing import Generic, TypeVar

T = TypeVar("T")


class Cache(Generic[T]):
    def __init__(self, most_bytes: int) -> None:
        self.most_bytes = most_bytes
        self.bytes = 0
        self._entries: OrderedDict[str, tuple[T, int]] = OrderedDict()

    def put(self, key: str, value: T, size: int) -> None:
        """The newest always stays, however large, or a large game would be read again for every request."""
        self.take(key)
        self._entries[key] = value, size
        self.bytes += size
        while self.bytes > self.most_bytes and len(self._entries) > 1:
            self.take(next(iter(self._entries)))

    def get(self, key: str) -> T | None:
        if key not in self._entries:
            return None
        self._entries.move_to_end(key)
        return self._entries[key][0]

    def names(self) -> list[str]:
        return [*self._entries]

    def take(self, key: str) -> T | None:
        if key not in self._entries:
            return None
        value, size = self._entries.pop(key)
        self.bytes -= size
        return value
