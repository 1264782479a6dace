"""What a designer changes in a hex of the workshop."""

from functools import partial

from msgspec.structs import asdict

from fogline.drawing.hexes import corners
from fogline.engine.scenarios.handles import Edit, Handle, Workshop
from fogline.engine.values import Setting, Values
from fogline.games.bulge.names import ADJECTIVES, ALLIES, AXIS
from fogline.games.bulge.scenario import ARMIES, BulgeScenario, Pieces
from fogline.games.bulge.scene import chart
from fogline.games.bulge.scene.palette import RADIUS
from fogline.games.bulge.state import Bulge

MOST_PIECES, MOST_VP = 30, 20


def _side_in(scenario: BulgeScenario, name: str) -> int:
    is_axis = name in scenario.axis.forces or (
        name not in scenario.allies.forces and scenario.starts_axis(name)
    )
    return AXIS if is_axis else ALLIES


def _town_in(scenario: BulgeScenario, name: str) -> int:
    """Its place in the list, or the list's end."""
    return next((n for n, town in enumerate(scenario.towns) if town.hex == name), len(scenario.towns))


def _fields(scenario: BulgeScenario, name: str) -> list[Setting]:
    side, town = _side_in(scenario, name), next((each for each in scenario.towns if each.hex == name), None)
    pieces = (scenario.axis, scenario.allies)[side].forces.get(name, Pieces())
    return [
        Setting("town", town.name if town else "", "Town", "Leave it empty for none."),
        Setting("vp", town.vp if town else 1, "The town's victory points", high=MOST_VP),
        Setting("woods", name in scenario.woods.split(), "Woods"),
        *(
            Setting(kind, count, f"{ADJECTIVES[side]} {kind}", high=MOST_PIECES)
            for kind, count in asdict(pieces).items()
        ),
    ]


def _filled(scenario: BulgeScenario, name: str, values: Values) -> list[Edit]:
    town = "towns", _town_in(scenario, name)
    if values["town"] and town[1] < len(scenario.towns):
        edits = [Edit((*town, "name"), values["town"]), Edit((*town, "vp"), values["vp"])]
    else:
        edits = [
            Edit(town, {"name": values["town"], "hex": name, "vp": values["vp"]} if values["town"] else None)
        ]
    if values["woods"] != (name in (woods := scenario.woods.split())):
        woods = [*woods, name] if values["woods"] else [each for each in woods if each != name]
        edits.append(Edit(("woods",), " ".join(woods)))
    pieces = {kind: values[kind] for kind in Pieces.__struct_fields__ if values[kind]}
    return [*edits, Edit((ARMIES[_side_in(scenario, name)], "forces", name), pieces or None)]


def handles(state: Bulge) -> list[Handle]:
    scenario = state.setup.scenario
    return [
        Handle(
            f"Hex {name}",
            (ARMIES[_side_in(scenario, name)], "forces", name),
            corners(chart.centre(name), RADIUS),
            fields=_fields(scenario, name),
            filled=partial(_filled, scenario, name),
        )
        for name in scenario.hexes()
    ]


WORKSHOP = Workshop(
    handles,
    {
        "towns": [{"name": "Crossroads", "hex": "F6", "vp": 8}],
        "roads": ["F5 F6 F7 F8 F9 F10"],
        "rivers": [],
        "woods": "",
        "axis.forces": {"F10": {"infantry": 3, "tanks": 2, "supplies": 4}},
        "axis.reinforcements": [],
        "allies.forces": {"F6": {"infantry": 3, "supplies": 2}},
        "allies.reinforcements": [],
    },
)
