"""Writes the page's types.d.ts from the server's OpenAPI description. With --check, only compares."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import msgspec
from litestar.testing import TestClient

from fogline.drawing.cards import InfoCard
from fogline.server.club.host import ClubHost
from fogline.server.settings import Settings
from fogline.server.web.app import make_app

TYPES = Path(__file__).resolve().parent.parent / "src/fogline/server/static/types.d.ts"
GENERATOR = ["npx", "--yes", "--package", "openapi-typescript@7.13.0", "--package", "typescript@5.9.3"]
HEADER = "// Generated from /api/openapi.json by `make format`. Do not edit it.\n\n"


def schemas(folder: Path) -> dict[str, Any]:
    with TestClient(
        make_app(ClubHost(Settings(data=folder), most_streams=0)), base_url="http://127.0.0.1"
    ) as client:
        found: dict[str, Any] = client.get("/api/openapi.json").json()["components"]["schemas"]
    # Cards travel inside a scene's pictures, so no route names them.
    _, cards = msgspec.json.schema_components([InfoCard], ref_template="#/components/schemas/{name}")
    shapes = cards | found
    # The description calls a field with a default optional, but an answer holds it unless it omits defaults.
    for kind in structs(msgspec.Struct):
        shape, config = shapes.get(kind.__name__, {}), kind.__struct_config__
        whole = not (config.omit_defaults or config.forbid_unknown_fields)
        if whole and {*shape.get("properties", ())} == {*kind.__struct_encode_fields__}:
            shape["required"] = [*kind.__struct_encode_fields__]
    return shapes


def structs(base: type[msgspec.Struct]) -> list[type[msgspec.Struct]]:
    return [each for kind in base.__subclasses__() for each in (kind, *structs(kind))]


def generated() -> str:
    with tempfile.TemporaryDirectory() as folder:
        shapes = schemas(Path(folder))
        source = Path(folder, "openapi.json")
        info = {"title": "fogline", "version": "1"}
        source.write_text(json.dumps({"openapi": "3.1.0", "info": info, "components": {"schemas": shapes}}))
        command = [*GENERATOR, "openapi-typescript", str(source), "--default-non-nullable=false"]
        module = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    # Without `export`, the file declares its names for every script of the page.
    body = "\n".join(
        line
        for line in module.replace("export ", "").splitlines()
        if not line.strip().startswith(("/*", "*"))
    )
    names = "".join(f'type {name} = components["schemas"]["{name}"];\n' for name in sorted(shapes))
    return f"{HEADER}{body.strip()}\n\n{names}"


if __name__ == "__main__":
    text = generated()
    if "--check" not in sys.argv:
        TYPES.write_text(text, encoding="utf-8")
    elif text != TYPES.read_text(encoding="utf-8"):
        sys.exit("types.d.ts no longer matches the server's description. Run `make format`.")
