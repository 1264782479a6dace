"""A view as numbers from -1 to 1, for learners."""

from typing import Final, get_args

from fogline.engine.blocks import flags, one_of, tally
from fogline.games.flames.names import ALTITUDES, COUNTER, HIDDEN, RATINGS, STORES, TAILING, Aim
from fogline.games.flames.phases.choice import Choice
from fogline.games.flames.phases.sequence import STEPS
from fogline.games.flames.pieces import Plane
from fogline.games.flames.state import Flames

AIMS: Final[tuple[Aim, ...]] = get_args(Aim)
QUESTIONS: Final[dict[type, int]] = {step: place for place, step in enumerate(STEPS.values())}


def _scaled(value: int, most: int) -> float:
    return max(-1.0, min(1.0, value / most))


def _by_row(state: Flames, numbers: list[int]) -> list[float]:
    """A count of each row of the deck, and last of Full Throttle counters."""
    places, last = state.setup.row_places, len(state.setup.rows)
    return tally(
        [last if each == COUNTER else places[each] for each in numbers if each != HIDDEN], last + 1, 4
    )


def _aircraft(state: Flames, plane: Plane, asked: Plane | None) -> list[float]:
    marks = [plane.flying, plane.fate == "destroyed", plane.role == "leader", state.crippled(plane)]
    marks += [plane.fire != "none", plane.fire == "ablaze", plane.leaking, plane.attacked]
    marks += [state.gunner(plane) > 0, state.turbocharged(plane), plane is asked]
    marks += [plane.number == state.attack.attacker, plane.number == state.attack.target]
    bits = (
        flags(marks)
        + one_of(plane.altitude, len(ALTITUDES))
        + flags([plane.store == each for each in STORES])
    )
    bits += one_of(plane.opponent, len(state.planes))
    gauges = [
        _scaled(plane.damage, state.model(plane).destroyed_at),
        _scaled(plane.position, TAILING),
        _scaled(len(plane.hand), 10),
        _scaled(plane.throttles, 4),
        _scaled(plane.cargo, 8),
        _scaled(plane.distance, state.setup.home_distance),
        _scaled(plane.tanks_lost, state.setup.rounds),
        _scaled(state.order.index(plane.element) + 1 if plane.element in state.order else 0, 6),
    ]
    ratings = [_scaled(state.rating(plane, rating), 9) for rating in RATINGS]
    return bits + gauges + ratings + _by_row(state, plane.hand)


def observe(state: Flames, seat: int) -> dict[str, list[float]]:
    setup, attack, exchange = state.setup, state.attack, state.exchange
    ask = None if state.over else state.asking()
    asked = ask.plane(state) if isinstance(ask, Choice) else None
    chain = [] if exchange.settled else exchange.cards
    points = state.scores()
    blocks = {
        "side": [float(seat)],
        "clock": [state.round / setup.rounds],
        "points": [_scaled(points[seat] - points[1 - seat], 30), _scaled(state.target_points, setup.cap + 1)],
        "question": one_of(QUESTIONS.get(type(ask), -1), len(STEPS)),
        "attack": [
            _scaled(n, 6) for n in (attack.passing, attack.bursts, attack.gunner_bursts, attack.return_fire)
        ],
        "exchange": [_scaled(len(chain), 8)] + [float(bool(chain) and exchange.aim == aim) for aim in AIMS],
        "opening card": _by_row(state, chain[:1]),
        "last card": _by_row(state, chain[-1:]),
        "unseen cards": [state.deck.unseen[card.number] / card.copies for card in setup.cards],
    }
    return blocks | {f"aircraft {setup.names[p.number]}": _aircraft(state, p, asked) for p in state.planes}
