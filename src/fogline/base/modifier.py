"""An amount with its reason, as the rules note it and the page shows it."""

from msgspec import Struct


class Modifier(Struct, frozen=True):
    amount: int
    reason: str
    rule: str
