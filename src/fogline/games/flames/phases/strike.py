"""Step 5: through the flak, to strafe or bomb the target."""

from dataclasses import dataclass
from typing import Final, get_args

from fogline.base.errors import Refusal
from fogline.base.modifier import Modifier
from fogline.base.words import counted
from fogline.engine.dice import Dice
from fogline.engine.events import Cue, Gain
from fogline.engine.state import Step
from fogline.games.flames.names import ALTITUDES, GROUND_TARGET, LOW, TAILED, Store, StrafingStore
from fogline.games.flames.phases.choice import Choice
from fogline.games.flames.pieces import Plane
from fogline.games.flames.procedures import (
    LOWEST_RATING,
    MOST_SIGHT_HITS,
    QUIET,
    bomb_run,
    flak,
    strafing_run,
)
from fogline.games.flames.rules import cues
from fogline.games.flames.rules.critical_hits import deck_before, hit, turned_for
from fogline.games.flames.rules.strike_runs import (
    BombingInputs,
    Run,
    StrafingInputs,
    plan_bombing,
    plan_strafing,
)
from fogline.games.flames.state import Flames

BOMB_LOADS: Final = ("bombs", "torpedo")
STRAFING_STORES: Final[dict[Store, StrafingStore]] = {store: store for store in get_args(StrafingStore)}

NO_BOMBS: Final = Refusal("flames.strike.step", "It carries no bombs.")
OWN_TARGET: Final = Refusal("flames.strike.step", "Only the side with the mission strikes the target.")
NOT_DUE: Final = Refusal("flames.strike.step", "Elements strike only in the scenario's strike rounds.")
TOO_HIGH: Final = Refusal("flames.strike.target", "The target is struck only from low or very low.")
BUSY: Final = Refusal("flames.strike.step", "An aircraft that has attacked in this turn cannot also strike.")
UNFIT: Final = Refusal("flames.strike.step", "An aircraft that is tailed or ablaze cannot strike.")


def why_not_strike(state: Flames, plane: Plane) -> Refusal | None:
    """flames.strike.step, flames.strike.target: in a strike round, low down, and not otherwise busy."""
    if plane.side != state.setup.mission_side:
        return OWN_TARGET
    if state.round not in state.setup.strike_rounds:
        return NOT_DUE
    if plane.altitude > LOW:
        return TOO_HIGH
    if plane.attacked:
        return BUSY
    return UNFIT if plane.position == TAILED or plane.fire == "ablaze" or not plane.flying else None


def may_strike(state: Flames, plane: Plane) -> bool:
    return why_not_strike(state, plane) is None


def why_not_bomb(plane: Plane) -> Refusal | None:
    return None if plane.store in BOMB_LOADS else NO_BOMBS


def take_flak(state: Flames, plane: Plane, dice: Dice) -> None:
    """flames.strike.flak: its cards are turned up singly, and each is an attack of its own."""
    state.deck.turned = ()
    for _ in range(state.setup.flak):
        if plane.flying:
            deck, shot = deck_before(state, dice), flak(dice, state.dealer())
            if log := dice.log:
                card = turned_for(state, log, shot)
                result = f"a hit for {card.flak}" if card.flak else "a miss"
                cue = cues.shot_at(state, plane, "Flak at {}", card, GROUND_TARGET)
                text = f"Flak at {state.name(plane)} turns up {card}: {result}."
                log.report(shot, text, roller=1 - plane.side, unseen_inputs=deck, cue=cue)
            if shot.damage:
                hit(state, plane, shot.damage, dice)
    state.deck.end_test()


def strafing_inputs(state: Flames, plane: Plane, fire_rockets: bool) -> StrafingInputs:
    return {
        "bursts": max(LOWEST_RATING, state.rating(plane, "bursts")),
        "store": STRAFING_STORES.get(plane.store, "none"),
        "fire_rockets": fire_rockets,
        "crippled": state.crippled(plane),
        "rocket_cards": state.setup.rocket_cards,
    }


def bombing_inputs(state: Flames, plane: Plane) -> BombingInputs:
    hit_points, direct_points, vital_points = state.setup.mission.values
    return {
        "bomb": state.printed(plane, "bomb"),
        "sight_hits": min(MOST_SIGHT_HITS, plane.counters.count("bomb")),
        "norden": state.model(plane).norden,
        "torpedo": plane.store == "torpedo",
        "altitude": ALTITUDES[plane.altitude],
        "hit_points": hit_points,
        "direct_points": direct_points,
        "vital_points": vital_points,
    }


def strafe(state: Flames, plane: Plane, fire_rockets: bool, dice: Dice) -> None:
    deck, inputs = deck_before(state, dice), strafing_inputs(state, plane, fire_rockets)
    run = strafing_run(dice, state.dealer(), **inputs)
    if fire_rockets:
        plane.store = "none"  # flames.rockets.spent
    if log := dice.log:
        verb = "fires its rockets and strafes" if fire_rockets else "strafes"
        rule = "flames.rockets.strafe" if fire_rockets else None
        text, cue, gains = _told(state, plane, verb, plan_strafing(QUIET, **inputs), False)
        roller = plane.side if run.cards else None
        log.report(run, text, roller=roller, rule=rule, unseen_inputs=deck, cue=cue, gains=gains)
    _score(state, run.points)


def drop_bombs(state: Flames, plane: Plane, dice: Dice) -> None:
    deck, inputs = deck_before(state, dice), bombing_inputs(state, plane)
    run = bomb_run(dice, state.dealer(), **inputs)
    if log := dice.log:
        verb, rule = ("torpedoes", "flames.strike.torpedo") if plane.store == "torpedo" else ("bombs", None)
        text, cue, gains = _told(state, plane, verb, plan_bombing(QUIET, **inputs), True)
        roller = plane.side if run.cards else None
        log.report(run, text, roller=roller, rule=rule, unseen_inputs=deck, cue=cue, gains=gains)
    plane.store = "none"
    _score(state, run.points)


def _told(state: Flames, plane: Plane, verb: str, run: Run, bombing: bool) -> tuple[str, Cue, list[Gain]]:
    """The run whose cards lie face up, before its points are added to the target's."""
    setup, rule = state.setup, "flames.strike.bomb" if bombing else "flames.strike.strafe"
    cards = [setup.cards[number] for number in state.deck.face_up]
    readings = tuple([card.bombing.title() if bombing else f"Strafe {card.strafe}" for card in cards])
    worths = {
        reading: run.worth(card) if bombing else card.strafe
        for reading, card in zip(readings, cards, strict=True)
    }
    reasons = [
        Modifier(readings.count(reading) * worth, f"for {readings.count(reading)} × {reading.lower()}", rule)
        for reading, worth in worths.items()
        if worth
    ]
    if extra := sum([run.worth(card) for card in cards]) - sum([reason.amount for reason in reasons]):
        reasons.append(Modifier(extra, "for anti-tank guns", "flames.store.anti-tank"))
    made = sum([reason.amount for reason in reasons])
    points = min(made, max(0, setup.cap - state.target_points))
    if points < made:
        reasons.append(Modifier(points - made, f"beyond the cap of {setup.cap}", "flames.score.mission"))
    deed, score = f"{verb} {setup.mission.target}", counted(points, "point")
    capped = f" ({made} before the cap)" if points < made else ""
    text = f"{state.name(plane)} {deed}: {counted(run.cards, 'card')}, {score}{capped}."
    cue = Cue(
        state.spot(plane), GROUND_TARGET, f"{state.callsign(plane)} {deed}", effect=score, cards=readings
    )
    return text, cue, [Gain(plane.side, points, "The mission", rule, tuple(reasons))] if made else []


def _score(state: Flames, points: int) -> None:
    state.target_points += points
    state.deck.end_test()


@dataclass(frozen=True)
class StrikeStep(Step):
    def run(self, state: Flames, dice: Dice) -> None:
        if state.round in state.setup.strike_rounds:
            first, second = state.number_one(state.element), state.number_two(state.element)
            state.then(Strike(first.number), Strike(second.number))


STRIKE_STEP: Final = StrikeStep()


@dataclass(frozen=True)
class Strike(Choice):
    striker: int

    def plane(self, state: Flames) -> Plane:
        return state.planes[self.striker]

    def applies(self, state: Flames) -> bool:
        return may_strike(state, self.plane(state))

    def choices(self, state: Flames) -> list[int]:
        moves = state.setup.moves
        return [moves.pass_, moves.strafe] + ([] if why_not_bomb(self.plane(state)) else [moves.bomb])

    def why_not(self, state: Flames, move: int) -> Refusal | None:
        return why_not_bomb(self.plane(state)) if move == state.setup.moves.bomb else None

    def play(self, state: Flames, move: int, dice: Dice) -> None:
        moves, plane = state.setup.moves, self.plane(state)
        if move == moves.pass_:
            return
        take_flak(state, plane, dice)
        if not plane.flying:
            return
        if move == moves.bomb:
            if not why_not_bomb(plane):  # the flak may have cost it its bombs
                drop_bombs(state, plane, dice)
        elif plane.store == "rockets":
            state.then(FireRockets(self.striker))
        else:
            strafe(state, plane, False, dice)

    def prompt(self, state: Flames) -> str:
        name, cards = state.name(self.plane(state)), counted(state.setup.flak, "card")
        return f"{name} may strike {state.setup.mission.target}, through {cards} of flak."

    def describe(self, state: Flames, move: int) -> str:
        moves = state.setup.moves
        return {moves.pass_: "Do not strike", moves.strafe: "Strafe", moves.bomb: "Bomb"}[move]


@dataclass(frozen=True)
class FireRockets(Choice):
    """flames.rockets.choice: decided after the flak, and before the strafing cards."""

    striker: int

    def plane(self, state: Flames) -> Plane:
        return state.planes[self.striker]

    def choices(self, state: Flames) -> list[int]:
        return [state.setup.moves.pass_, state.setup.moves.rockets]

    def play(self, state: Flames, move: int, dice: Dice) -> None:
        strafe(state, self.plane(state), move == state.setup.moves.rockets, dice)

    def prompt(self, state: Flames) -> str:
        cards = counted(state.setup.rocket_cards, "more card")
        return f"{state.name(self.plane(state))} is through the flak. Fire its rockets, for {cards}?"

    def describe(self, state: Flames, move: int) -> str:
        return "Fire the rockets" if move == state.setup.moves.rockets else "Guns only"
