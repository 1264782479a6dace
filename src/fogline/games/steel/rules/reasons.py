"""Refusals with blanks. A rule gives one of these constants, so that listing the moves builds no text."""

from fogline.base.errors import Refusal


class Reason:
    def __init__(self, rule: str, words: str) -> None:
        self.rule = rule
        self.words = words

    def refusal(self, **blanks: str) -> Refusal:
        return Refusal(self.rule.format(**blanks), self.words.format(**blanks))
