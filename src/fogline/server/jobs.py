"""What worker processes do. A bot is sent a seat's view and nothing else."""

import hashlib
import time
from typing import Any

import msgspec
from msgspec import Struct

from fogline import review as reviews
from fogline.base.files import decode_text
from fogline.bots import ScriptedBot, SearchBot, make_bot
from fogline.bots.search import Allowance
from fogline.drawing.scene import Scene
from fogline.drawing.screen import Screen
from fogline.engine.dice import Dice
from fogline.engine.game import Terms
from fogline.engine.match import Match
from fogline.engine.odds import calculator
from fogline.engine.records.record import Record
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


Reviews = dict[str | None, Reviewed]  # by reader


class Planned(Struct):
    moves: list[str]
    seconds: float = 0.0  # of processor time
    rollouts: int = 0


def choose(bot: str, seed: int | None, packed: PackedView) -> Planned:
    view = packed.unpack()
    return Planned([view.move(view.judge(make_bot(bot, seed).choose(view))).code])


def plan(wanted: Allowance | str, seed: int | None, packed: PackedView) -> Planned:
    """A built-in bot's whole plan, since the bot is gone before the next move.

    A search goes by processor time, so a busy machine makes it slower and never weaker.
    """
    if wanted == "random":
        return choose("random", seed, packed)
    view, began = packed.unpack(), time.process_time()
    bot = ScriptedBot(seed) if isinstance(wanted, str) else SearchBot(seed, wanted, time.process_time)
    intentions = bot.plan(view.terms.game, view.state)
    moves = [View(view.terms, view.seat, seen).move(move).code for seen, move in intentions]
    return Planned(
        moves, time.process_time() - began, bot.rollouts_played if isinstance(bot, SearchBot) else 0
    )


def draw(view: View | PackedView, focus: str, screen: Screen, known_ground: str) -> tuple[str, Scene]:
    """The name of its ground, and the scene. A ground that the page already has is left out."""
    scene = (view.unpack() if isinstance(view, PackedView) else view).scene(focus, screen)
    key = hashlib.blake2s(scene.ground.encode(), digest_size=8).hexdigest()
    return key, msgspec.structs.replace(scene, ground="" if key == known_ground else scene.ground)


def answer(game: str, procedure: str, inputs: Values) -> calculator.Answer:
    return calculator.answer(find_game(game).calculation(procedure), inputs)


def checked_record(file: bytes) -> bytes:
    """An upload, written cleanly. Reading it can take seconds and much memory, which the server is spared."""
    return msgspec.json.encode(Match.from_text(decode_text(file, "The record"), "the record").record())


def match_in(record: bytes) -> Match:
    """From a record that we have written."""
    return Match.from_record(msgspec.json.decode(record, type=Record))


def review(record: bytes, seconds: float, favoured: str | None) -> Reviews:
    match = match_in(record)
    found = reviews.review_for_all(match, seconds, time.process_time, favoured)
    points = {point.move: point for each in found.values() for point in each.turning_points}
    diagrams = {move: str(diagram(match, point)) for move, point in points.items()}
    drawn = str(chart(found[None]))
    return {
        reader: Reviewed(each, tell(each), drawn, [diagrams[point.move] for point in each.turning_points])
        for reader, each in found.items()
    }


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
