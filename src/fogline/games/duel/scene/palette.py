"""The colours of the night, and the size of a hex."""

RADIUS = 70.0
SERIF = "Georgia, 'Noto Serif', 'DejaVu Serif', serif"

NIGHT = "#070d18"
SEA = "#0a1c33"
SHALLOWS = "#3b7fb5"
CONTINENT = "#22302f"
BRITAIN = "#233a33"
SHORE = "#8fb7c4"
GRID = "#a9c4d8"

INK = "#0a111c"
CARD = "#1a2536"
EDGE = "#3a4a61"
PAPER = "#eef2f6"
MUTED = "#93a4b8"
FAINT = "#66869a"
RUNWAY = "#c9b48f"
MOONLIGHT = "#f6efd2"

SIDE_COLOURS = ("#7cc0ff", "#ffb454")
SIDE_SHADES = ("#15396b", "#4a3012")
CHOICE = "#ffe9a8"
GREEN = "#63d68e"
YELLOW = "#f3d254"
RED = "#ff7468"
CITY_COLOURS = {"green": GREEN, "yellow": YELLOW, "red": RED}
# Out and home, for bomber A, bomber B and the He177.
ROUTE_COLOURS = ((GREEN, RED), ("#b9a2ff", "#ff9ed8"), ("#ffb454", "#d98a3d"))
