"""What the page says of a unit, a marker, a fight, an objective or a piece of terrain."""

from typing import Final

from fogline.base.words import counted
from fogline.drawing.cards import Fact, InfoCard, Note
from fogline.drawing.scene import Preview
from fogline.games.continent.names import CANNON, inches
from fogline.games.continent.options import Options
from fogline.games.continent.phases.arrivals import edge_of
from fogline.games.continent.phases.march_or_charge import Move
from fogline.games.continent.phases.rally import rallying_faces
from fogline.games.continent.pieces import Status, Unit
from fogline.games.continent.rules.forces import Listing
from fogline.games.continent.rules.scoring import BAGGAGE_POINTS, exit_share
from fogline.games.continent.rules.terrain import Patch
from fogline.games.continent.scene.forecasts import move_dice, signed
from fogline.games.continent.setup import Goal
from fogline.games.continent.state import Continent

GONE: Final = {Status.DESTROYED: "destroyed", Status.CAPTURED: "captured", Status.EXITED: "got through"}
CHIEFS: Final = {
    "ordinary": "The Chief: +1 in fights within 2″, and a rally die within 4″.",
    "outstanding": "An Outstanding Chief: +2 to attacks within 2″, and two rally dice within 4″.",
    "disciplined": "A Disciplined Chief: −2 to attacks on units within 2″, and a rally die within 4″.",
    "both": "An Outstanding and Disciplined Chief: worth 2 in fights within 2″, with two rally dice.",
}
WEAPONS: Final = {
    "none": "",
    "breech-loader": "breech-loader",
    "early-mg": "early machine gun",
    "maxim": "Maxim gun",
    "rocket": "rockets",
} | {cannon: f"{cannon.replace('-', ' ')} gun" for cannon in CANNON}
_OPEN_ORDER: Final = Note("Open order: −2 to shoot at, but +2 to charge.", "continent.combat.light")
TROOPS: Final = {
    "warriors": Note("Shock troops: +2 when they charge, and −1 to charge them.", "continent.combat.shock"),
    "heavy-cavalry": Note(
        "Shock troops: +2 when they charge, and −1 to charge them.", "continent.combat.shock"
    ),
    "soldiers": Note("Drilled ranks, whose fire is −1 or −2 to charge into.", "continent.combat.fire"),
    "skirmishers": _OPEN_ORDER,
    "pygmies": _OPEN_ORDER,
    "light-horse": Note("Fast, but +2 to charge.", "continent.combat.light"),
    "camels": Note("Fast, and may dismount to fight on foot.", "continent.move.dismount"),
    "muzungu": Note("Shoots all round, and is a target only when nearest.", "continent.shoot.declare"),
    "gun": Note("Cannot charge. A charger destroys it on 6 or more.", "continent.guns.result"),
    "baggage": Note("Never shot at, but captured by any charge.", "continent.baggage.capture"),
}
_DIFFICULT: Final = Note("Difficult going: entering it takes the slower roll.", "continent.move.going")
_DUG_IN: Final = Note("−3 to shoot at foot in it, except for field guns.", "continent.shoot.trench")
_FOOT_ONLY: Final = Note("Only foot may enter, and it blocks sight across it.", "continent.terrain.kinds")
_STEADY: Final = Note("Soldiers who hold it all turn ignore a morale test.", "continent.morale.steady")
_OVERHEAD: Final = Note("Shots to and from it pass over other units.", "continent.shoot.bases")
_LINED: Final = Note(
    "A unit within 1″ is behind it, against whatever crosses it.", "continent.terrain.behind"
)
_SIGHT: Final = "continent.sight.line"
BURNING: Final = (_DIFFICULT, Note("Burning, it gives no cover and no points.", "continent.village.burn"))


def _terrain_notes(patch: Patch, options: Options) -> tuple[Note, ...]:
    in_cover, at_works = signed(-options.cover_penalty), signed(-options.works_penalty)
    cover = Note(f"Cover: {in_cover} to shoot at foot in it. It can hide an ambush.", "continent.shoot.cover")
    works = Note(
        f"{at_works} to charge foot behind it. Crossing it is difficult going.", "continent.combat.works"
    )
    walled = Note(
        f"{signed(-options.wall_penalty)} to shoot at foot that it shelters.", "continent.shoot.wall"
    )
    lined = (_LINED,) * (patch.can_be_lined and not options.inside_works_only)
    hedge = f"{in_cover} to shoot across it at foot within 1″. Crossing it is difficult going."
    road = "Good going for a unit whose centre keeps to it. It fords or bridges any river."
    by_kind: dict[str, tuple[Note, ...]] = {
        "bush": (cover, Note("Over 6″ of it blocks sight.", _SIGHT)),
        "forest": (cover, _DIFFICULT, Note("Over 2″ of it blocks sight.", _SIGHT)),
        "village": (cover, _DIFFICULT, Note("Over 4″ of it blocks sight.", _SIGHT), _STEADY),
        "donga": (
            Note("A dry gully, which does not block sight.", "continent.terrain.kinds"),
            cover,
            _DIFFICULT,
        ),
        "rough": (_DIFFICULT,),
        "hill": (Note("It blocks sight across it.", _SIGHT), _OVERHEAD),
        "water": (Note("No unit may enter.", "continent.terrain.kinds"),),
        "river": (Note("A unit crosses only with its centre on a road.", "continent.terrain.roads"),),
        "impassable": (Note("No unit may enter, and it blocks sight across it.", "continent.terrain.kinds"),),
        "road": (Note(road, "continent.terrain.roads"),),
        "hedge": (Note(hedge, "continent.terrain.hedge"),),
        "boma": (
            Note("A thorn fence: −1 to shoot at foot behind it.", "continent.shoot.boma"),
            works,
            *lined,
            _STEADY,
        ),
        "laager": (Note(f"Wagons: {_DUG_IN.text}", _DUG_IN.rule), works, *lined),
        "trench": (_DUG_IN, works, _STEADY),
        "wall": (walled, works, *lined),
        "tembe": (Note(f"A fortified house: {walled.text}", walled.rule), works, _FOOT_ONLY, _STEADY),
        "building": (walled, works, _FOOT_ONLY),
        "town-wall": (walled, works, _FOOT_ONLY, _OVERHEAD),
    }
    return by_kind[patch.kind]


def _capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def kind_of(listing: Listing) -> str:
    """Such as "Elite soldiers, breech-loader"."""
    weapon = WEAPONS.get(listing.weapon, listing.weapon.replace("-", " "))
    grades = [listing.quality] * (listing.quality != "average") + ["untrained"] * listing.untrained
    grades += ["protected"] * listing.protected
    troop = weapon if listing.is_gun else ", ".join(filter(None, [listing.troop.replace("-", " "), weapon]))
    return _capitalised(" ".join([*grades, troop]))


def condition(state: Continent, troops: Unit) -> str:
    if troops.is_hidden():
        return "hidden"
    if troops.fall_back_dice:
        return "falling back"
    return "jammed" if troops.jammed_until >= max(state.turn, 1) else ""


def whereabouts(state: Continent, troops: Unit) -> str:
    if troops.status is Status.LATE:
        return f"due turn {troops.listing.due_turn or 1}, {edge_of(state, troops)}"
    if troops.status is Status.UNDEPLOYED:
        return "in ambush" if troops.listing.ambush else ""
    return GONE.get(troops.status) or condition(state, troops) or ("fighting" if troops.engaged else "")


def _its_go(state: Continent, troops: Unit) -> str:
    ask = None if state.over else state.asking()
    if isinstance(ask, Move) and ask.unit == troops.listing.number:
        return "is moving"
    return "has moved" if troops.moved else "has stayed" if troops.activated else ""


def unit(state: Continent, troops: Unit) -> InfoCard:
    listing = troops.listing
    good, difficult = move_dice(troops, False), move_dice(troops, True)
    facts = {
        "Bases": f"{troops.bases} of {listing.bases}",
        "Markers": str(troops.markers or ""),
        "Points": str(BAGGAGE_POINTS if listing.is_baggage else listing.cost),
        "Move": good,
        "If difficult": "" if difficult == good else difficult,
        "Range": inches(listing.effective_range) if listing.maximum_range else "",
        f"Long, at {signed(-state.setup.options.long_range_penalty)}": inches(listing.maximum_range)
        * (listing.maximum_range > listing.effective_range),
        "Now": whereabouts(state, troops) or _its_go(state, troops),
    }
    shown = tuple(Fact(label, value) for label, value in facts.items() if value)
    return InfoCard(f"{listing.name}: {kind_of(listing)}", shown, _notes(state, troops))


def _notes(state: Continent, troops: Unit) -> tuple[Note, ...]:
    listing = troops.listing
    cases = [
        (troops.is_hidden(), "It is revealed if it moves or shoots, or is found.", "ambush.hidden"),
        (troops.status is Status.LATE, "Once due, it arrives on a roll of 5 or more.", "late.roll"),
        (troops.fall_back_dice, "Beaten, it will fall back instead of moving.", "retire.path"),
        (troops.engaged, "In a fight it cannot move, shoot or be shot at.", "shoot.engaged"),
        (
            condition(state, troops) == "jammed",
            f"Jammed to the end of turn {troops.jammed_until}.",
            "shoot.jam",
        ),
        (troops.in_square(), "A square has no flank and shoots all round. It cannot charge.", "unit.square"),
        (listing.chief in CHIEFS, f"★ {CHIEFS.get(listing.chief)}", "chief.attach"),
    ]
    found = [Note(text, f"continent.{rule}") for applies, text, rule in cases if applies]
    return *found, TROOPS[listing.troop]


def disorder(state: Continent, troops: Unit) -> InfoCard:
    shaken, destroyed, rallies = troops.listing.shaken_at, troops.listing.destroyed_at, rallying_faces(state)
    notes = (
        Note(
            f"−{troops.markers} to shoot and fight. At {destroyed} it is destroyed.",
            "continent.disorder.destroyed",
        ),
        Note(f"With {shaken} it cannot charge, or advance to within 6″.", "continent.disorder.advance"),
        Note(f"Each {rallies} in the rally at the start of a turn removes one.", "continent.rally.roll"),
    )
    return InfoCard(f"{counted(troops.markers, 'disorder marker')} on {troops.listing.name}", notes=notes)


def fight(odds: Preview) -> InfoCard:
    facts = [Fact(_capitalised(each.reason), signed(each.amount)) for each in odds.modifiers]
    return InfoCard(odds.title, tuple(facts), (Note(f"{odds.headline}, after the shooting.", odds.rule),))


def objective(state: Continent, goal: Goal, side: int | None) -> InfoCard:
    titles = state.setup.titles
    if goal.exit_for is None:
        how = f"{'Nobody' if side is None else titles[side]} holds it. That takes foot or riders in it"
        how += f" with under {state.setup.options.shaken_at} markers, and no such enemy."
    else:
        how = f"{titles[goal.exit_for]} scores when its baggage ends a move here, which ends the battle."
        if len(state.baggage(goal.exit_for)) > 1:
            how = f"{titles[goal.exit_for]} scores {exit_share(state.setup, goal, goal.exit_for)} for each"
            how += " baggage unit that ends a move here. The battle ends once none is left."
    title = f"Objective: {goal.name}, {goal.score} points"
    return InfoCard(title, notes=(Note(how, "continent.victory.objectives"),))


def terrain(patch: Patch, burning: bool, options: Options) -> InfoCard:
    name, kind = patch.name.removeprefix("the "), patch.kind.replace("-", " ")
    title = _capitalised(name if name == kind else f"{name} ({kind})")
    return InfoCard(title, notes=BURNING if burning else _terrain_notes(patch, options))
