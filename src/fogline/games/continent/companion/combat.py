"""Volleys and fights. All of one phase are simultaneous, so a unit fights as it stood when that began."""

from typing import Any, get_args

from fogline.base.words import counted
from fogline.engine.companion.case import GAME, PHASE, TURN, Case
from fogline.engine.companion.sitting import Piece
from fogline.engine.values import Setting
from fogline.games.continent.companion.units import NEW, OWED, has_firearm, is_out
from fogline.games.continent.names import CANNON, GUNS, MOST_BASES, MOUNTED, Works, inches
from fogline.games.continent.phases.close_combat import Fate, attackers_fate, defenders_fate, guns_fate
from fogline.games.continent.phases.shooting import DREADED
from fogline.games.continent.procedures import fears_firearms
from fogline.games.continent.rules.fights import CHIEF_LEADS_WITHIN
from fogline.games.continent.rules.losses import CHIEF_MISSED_WITHIN, FRIEND_MISSED_WITHIN
from fogline.games.continent.rules.shooting_tables import POINT_BLANK, ranges
from fogline.games.continent.scene.calculations import CHARGE_GUNS, CLOSE_COMBAT, SHOOTING

# The last three kinds of works count as a wall does.
SHELTERS = {kind: kind for kind in ("open", "cover", "boma", "trench", "laager", "wall")}


def is_present(case: Case, unit: Piece) -> bool:
    return not is_out(unit, case.options) and not unit["due_turn"]


def _was_present(case: Case, unit: Piece) -> bool:
    return is_present(case, unit) or "bases" in case.marks(unit, PHASE)


def _as_phase_began(case: Case, unit: Piece) -> dict[str, Any]:
    began = case.marks(unit, PHASE)
    if "bases" in began:
        strength = f"{counted(began['bases'], 'base')} and {counted(began['markers'], 'marker')}"
        case.note(f"All of a phase happens at once, so {unit.name} still counts {strength}.")
    return {"bases": unit["bases"], "markers": unit["markers"]} | began


def _harm(case: Case, unit: Piece, markers: int, bases: int) -> None:
    if markers or bases:
        began = case.marks(unit, PHASE)
        began.setdefault("bases", unit["bases"])
        began.setdefault("markers", unit["markers"])
    unit["markers"] = min(case.options.destroyed_at, unit["markers"] + markers)
    unit["bases"] -= bases
    unit["bases_lost"] = min(MOST_BASES - 1, max(0, unit["bases_lost"] + bases))


def mourn(case: Case, unit: Piece) -> None:
    if is_out(unit, case.options):
        case.say(f"Friends within {inches(FRIEND_MISSED_WITHIN)} that see this must take a morale test.")
        if unit["chief"] != "none":
            case.say(f"So must all within {inches(CHIEF_MISSED_WITHIN)}, for the Chief.")
        case.offer("Morale test for a friend", "morale", given={"friends_lost": 1})


def chief_near(case: Case, unit: Piece, name: str, within: int) -> str:
    """What kind of Chief is so near the unit. It is asked only if its force has one elsewhere."""
    force = [each for each in case.sitting.pieces if each.side == unit.side and _was_present(case, each)]
    chief = (
        unit if unit["chief"] != "none" else next((each for each in force if each["chief"] != "none"), None)
    )
    is_near = chief is unit or (chief and case.whether(name, f"{unit.name}: Chief within {inches(within)}"))
    return str(chief["chief"]) if chief and is_near else "none"


def volley(case: Case) -> None:
    def can_shoot(unit: Piece) -> bool:
        is_jammed = unit["jammed_until"] >= case.sitting.turn
        return _was_present(case, unit) and unit["weapon"] != "none" and not is_jammed

    shooter = case.pick("Who shoots?", can_shoot)
    target = case.pick("At whom?", lambda unit: unit.side != shooter.side and is_present(case, unit))
    began, reaches = _as_phase_began(case, shooter), ranges(shooter["weapon"], shooter["untrained"])
    bands = {f"to {inches(each)}": each for each in sorted({min(POINT_BLANK, reaches[0]), *reaches})}
    known = {
        "range_mm": case.choose("range", "Range", bands, reaches[0]),
        "cover": "open" if target["troop"] in MOUNTED else _shelter_of(case, target),
        "moved": case.whether("moved", "Moved or turned", bool(case.marks(shooter, TURN).get("moved"))),
        "bases": 1,
    }
    if shooter["weapon"] not in GUNS and began["bases"] > 1:
        known["bases"] = case.ask(
            Setting("bases", began["bases"], "Bases shooting", low=1, high=began["bases"])
        )
    known |= {name: shooter[name] for name in ("weapon", "quality", "untrained")}
    known |= {name: target[name] for name in ("protected", "square")}
    known |= {"shooter": shooter["troop"], "markers": began["markers"], "target": target["troop"]}
    known |= {"target_bases": target["bases"], "target_markers": target["markers"]}
    # Each of these two readings is asked only where it matters.
    known |= {} if shooter["weapon"] in CANNON else {"light_is_field": True}
    known |= {} if target["troop"] == "pygmies" else {"pygmy_stack": False}
    fired = case.roll(SHOOTING, case.inputs(SHOOTING, known), shooter.name, target.name)
    _harm(case, target, fired.markers_gained, fired.bases_lost)
    if fired.jammed:
        shooter["jammed_until"] = case.sitting.turn + 1
    is_frightened = has_firearm(shooter) and fears_firearms(has_firearm(target), target["quality"])
    for cause, applies in (("firearms", is_frightened), ("terror", shooter["weapon"] in DREADED)):
        if applies and target[cause] == NEW:
            target[cause] = OWED
    mourn(case, target)
    case.offer("Next volley", "volley")


def _shelter_of(case: Case, target: Piece) -> str:
    held = target["shelter"] if target["shelter"] in SHELTERS else "wall"
    target["shelter"] = case.choose("cover", "Shelter (a tembe or a building is a wall)", SHELTERS, held)
    return str(target["shelter"])


def fight(case: Case) -> None:
    attacker = case.pick("Who attacks?", lambda unit: _was_present(case, unit) and unit["troop"] != "gun")
    defender = case.pick(
        "Against whom?", lambda unit: unit.side != attacker.side and _was_present(case, unit)
    )
    known = _party(case, attacker, "attacker")
    if defender["troop"] == "gun":
        is_jammed = defender["weapon"] == "early-mg" and defender["jammed_until"] >= case.sitting.turn
        inputs = case.inputs(CHARGE_GUNS, known | {"weapon": defender["weapon"], "jammed": is_jammed})
        rush = case.roll(CHARGE_GUNS, inputs, attacker.name, defender.name)
        fates = attackers_fate(rush, 0), guns_fate(rush, 0)
    else:
        locked = case.marks(attacker, GAME)
        known |= _party(case, defender, "defender")
        known |= {"defender_weapon": defender["weapon"], "square": defender["square"]}
        for name, unit in (("attacker_chief", attacker), ("defender_chief", defender)):
            known[name] = chief_near(case, unit, name, CHIEF_LEADS_WITHIN)
        if attacker["troop"] != "heavy-cavalry":  # nobody else gains by it
            known["good_going"] = True
        starts = {
            "works": defender["shelter"] in get_args(Works),
            "first_round": locked.get("with") != defender.id,
        }
        bout = case.roll(CLOSE_COMBAT, case.inputs(CLOSE_COMBAT, known, starts), attacker.name, defender.name)
        locked["with"] = defender.id if bout.result == "struggle" else ""
        fates = attackers_fate(bout, 0), defenders_fate(bout, 0)
    for unit, fate in zip((attacker, defender), fates, strict=True):
        _suffer_the_worst(case, unit, fate)
    case.offer("Next fight", "fight")


def _party(case: Case, unit: Piece, role: str) -> dict[str, Any]:
    began = _as_phase_began(case, unit)
    known = {role: unit["troop"], f"{role}_quality": unit["quality"]}
    return known | {f"{role}_bases": began["bases"], f"{role}_markers": began["markers"]}


def _suffer_the_worst(case: Case, unit: Piece, fate: Fate) -> None:
    """continent.combat.worst"""
    marks, keys = case.marks(unit, PHASE), [f"worst {name}" for name in Fate._fields]
    worst = Fate._make(marks.get(key, 0) for key in keys)
    if any(worst):
        which = "this one" if fate > worst else "the earlier one"
        case.say(f"Only the worst of its fights counts for {unit.name}, which is {which}.")
    if fate > worst:
        _harm(case, unit, fate.markers - worst.markers, fate.bases - worst.bases)
        marks.update(zip(keys, fate, strict=True))
        unit["fall_back_dice"] = fate.fall_back_dice
        mourn(case, unit)
