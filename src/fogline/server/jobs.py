"""What worker processes do. A bot is sent a seat's view and nothing else."""

from typing import Any

from msgspec import Struct

from fogline import review as reviews
from fogline.bots import ScriptedBot, SearchBot, make_bot
from fogline.bots.search import Allowance
from fogline.drawing.screen import Screen
from fogline.engine.dice import Dice
from fogline.engine.game import Terms
from fogline.engine.match import Match
from fogline.engine.odds import calculator
from fogline.engine.registry import PackedTerms, find_game
from fogline.engine.scenarios.battles import Battle, ForcePick
from fogline.engine.scenarios.export import export
from fogline.engine.values import Values
from fogline.engine.view import Line, View
from fogline.lab.quick_battle import generate
from fogline.review.chart import chart
from fogline.review.diagram import diagram
from fogline.review.findings import Review
from fogline.review.telling import Told, tell

BATTLE_PICTURE = Screen(340, 226)  # as a phone shows it
PICTURE_SEED = 3
PICTURE_SHARE_OF_GAME = 0.55


class PackedView(Struct):
    terms: PackedTerms
    seat: str | None
    state: dict[str, Any]
    step: str
    log: tuple[Line, ...]

    @classmethod
    def of(cls, view: View, with_log: bool) -> "PackedView":
        state = view.terms.game.codec.encode(view.state)
        return cls(PackedTerms.of(view.terms), view.seat, state, view.step, view.log if with_log else ())

    def unpack(self) -> View:
        terms = self.terms.unpack()
        return View(terms, self.seat, terms.decode(self.state), self.step, self.log)


class Reviewed(Struct):
    review: Review
    told: Told
    chart: str
    diagrams: list[str]  # of the turning points


def choose(bot: str, seed: int | None, packed: PackedView) -> str:
    view = packed.unpack()
    return view.move(view.judge(make_bot(bot, seed).choose(view))).code


def plan(allowance: Allowance | None, seed: int | None, packed: PackedView) -> list[str]:
    """A search's whole plan, or the script's, since the bot that made it is gone before the next move."""
    view = packed.unpack()
    bot = ScriptedBot(seed) if allowance is None else SearchBot(seed, allowance)
    intentions = bot.plan(view.terms.game, view.state)
    return [View(view.terms, view.seat, seen).move(move).code for seen, move in intentions]


def answer(game: str, procedure: str, inputs: Values) -> calculator.Answer:
    return calculator.answer(find_game(game).calculation(procedure), inputs)


def review(record: str, seconds: float, reader: str | None) -> Reviewed:
    match = Match.from_text(record, "the record")
    found = reviews.review(match, seconds, reader=reader)
    diagrams = [str(diagram(match, point)) for point in found.turning_points]
    return Reviewed(found, tell(found), str(chart(found)), diagrams)


def battle(game: str, seed: int, points: int | None, picks: dict[str, ForcePick]) -> tuple[Battle, str, str]:
    """With its file, and a picture of its table before anyone has deployed."""
    found = find_game(game)
    made, scenario = generate(found, seed, points, picks)
    table = found.draw(found.terms(scenario).start(Dice(0)).seen_by(None), None, "", BATTLE_PICTURE)
    table.box = BATTLE_PICTURE.framed(table.box)  # labels may stand in the margin
    return made, export(found, scenario), str(table.picture())


def picture(game: str) -> str:
    """A position from the middle of a game between bots, for the home page."""
    found = find_game(game)
    terms: Terms = found.terms(found.built_in())
    dice, bot = Dice(PICTURE_SEED), ScriptedBot(PICTURE_SEED)
    states = [terms.start(dice)]
    while not states[-1].over:
        states.append(state := states[-1].clone())
        state.apply(bot.pick(found, state.seen_by(state.to_act)), dice)
    return str(found.draw(states[int(len(states) * PICTURE_SHARE_OF_GAME)], None, "").picture())
