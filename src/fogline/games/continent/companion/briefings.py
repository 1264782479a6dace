"""What each roll needs, and what it did."""

from fogline.base.words import counted, listed
from fogline.engine.companion.briefing import Briefing, Inputs, least, outcomes_by_face, spans
from fogline.engine.values import Values
from fogline.games.continent import procedures
from fogline.games.continent.names import GUNS, SMALL_ARMS, inches
from fogline.games.continent.phases.close_combat import RESULT_WORDS
from fogline.games.continent.rules import combat_tables, shooting_tables
from fogline.games.continent.rules.combat_tables import GunCharge, Round

FIGHT_WORDS = RESULT_WORDS | {
    "struggle": "a struggle",
    "driven-back": "defenders driven back",
    "rout": "a rout",
}


def harm_in_words(who: str, markers: int, bases: int, is_destroyed: bool, fall_back_dice: int = 0) -> str:
    parts = [f"took {counted(markers, 'disorder marker')}"] * bool(markers)
    parts += [f"lost {counted(bases, 'base')}"] * bool(bases)
    if is_destroyed:
        parts.append("must be removed")
    elif fall_back_dice:
        parts.append(f"must fall back {fall_back_dice} d6 inches")
    return f"{who[:1].upper()}{who[1:]} {listed(parts)}." if parts else ""


def _volley_needs(inputs: Inputs) -> str:
    # A target that is all but destroyed would hide what the faces do.
    faces = outcomes_by_face(shooting_tables.shooting, inputs | {"target_markers": 0}, 20)
    hits, kills = least(faces, lambda o: o.markers_gained), least(faces, lambda o: o.bases_lost)
    needs = f"{hits} disorders, {kills} also removes a base" if kills else f"{hits} disorders"
    if hits == kills:
        needs = f"{hits} disorders and removes a base" if hits else "No roll can hit"
    return f"{needs}. Any 1 jams the gun" if faces[1].jammed else needs


def _volley(volley: shooting_tables.Volley, inputs: Inputs, who: str, whom: str) -> str:
    if not volley.dice:
        reach = shooting_tables.ranges(inputs["weapon"], inputs["untrained"])[1]
        return f"The target is out of range, for this weapon reaches {inches(reach)}."
    harm = harm_in_words(whom, volley.markers_gained, volley.bases_lost, volley.destroyed)
    return (harm or f"{who} missed.") + f" {who} jammed, until the end of the next turn." * volley.jammed


def suit_weapon(troop: str, weapon: str, is_weapon_changed: bool) -> tuple[str, str]:
    """Only a gun has a gun's weapon, so whichever of the two was chosen decides the other."""
    if (weapon in GUNS) == (troop == "gun"):
        return troop, weapon
    if is_weapon_changed:
        return "gun" if weapon in GUNS else "soldiers", weapon
    return troop, "light-rifled" if troop == "gun" else "breech-loader"


def _suit_volley(inputs: Inputs, changed: str) -> Values:
    shooter, weapon = suit_weapon(inputs["shooter"], inputs["weapon"], changed == "weapon")
    target = {"square": "soldiers", "protected": "heavy-cavalry"}.get(changed * bool(inputs[changed]))
    target = target or inputs["target"]
    untrained = inputs["untrained"] and weapon in SMALL_ARMS
    effective, most = shooting_tables.ranges(weapon, untrained)  # type: ignore[arg-type]
    is_beyond = changed in ("weapon", "shooter", "untrained") and inputs["range_mm"] > most
    return {
        "shooter": shooter,
        "weapon": weapon,
        "untrained": untrained,
        "target": target,
        "square": inputs["square"] and target == "soldiers",
        "protected": inputs["protected"] and target == "heavy-cavalry",
        "range_mm": effective if is_beyond else inputs["range_mm"],
    }


def _only_for(inputs: Inputs, changed: str, name: str, off: bool | str, key: str, needed: str) -> Values:
    """The input `name` can be anything but `off` only while `key` is what is `needed`."""
    if inputs[name] == off or inputs[key] == needed:
        return {}
    return {key: needed} if changed == name else {name: off}


def _round(bout: Round, inputs: Inputs, who: str, whom: str) -> str:
    pushed = bout.fall_back_dice if bout.result == "driven-back" else 0
    attackers = bout.attacker_markers_gained, bout.attacker_bases_lost, bout.attacker_destroyed
    defenders = bout.defender_markers_gained, bout.defender_bases_lost, bout.defender_destroyed
    opening = {
        "break-in": f"{who} broke in, but could not stay.",
        "struggle": "Neither side gave ground, and the fight goes on next turn.",
        "driven-back": f"{whom} gave way.",
        "rout": f"{whom} fled, and must be removed.",
    }.get(bout.result, f"{whom} stood firm.")
    harms = [
        harm_in_words(who, *attackers, bout.fall_back_dice - pushed),
        harm_in_words(whom, *defenders, pushed) * (bout.result != "rout"),
    ]
    return " ".join(filter(None, [opening, *harms]))


def _gun_charge(rush: GunCharge, inputs: Inputs, who: str, whom: str) -> str:
    if rush.result == "overrun":
        return f"{who} overran {whom}, which must be removed."
    harm = (
        rush.attacker_markers_gained,
        rush.attacker_bases_lost,
        rush.attacker_destroyed,
        rush.fall_back_dice,
    )
    return f"{whom} kept firing. {harm_in_words(who, *harm)}"


def _morale_needs(inputs: Inputs) -> str:
    passes = least(outcomes_by_face(procedures.morale, inputs, 6), lambda o: not o.markers_gained)
    each = f"each failure gives {counted(inputs['failure_markers'], 'disorder marker')}"
    return f"{passes} passes, and {each}" if passes else f"No roll can pass, and {each}"


def _morale(test: procedures.Morale, inputs: Inputs, who: str, whom: str) -> str:
    if not test.tests:
        return f"There is no test for {who} to take."
    return harm_in_words(who, test.markers_gained, 0, test.destroyed) or f"{who} passed."


def _move_needs(inputs: Inputs) -> str:
    _, added = procedures.rate(inputs["troop"], inputs["medium"], inputs["difficult"] or inputs["square"])
    if inputs["fall_back_dice"] or not added:
        return "The total is the distance in inches"
    return f"{'Add' if added > 0 else 'Take off'} {abs(added)} for the distance in inches"


def _move(move: procedures.MoveDistance, inputs: Inputs, who: str, whom: str) -> str:
    if not move.allowed:
        return f"{who} cannot move in difficult going."
    return f"{who} {'must fall back' if inputs['fall_back_dice'] else 'may move'} {inches(move.distance_mm)}."


def _arrival_needs(inputs: Inputs) -> str:
    return f"It arrives on {least(outcomes_by_face(procedures.late_arrival, inputs, 6), lambda o: o.arrives)}"


def _initiative(rolled: procedures.Initiative, inputs: Inputs, who: str, whom: str) -> str:
    if rolled.result == "tie":
        return "It is a tie, so roll again."
    return f"{who if rolled.result == 'defender' else whom} won the initiative, and will move first."


BRIEFINGS = {
    "shooting": Briefing(
        _volley,
        _volley_needs,
        ("The shooters", "The target"),
        ("weapon", "shooter", "bases", "range_mm", "target", "cover", "markers", "moved", "quality"),
        _suit_volley,
    ),
    "close-combat": Briefing(
        _round,
        lambda inputs: spans(
            outcomes_by_face(combat_tables.close_combat, inputs, 6), lambda o: FIGHT_WORDS[o.result]
        ),
        ("The attackers", "The defenders"),
        (
            *("attacker", "defender", "defender_weapon", "attacker_markers", "defender_markers"),
            *("flank", "works", "square", "first_round", "attacker_chief", "defender_chief"),
        ),
        lambda inputs, changed: _only_for(inputs, changed, "square", False, "defender", "soldiers"),
    ),
    "charge-guns": Briefing(
        _gun_charge,
        lambda inputs: spans(
            outcomes_by_face(combat_tables.charge_guns, inputs, 6), lambda o: FIGHT_WORDS[o.result]
        ),
        ("The attackers", "The gun"),
        suit=lambda inputs, changed: _only_for(inputs, changed, "jammed", False, "weapon", "early-mg"),
    ),
    "morale": Briefing(
        _morale,
        _morale_needs,
        ("the unit", ""),
        ("bases_lost", "friends_lost", "ambushed", "first_firearms", "quality", "troop", "chief", "position"),
        lambda inputs, changed: _only_for(inputs, changed, "position", "none", "troop", "soldiers"),
    ),
    "move-distance": Briefing(
        _move,
        _move_needs,
        ("The unit", ""),
        suit=lambda inputs, changed: (
            _only_for(inputs, changed, "square", False, "troop", "soldiers")
            | _only_for(inputs, changed, "medium", False, "troop", "gun")
        ),
    ),
    "rally": Briefing(
        lambda o, inputs, who, whom: (
            f"{who} shed {counted(o.removed, 'disorder marker')}." if o.removed else f"{who} failed to rally."
        ),
        lambda inputs: f"Each {inputs['rally_on']}{'+' * (inputs['rally_on'] < 6)} removes a marker",
        ("The unit", ""),
    ),
    "late-arrival": Briefing(
        lambda o, inputs, who, whom: f"{who} arrived." if o.arrives else f"{who} did not arrive.",
        _arrival_needs,
        ("The unit", ""),
    ),
    "initiative": Briefing(
        _initiative,
        lambda inputs: "The first is the defender's, and the higher moves first",
        ("The defender", "The attacker"),
        is_for_both_sides=True,
    ),
}
