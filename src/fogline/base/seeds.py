"""Seeds for separate uses, which must give unrelated numbers."""

import hashlib


def seed_from(*parts: object) -> int:
    return int.from_bytes(hashlib.sha256(" ".join(map(str, parts)).encode()).digest()[:7])
