"""What the map, the weather and the markers are and do, for their cards."""

from functools import lru_cache

from fogline.drawing.cards import Fact, InfoCard, Note
from fogline.games.duel.names import TITLES
from fogline.games.duel.procedures import SUMMER_DAWN_TURN
from fogline.games.duel.rules.weather import COMPASS, Weather
from fogline.games.duel.setup import Setup

FIXED_NOTES = {
    "balloon": Note("Scores 1 when a Mosquito bombs its hex.", "duel.grm.balloon"),
    "bunker": Note("Takes 2 off a strike on its city, and stays there on later nights.", "duel.grm.bunker"),
    "fire": Note("Takes 1 off a strike on its city. Two within 2 hexes do the same.", "duel.grm.fire"),
    "truck": Note("Makes room for one more squadron on its airfield.", "duel.grm.truck"),
    "smoke": Note("Takes 1 off a strike, and makes each Mosquito hit cost one more bomb.", "duel.grm.smoke"),
    "quad-flak": Note("Scores 1 when a low Mosquito enters its hex.", "duel.blitz.quad-flak"),
    "mirror": Note("Scores 1 when a bomber enters its hex.", "duel.blitz.mirror"),
    "aa": Note("Scores 1 against the He177 (2 if that is low), each squadron, or a V1.", "duel.blitz.aa"),
    "british-searchlight": Note(
        "Adds 1 for one Mosquito and one AA gun in its hex.", "duel.blitz.british-searchlight"
    ),
    "british-radar": Note(
        "Gives Mosquitos 2 more against the He177, and 1 more against a V1.", "duel.blitz.british-radar"
    ),
    "crater": Note("Gives the British 1 for each take-off or landing here.", "duel.drop.airfield"),
    "medal": Note("Adds 1 to an interception here in this turn.", "duel.medal.stake"),
    "window": Note("Blinds the radar, and takes 1 off each squadron, for this turn.", "duel.window.effect"),
}
MARKER_TITLES = {
    kind: title[0].upper() + title[1:]
    for kind, title in (
        TITLES | {"flare": "target marker", "crater": "crater", "medal": "staked medal", "window": "Window"}
    ).items()
}
SKIES = ("cloud", "storm", "fog")
MOON_EFFECTS = {"full": "fighters +1, strike +3", "quarter": "no bonus", "new": "strike −3"}
TERRAINS = {"B": "Britain", "S": "Sea", "C": "Continent", "K": "Coast", "W": "Britain and continent"}


@lru_cache(maxsize=8)
def marker_notes(setup: Setup) -> dict[str, Note]:
    rules, light = setup.rules, setup.rules.searchlight_value
    flak = (
        f"Scores {rules.flak_value} when the bomber enters its hex, or {rules.flak_score(True)} if it is low."
    )
    train = "Is flak" if rules.heavy_rail_flak else "Scores 1"
    return FIXED_NOTES | {
        "flak": Note(flak, "duel.grm.flak"),
        "searchlight": Note(
            f"Adds {light} to flak and {light} to squadrons in its hex, and takes 1 off a strike.",
            "duel.grm.searchlight",
        ),
        "radar": Note(
            f"Adds {rules.radar_value} for each attacking squadron. One to a hex is enough.", "duel.grm.radar"
        ),
        "rail-flak": Note(
            f"{train} against the Main Raid only, and rolls a hex a turn until it fires.",
            "duel.blitz.rail-flak",
        ),
        "flare": Note(
            f"Adds {rules.target_marker_value} to the strike, if this is the target.", "duel.drop.target"
        ),
    }


@lru_cache(maxsize=8)
def sky_notes(setup: Setup) -> dict[str, Note]:
    cloud, storm = setup.rules.cloud_penalty, setup.rules.storm_penalty
    return {
        "cloud": Note(
            f"Cloud: each squadron and the Mosquito score 1 less, and a strike {cloud} less.",
            "duel.weather.cloud",
        ),
        "storm": Note(
            f"Thunderstorm: fighters score 2 less, and a strike {storm} less. A bomber that enters gives "
            "away 2, and a squadron's take-off or landing 1.",
            "duel.weather.storm",
        ),
        "fog": Note(
            "Fog: a strike scores 3 less. A take-off or landing gives away 1, and a British bomber's "
            "landing 2.",
            "duel.weather.fog",
        ),
    }


def sky_effects(setup: Setup) -> dict[str, str]:
    """As `sky_notes`, for the line under the map."""
    return {
        "cloud": f"fighters −1, strike −{setup.rules.cloud_penalty}",
        "storm": f"fighters −2, strike −{setup.rules.storm_penalty}",
        "fog": "strike −3",
    }


def skies_over(weather: Weather | None, at: int) -> list[str]:
    if weather is None:
        return []
    return [kind for kind in SKIES if kind == weather.sky[at] or (kind == "fog" and weather.fog[at])]


def hex_card(setup: Setup, weather: Weather | None, at: int) -> InfoCard:
    facts, notes = [Fact("Terrain", TERRAINS[setup.terrain[at]])], []
    if at in setup.city_values:
        facts.append(Fact("Worth", str(setup.city_values[at])))
        notes.append(Note("The British score this city if it is their target.", "duel.strike.value"))
    if port := setup.british_cities.get(at):
        facts += [Fact("To the He177", str(port.he177)), Fact("To a V1", str(port.v1))]
        notes.append(
            Note("The German scores this city when a raider strikes it.", "duel.blitz.german-strike")
        )
    if setup.has_german_airfield[at]:
        notes.append(Note("German airfield: one squadron can land and refuel here.", "duel.squadron.land"))
    if fields := setup.british_airfields_in(at):
        facts.append(Fact("Airfield", " and ".join(setup.airfield_names[field] for field in fields)))
        notes.append(Note("British aircraft start and land here.", "duel.setup.plan"))
    if setup.terrain[at] == "S":
        points = setup.rules.ditching_cost(True)
        notes.append(
            Note(f"A squadron that runs dry here is lost, and gives away {points}.", "duel.squadron.ditch")
        )
    notes += [sky_notes(setup)[kind] for kind in skies_over(weather, at)]
    title = f"{setup.city_names[at]}, hex {at}" if at in setup.city_names else f"Hex {at}"
    return InfoCard(title, tuple(facts), tuple(notes))


def markers_card(setup: Setup, title: str, counts: dict[str, int]) -> InfoCard:
    notes = [(kind, count, marker_notes(setup)[kind]) for kind, count in counts.items()]
    return InfoCard(
        title,
        notes=tuple(
            Note(f"{count} × {MARKER_TITLES[kind]}. {note.text}", note.rule) for kind, count, note in notes
        ),
    )


def drop_card(setup: Setup, kind: str) -> InfoCard:
    """For what a Mosquito can make, which is a flare or a crater, or else destroy."""
    note = marker_notes(setup)[kind]
    if kind in ("flare", "crater"):
        return InfoCard(MARKER_TITLES[kind], notes=(note,))
    hit = Note("A hit destroys one for the night.", "duel.drop.bomb")
    return InfoCard(MARKER_TITLES[kind], notes=(hit, note))


def weather_card(setup: Setup, weather: Weather, changed: bool) -> InfoCard:
    notes = [
        Note(f"{weather.moon.capitalize()} moon: {MOON_EFFECTS[weather.moon]}.", "duel.weather.moon"),
        Note(
            f"The wind blows to the {COMPASS[weather.wind]}. A squadron pays 1 fuel for a hex with it, "
            "3 against it, and otherwise 2.",
            "duel.fuel.tailwind",
        ),
    ]
    if weather.summer:
        dawn = f"squadrons score 1 more from turn {SUMMER_DAWN_TURN}, and Mosquitos from the next"
        notes.append(Note(f"Summer dawn: {dawn}.", "duel.weather.summer"))
    if setup.rules.weather_change and not changed:
        notes.append(
            Note(f"The weather changes in turn {weather.changes_on}.", "duel.advanced.weather-change")
        )
    return InfoCard("Tonight's weather", notes=(*notes, *sky_notes(setup).values()))
