"""How one server is set up."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit


@dataclass(frozen=True)
class Settings:
    data: Path
    loopback: bool = True
    public_url: str | None = None  # where friends reach this server: a proxy, or its address on the network
    bots: Mapping[str, str] = field(default_factory=dict)
    push_services: tuple[str, ...] = ()  # origins, besides the browsers' own

    @property
    def public_host(self) -> str | None:
        return urlsplit(self.public_url).netloc.lower() if self.public_url else None
