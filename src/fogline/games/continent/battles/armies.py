"""continent.force.armies: the army lists. The ratings are our own, and the points follow from them."""

from typing import Final

from fogline.engine.scenarios.battles import ArmyList, Troops
from fogline.games.continent.options import BY_THE_SHEET
from fogline.games.continent.rules.forces import Listing, Wording
from fogline.games.continent.scene.cards import kind_of

CHIEFS: Final = {
    "none": "",
    "ordinary": ", with the Chief",
    "outstanding": ", with an Outstanding Chief",
    "disciplined": ", with a Disciplined Chief",
}


class Line(Troops, frozen=True):
    written: str = ""  # as in a scenario, after its name


def _troops(written: str, most: int, least: int = 0) -> Line:
    listing = Listing(Wording(written), 0, 0, 0, BY_THE_SHEET)
    name, kind = listing.name.lower().replace("'", "").replace(" ", "-"), kind_of(listing)
    about = kind if listing.is_gun else f"{kind}: {listing.bases} bases"
    about += CHIEFS[listing.chief] + ", in ambush" * listing.ambush
    return Line(
        name,
        listing.name,
        listing.cost,
        most,
        least,
        about,
        listing.chief != "none",
        written.partition(": ")[2],
    )


def _army(
    name: str, title: str, enemies: str, chief: str, backbone: tuple[str, int], *others: tuple[str, int]
) -> ArmyList:
    """A force always has the Chief and a unit of the backbone. Each line comes with its most."""
    lines = _troops(chief, 1, 1), _troops(*backbone, least=1), *(_troops(*line) for line in others)
    return ArmyList(name, title, tuple(enemies.split()), lines)


ARMIES: Final = (
    _army(
        "british",
        "The British column",
        "zulu mahdist boer",
        "Colonel's company: soldiers 4 breech-loader elite chief=disciplined",
        ("Regulars: soldiers 4 breech-loader", 4),
        ("Highlanders: soldiers 4 breech-loader elite", 1),
        ("Recruits: soldiers 4 breech-loader raw", 2),
        ("Levies: warriors 5 spear raw", 2),
        ("Scouts: skirmishers 3 breech-loader", 1),
        ("Lancers: heavy-cavalry 3 spear", 1),
        ("Gatling: gun early-mg", 1),
        ("Field gun: gun light-rifled", 1),
        ("Rockets: gun rocket", 1),
    ),
    _army(
        "zulu",
        "The Zulu impi",
        "british boer",
        "Induna's guard: warriors 6 spear elite chief=outstanding",
        ("Young men: warriors 4 spear", 6),
        ("Veterans: warriors 5 spear elite", 4),
        ("Hidden horn: warriors 6 spear ambush", 1),
        ("Musketeers: skirmishers 4 musket", 2),
        ("Riflemen: skirmishers 3 breech-loader", 2),
        ("Scouts: skirmishers 3 spear", 1),
    ),
    _army(
        "boer",
        "The Boer commando",
        "zulu british",
        "Commandant's men: skirmishers 4 breech-loader elite chief=disciplined",
        ("Burghers: skirmishers 5 breech-loader", 4),
        ("Marksmen: skirmishers 3 breech-loader elite", 2),
        ("Picket: skirmishers 3 breech-loader ambush", 1),
        ("Police: soldiers 4 breech-loader", 2),
        ("Riders: light-horse 4 breech-loader", 2),
        ("Swazi allies: warriors 6 spear", 1),
        ("Krupp gun: gun light-rifled", 1),
    ),
    _army(
        "mahdist",
        "The Mahdist army",
        "british ethiopian force-publique",
        "Amir's guard: warriors 6 spear elite chief=outstanding",
        ("Ansar: warriors 4 spear", 5),
        ("Beja: warriors 5 spear elite", 2),
        ("Beja in hiding: warriors 4 spear elite ambush", 1),
        ("Jihadiyya: skirmishers 4 breech-loader", 3),
        ("Baggara horse: light-horse 3 spear", 1),
        ("Camel riders: camels 4 spear", 1),
        ("Captured gun: gun light-rifled", 1),
    ),
    _army(
        "ethiopian",
        "The Ethiopian host",
        "mahdist british",
        "Ras's guard: warriors 4 breech-loader elite chief=outstanding",
        ("Riflemen: skirmishers 4 breech-loader", 3),
        ("Swordsmen: warriors 5 spear", 4),
        ("Household: warriors 4 breech-loader", 1),
        ("Musketeers: skirmishers 4 musket", 1),
        ("Oromo horse: light-horse 4 spear elite", 1),
        ("Nobles: heavy-cavalry 3 spear elite", 1),
        ("Mountain gun: gun light-rifled", 1),
    ),
    _army(
        "force-publique",
        "The Force Publique",
        "zanzibari azande mahdist",
        "Captain's company: soldiers 4 breech-loader chief=disciplined",
        ("Volunteers: soldiers 4 breech-loader", 3),
        ("Conscripts: soldiers 4 breech-loader raw", 3),
        ("Hausas: soldiers 3 breech-loader elite", 1),
        ("Tetela allies: warriors 5 spear", 2),
        ("Irregulars: skirmishers 4 musket", 2),
        ("Krupp gun: gun light-rifled", 1),
        ("Nordenfelt: gun early-mg", 1),
    ),
    _army(
        "zanzibari",
        "The Zanzibari caravan",
        "force-publique azande",
        "Merchant's guard: soldiers 4 breech-loader elite chief=disciplined",
        ("Wangwana: skirmishers 4 musket", 3),
        ("Baluchis: soldiers 4 musket elite", 2),
        ("Riflemen: skirmishers 4 breech-loader", 3),
        ("Ruga-ruga: warriors 5 musket elite", 2),
        ("Manyema: warriors 5 spear", 3),
        ("Hunters: skirmishers 3 elephant-gun ambush", 1),
        ("Brass gun: gun light-smoothbore", 1),
    ),
    _army(
        "azande",
        "The Zande army",
        "force-publique zanzibari",
        "Prince's guard: warriors 6 throwing-knife elite chief=outstanding",
        ("Spearmen: warriors 5 spear", 4),
        ("Knife throwers: warriors 5 throwing-knife", 3),
        ("Veterans: warriors 4 spear elite", 2),
        ("Youths: warriors 4 spear ambush", 1),
        ("Mbuti archers: pygmies 4 bow ambush", 1),
        ("Riflemen: skirmishers 4 breech-loader", 2),
        ("Musketeers: skirmishers 3 musket", 1),
    ),
)
