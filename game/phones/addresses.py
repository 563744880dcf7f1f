"""Where phones can reach this computer. Finding out sends nothing."""

import ipaddress
import re
import socket
from typing import Self

from msgspec import Struct

from game.errors import InputError

USUAL_PORT = 8765
_MOST_PORT = 65535
# Home routers hand out the first. The last is mostly taken by virtual machines and containers.
_HOME_NETWORKS = tuple(map(ipaddress.ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


class Address(Struct, frozen=True):
    host: str
    port: int = USUAL_PORT  # 0 asks for any free one

    def __post_init__(self) -> None:
        try:
            host = ipaddress.ip_address(self.host)
        except ValueError:
            raise InputError(f"{self.host[:40]!r} is not a numeric address, such as 127.0.0.1.") from None
        if (getattr(host, "ipv4_mapped", None) or host).is_unspecified:
            raise InputError(f"{self.host} means every network. Give one address of this computer.")
        if not 0 <= self.port <= _MOST_PORT:
            raise InputError(f"A port is from 0 to {_MOST_PORT}, not {self.port}.")

    @classmethod
    def parse(cls, typed: str) -> Self:
        match = re.fullmatch(r"(?:http://)?\[?(.+?)\]?:([0-9]{1,9})/?", typed.strip().lower())
        if not match:
            raise InputError(f"{typed[:40]!r} is not an address and a port, such as 127.0.0.1:{USUAL_PORT}.")
        return cls("127.0.0.1" if match[1] == "localhost" else match[1], int(match[2]))

    @property
    def family(self) -> socket.AddressFamily:
        return socket.AF_INET6 if ":" in self.host else socket.AF_INET

    def __str__(self) -> str:
        """As a browser writes it in `Host`."""
        host = ipaddress.ip_address(self.host).compressed
        return f"{f'[{host}]' if ':' in host else host}:{self.port}".removesuffix(":80")


def private_hosts() -> list[str]:
    """This computer's addresses on private networks, the likeliest to be the home's first."""
    import ifaddr

    hosts = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)]
    return [host for network in _HOME_NETWORKS for host in hosts if ipaddress.ip_address(host) in network]
