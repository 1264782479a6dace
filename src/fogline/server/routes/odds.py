"""The calculator: one procedure, with what to roll, its exact odds, and a roll of it."""

import asyncio

import msgspec
from msgspec.structs import asdict

from fogline.base.errors import InvalidInput
from fogline.engine.companion.case import Face
from fogline.engine.companion.entry import Die, Entered, FacesWanted, Wanted
from fogline.engine.dice import Dice
from fogline.engine.odds import calculator
from fogline.engine.registry import find_game
from fogline.server import jobs
from fogline.server.host import Host
from fogline.server.routes.route import post
from fogline.server.routes.shapes import Body, Faces, Given, Word


class Asked(Body):
    inputs: Given = msgspec.field(default_factory=dict)
    changed: Word = ""  # the input that the others must now suit


class RollAsked(Body):
    inputs: Given = msgspec.field(default_factory=dict)
    faces: Faces | None = None


class Briefed(calculator.Answer):
    wanted: Wanted | None


class RollTold(msgspec.Struct):
    sentence: str
    faces: list[Face]


@post("/api/games/{game:str}/odds/{procedure:str}")
async def work_out_odds(host: Host, game: str, procedure: str, data: Asked) -> Briefed:
    found = find_game(game)
    rule, briefing = found.calculation(procedure).procedure, found.companion.briefing(procedure)
    inputs = rule.read(data.inputs)
    if data.changed in inputs:
        inputs = rule.read(inputs | briefing.suit(inputs, data.changed))
    answer = await host.calculators.serve(jobs.answer, game, procedure, inputs)
    return Briefed(**asdict(answer), wanted=await asyncio.to_thread(briefing.wanted, rule, inputs, []))


@post("/api/games/{game:str}/rolls/{procedure:str}")
async def roll_once(game: str, procedure: str, data: RollAsked) -> RollTold:
    """With too few `faces`, the answer is 422 with those that are `wanted` next."""
    found = find_game(game)
    rule, briefing = found.calculation(procedure).procedure, found.companion.briefing(procedure)
    inputs = rule.read(data.inputs)
    if data.faces is not None and (wanted := briefing.wanted(rule, inputs, data.faces)):
        raise FacesWanted(wanted)
    dice = Dice() if data.faces is None else Entered(data.faces)
    call = briefing.run(rule, inputs, dice)
    shown = dice.shown if isinstance(dice, Entered) else [(Die(roll.sides), roll.face) for roll in call.dice]
    if len(shown) < len(data.faces or ()):
        raise InvalidInput(f"Too many dice were given: the rules use {len(shown)}.")
    sentence = briefing.tell(call.outcome, inputs, *briefing.parties)
    return RollTold(sentence[0].upper() + sentence[1:], [Face(*each) for each in shown])
