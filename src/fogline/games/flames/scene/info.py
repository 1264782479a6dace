"""What each thing on the table is and does, for whoever inspects it."""

from typing import NamedTuple

from fogline.base.words import counted, label_of
from fogline.drawing.cards import Fact, InfoCard, Note
from fogline.games.flames.names import (
    COUNTER,
    HIDDEN,
    HIGH,
    LEVELS,
    LOW,
    NONE,
    POSITIONS,
    SIDES,
    VERY_HIGH,
    Rating,
    Role,
    card_title,
    spaced,
)
from fogline.games.flames.phases.attack import defensive_cards
from fogline.games.flames.phases.exchange import answers_in_words
from fogline.games.flames.phases.wingman import offensive_cards
from fogline.games.flames.pieces import Plane
from fogline.games.flames.procedures import QUIET
from fogline.games.flames.rules.cards import Card
from fogline.games.flames.rules.critical_tables import RESULT_WORDS
from fogline.games.flames.rules.position import burst_bonus, standing
from fogline.games.flames.scene.action_cards import MOST_STOPS_SHOWN
from fogline.games.flames.scene.palette import DANGER
from fogline.games.flames.state import CANISTER_POINTS, Flames

STORE_COLOUR, CREW_COLOUR = "#7a4b0c", "#35566b"
RATINGS_OF: dict[Role, tuple[Rating, ...]] = {
    "leader": ("performance", "horsepower", "bursts"),
    "wingman": ("offensive", "defensive"),
    "formation": ("turret_defense", "turret_support", "speed"),
}
ROLE_NOTES: dict[Role, Note] = {
    "leader": Note(
        "A leader holds up to its Performance in cards, draws its Horsepower, and fires its Bursts.",
        "flames.aircraft.element",
    ),
    "wingman": Note(
        "A wingman draws its Offensive in fresh cards to attack, and its Defensive when it is attacked.",
        "flames.wingman.mini-hand",
    ),
    "formation": Note(
        "It flies on by itself. Attacked, it draws its Turret Defense in cards, and another's Support.",
        "flames.formation.defend",
    ),
}
STORE_WORDS = {"drop-tanks": "Tanks", "anti-tank-guns": "AT guns", "gun-pods": "Pods"}
STORE_NOTES = {
    "drop-tanks": Note("Drop tanks are a load until they are jettisoned.", "flames.store.loaded"),
    "bombs": Note("Bombs are dropped once, for its Bomb rating in cards.", "flames.strike.bomb"),
    "torpedo": Note("A torpedo is dropped at very low, and every hit is a direct.", "flames.strike.torpedo"),
    "gun-pods": Note("Gun pods do 1 more damage to a bomber or transport.", "flames.store.gun-pods"),
    "anti-tank-guns": Note(
        "Anti-tank guns add 1 to each strafing card that scores.", "flames.store.anti-tank"
    ),
    "canisters": Note(f"Canisters score {CANISTER_POINTS} points if they arrive.", "flames.score.mission"),
}
FIRE_NOTES = {
    "burning": Note("It burns: it must dive, and turn up a card.", "flames.critical.fire"),
    "ablaze": Note("It is ablaze: it cannot attack, and must dive and test again.", "flames.critical.fire"),
}
OPENINGS = {
    "maneuvering": Note("It gains one position on the target.", "flames.position.cards"),
    "half-loop": Note("It gains two positions on the target.", "flames.position.cards"),
    "full-throttle": Note(
        "It gains one position, if you are disadvantaged or tailed.", "flames.position.cards"
    ),
    "scissors": Note("It turns disadvantaged into advantaged.", "flames.position.cards"),
    "vertical-roll": Note("It climbs for free, or dives and draws a card.", "flames.play.vertical-roll"),
}


class Mark(NamedTuple):
    """A counter on an aircraft's card."""

    words: str
    colour: str
    note: Note


def store_note(state: Flames, plane: Plane) -> Note:
    if plane.store != "rockets":
        return STORE_NOTES[plane.store]
    cards = counted(state.setup.rocket_cards, "card")
    return Note(f"Rockets add {cards} to one strafing run.", "flames.rockets.strafe")


def load_notes(state: Flames, plane: Plane) -> list[Note]:
    if not (cards := state.burden(plane)):
        return []
    when = "each turn" if plane.role == "leader" else "to attack"
    return [Note(f"Loaded, it draws {counted(cards, 'card')} less {when}.", "flames.store.loaded")]


def _group_note(state: Flames, plane: Plane) -> Note:
    group = [state.callsign(state.planes[number]) for number in state.setup.companions[plane.number]]
    if not group:
        return Note("It flies alone, so it gets no Support.", "flames.formation.support")
    cards = defensive_cards(state, plane) - max(0, state.rating(plane, "turret_defense"))
    support = f"and gets {counted(cards, 'card')} of Support" if cards else "but gets no Support now"
    return Note(f"It set out with {' and '.join(group)}, {support}.", "flames.formation.support")


def marks(state: Flames, plane: Plane) -> list[Mark]:
    """The most pressing first."""
    found = [Mark(plane.fire.title(), DANGER, FIRE_NOTES[plane.fire])] if plane.fire != "none" else []

    def add(applies: object, words: str, colour: str, text: str, rule: str) -> None:
        if applies:
            found.append(Mark(words, colour, Note(text, f"flames.{rule}")))

    if plane.number == state.attack.target and (position := state.attack.passing):
        hunter, bonus = state.callsign(state.planes[state.attack.attacker]), burst_bonus(state, position)
        behind = (
            f"It is {standing(-position)} {hunter}, which has {counted(bonus, 'more burst')} in this attack."
        )
        add(True, POSITIONS[-position].capitalize(), DANGER, behind, "position.passing")
    add(plane.leaking, "Leak", DANGER, "It leaks, and must leave in its next turn.", "critical.disengage")
    if plane.store != "none":
        words = STORE_WORDS.get(plane.store, spaced(plane.store).capitalize())
        found.append(Mark(words, STORE_COLOUR, store_note(state, plane)))
    worth = f"Its cargo scores {state.setup.cargo_points * plane.cargo} points if it arrives."
    add(plane.cargo, f"Cargo {plane.cargo}", STORE_COLOUR, worth, "score.mission")
    last = state.last_round_of_fuel(plane)
    add(last, f"Fuel: R{last}", DANGER, f"Short of fuel, it goes home in round {last}.", "leave.fuel")
    if gunner := state.gunner(plane):
        if plane.role == "leader":
            shot = f"Its gunner fires {counted(gunner, 'burst')} a turn at an opponent that is behind it."
            add(True, "Gunner" if gunner == 1 else f"Gunner {gunner}", CREW_COLOUR, shot, "play.gunner")
        else:
            shot = f"Its gunner may fire a card of {state.setup.gunner_limit} at each attacker, first."
            add(state.setup.wingman_gunners, "Gunner", CREW_COLOUR, shot, "gunner.attack")
    thrust = f"It holds {counted(plane.throttles, 'Full Throttle counter')}, and regains one a turn."
    add(state.thrust(plane), f"Thrust {plane.throttles}", CREW_COLOUR, thrust, "turn.thrust")
    alone = plane.role == "formation" and state.setup.companions[plane.number] and not state.supporters(plane)
    cause = "The rest of its group is gone" if state.in_formation(plane) else "It is out of formation"
    add(alone, "Alone", DANGER, f"{cause}, so it gives and gets no Support.", "formation.member")
    add("gunner" in plane.counters, "No gunner", DANGER, "Its gunner is dead.", "critical.gunner")
    sights = plane.counters.count("bomb")
    add(sights, f"−{sights} Bomb", DANGER, "Its bombsight is damaged.", "critical.bombsight")
    turbo = "Its turbocharger spares it the penalties for height."
    add(state.turbocharged(plane), "Turbo", CREW_COLOUR, turbo, "turn.draw-modifiers")
    add(
        state.norden(plane),
        "Norden",
        CREW_COLOUR,
        "Its Norden sight adds a card to its bombs.",
        "strike.bomb",
    )
    return found


def shown_rating(state: Flames, plane: Plane, rating: Rating) -> int:
    """A wingman's Offensive is shown as the cards that it would draw here and now."""
    return offensive_cards(state, plane, QUIET) if rating == "offensive" else state.rating(plane, rating)


def aircraft(state: Flames, plane: Plane) -> InfoCard:
    model = state.model(plane)
    facts = [Fact("Damage", f"{plane.damage} of {model.destroyed_at}")]
    for rating in RATINGS_OF[plane.role]:
        value, now = state.rating(plane, rating), shown_rating(state, plane, rating)
        facts.append(Fact(label_of(rating), str(value) if value == now else f"{value}, now {now}"))
    facts += [Fact("Cards", str(len(plane.hand)))] * (plane.role == "leader" or bool(plane.hand))
    facts += [Fact("Bomb", str(state.rating(plane, "bomb")))] * (plane.store in ("bombs", "torpedo"))
    facts.append(Fact("Ceiling", LEVELS[model.ceiling]))
    limit = "It is crippled" if state.crippled(plane) else f"{model.crippled_at} damage cripples it"
    worth = (
        f"{limit}, for {counted(model.cripple_points, 'point')}. Shot down, it is worth {model.kill_points}."
    )
    notes = [ROLE_NOTES[plane.role], Note(worth, "flames.damage.limits")]
    if plane.role == "formation":
        notes.insert(1, _group_note(state, plane))
    if plane.hand and HIDDEN not in plane.hand:
        notes.insert(
            0, Note(f"It holds {', '.join(str(state.setup.cards[number]) for number in plane.hand)}.")
        )
    notes += [mark.note for mark in marks(state, plane)] + load_notes(state, plane)
    if plane.role == "wingman" and plane.altitude >= HIGH and not state.turbocharged(plane):
        notes.append(Note("In this thin air it attacks with one card less.", "flames.wingman.attack"))
    if plane.counters:
        hits = ", ".join(RESULT_WORDS[counter] for counter in plane.counters)
        notes.append(Note(f"Critical hits: {hits}.", "flames.critical.counters"))
    role = spaced(model.aircraft_class) if plane.role == "formation" else plane.role
    return InfoCard(f"{state.name(plane)}, {role} of the {SIDES[plane.side]}", tuple(facts), tuple(notes))


def action_card(card: Card) -> InfoCard:
    notes = [OPENINGS[card.type]] if card.type in OPENINGS else []
    if card.is_gun:
        shot = f"It costs a leader {counted(card.bursts, 'burst')}, and does {card.damage} damage."
        notes.append(Note(shot, "flames.play.guns"))
    if card.stops:
        many = len(card.stops) > MOST_STOPS_SHOWN
        stopped = "any card" if many else ", ".join(map(card_title, card.stops))
        notes.append(Note(f"As an answer, it stops {stopped}.", "flames.play.answers"))
    notes.append(Note(f"It is answered by {answers_in_words(card)}.", "flames.play.exchange"))
    if card.number == COUNTER:
        return InfoCard("Full Throttle counter", (), tuple(notes))
    tests = {"Border": card.border, "Bombing": card.bombing, "Strafe": card.strafe, "Flak": card.flak}
    return InfoCard(str(card), tuple(Fact(name, str(value)) for name, value in tests.items()), tuple(notes))


def level(number: int) -> InfoCard:
    notes = [
        Note(
            "Aircraft fight only within a level. A dive draws a card, and a climb costs one.",
            "flames.altitude.levels",
        )
    ]
    if number <= LOW:
        notes.append(Note("A leader draws one card more here.", "flames.turn.draw"))
    if number >= HIGH:
        fewer = counted(1 + (number == VERY_HIGH), "card")
        thin = f"With no turbocharger, a leader draws {fewer} less, and a wingman attacks with one less."
        notes.append(Note(thin, "flames.turn.draw-modifiers"))
    return InfoCard(f"{LEVELS[number].capitalize()} altitude", (), tuple(notes))


def engagement(state: Flames, hunter: Plane) -> InfoCard:
    names = state.callsign(hunter), state.callsign(state.planes[hunter.opponent])
    bonus = counted(burst_bonus(state, hunter.position), "more burst")
    notes = (
        Note(
            f"{names[0]} is {standing(hunter.position)} {names[1]}, and has {bonus}.", "flames.position.scale"
        ),
        Note(f"{names[1]} cannot fire its forward guns, or attack anyone else.", "flames.play.target"),
    )
    return InfoCard(POSITIONS[hunter.position].capitalize(), (), notes)


def ground_target(state: Flames) -> InfoCard:
    setup, mission = state.setup, state.setup.mission
    facts, notes = [Fact("Flak", counted(setup.flak, "card"))], []
    if any(mission.values):
        facts.append(Fact("Points", f"{min(state.target_points, setup.cap)} of {setup.cap}"))
        facts.append(Fact("Hit, direct, vital", ", ".join(map(str, mission.values))))
    if setup.strike_rounds:
        when = (
            f"The {SIDES[setup.mission_side]} may strike it from low or very low, in {strike_rounds(state)}."
        )
        notes.append(Note(when, "flames.strike.step"))
    if mission.formation:
        over = f"The formation passes over it at distance {setup.target_distance}, through the flak."
        notes.append(Note(over, "flames.formation.over-target"))
    return InfoCard(mission.target[0].upper() + mission.target[1:], tuple(facts), tuple(notes))


def strike_rounds(state: Flames) -> str:
    rounds = sorted(state.setup.strike_rounds)
    return f"round{'s' * (len(rounds) > 1)} {', '.join(map(str, rounds))}"


def on_the_route(state: Flames, planes: list[Plane]) -> InfoCard:
    setup = state.setup
    distances = {"Flown": planes[0].distance, "Target": setup.target_distance, "Home": setup.home_distance}
    note = Note("After each round, a formation aircraft advances by its Speed.", "flames.formation.step")
    facts = tuple(Fact(name, str(distance)) for name, distance in distances.items())
    return InfoCard(f"The route of {', '.join(map(state.callsign, planes))}", facts, (note,))


def deck(state: Flames) -> InfoCard:
    facts = (Fact("Deck", str(state.deck.size)), Fact("Discards", str(sum(state.deck.pile))))
    return InfoCard(
        "The deck", facts, (Note("An empty deck is remade from the discards.", "flames.deck.draw"),)
    )


def turn_of(state: Flames, element: int) -> InfoCard:
    if element == NONE:
        note = Note("It flies on by itself, after the last element's turn.", "flames.formation.step")
        return InfoCard("The formation", (), (note,))
    note = Note("The order of the elements' turns is made in round 1, and then holds.", "flames.round.order")
    return InfoCard(f"{state.element_name(element)}, of the {SIDES[state.leader(element).side]}", (), (note,))


def unseen(card: Card, copies: int) -> InfoCard:
    note = Note("These are in the deck, or in the enemy's hands.", "flames.secret.cards")
    return InfoCard(card.title, (Fact("Not seen", str(copies)),), (note,))
