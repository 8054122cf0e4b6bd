"""Which of this computer's addresses a phone can reach. Nothing is sent to find out."""

import platform
import re
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network
from urllib.parse import urlsplit

import psutil

from sphinx_lessons.errors import InputError

LOOPBACK = "127.0.0.1"

_WIRELESS = re.compile(r"wi-?fi|wlan|wireless|^wl|^en0$", re.I)
_PRIVATE_NAME = re.compile(
    r"^(br-|bridge|virbr|veth|lx[cd]br|cni|u?tun|tap|wg|zt|ppp|ipsec|feth)|docker|podman|wsl|vpn"
    r"|virtual|vbox|vmnet|vmware|default switch|tailscale|nordlynx|zerotier|wireguard|hamachi"
    r"|mullvad|warp|bluetooth",
    re.I,
)
# Windows calls many a virtual adapter "Ethernet 2", so its maker's number must give it away:
# VirtualBox, VMware, Parallels, TAP and Cisco. These are the host's end, never a guest's card.
_PRIVATE_MAKERS = ("0a0027", "005056c0", "001c420000", "00ff", "00059a")
_PRIVATE_RANGES = (IPv4Network("100.64.0.0/10"), IPv4Network("192.168.56.0/24"))


@dataclass(frozen=True)
class _Adapter:
    name: str
    address: IPv4Address
    netmask: str | None
    hardware: str

    @property
    def is_private(self) -> bool:
        """A tunnel, or the way to a virtual machine."""
        return (
            bool(_PRIVATE_NAME.search(self.name) and "external" not in self.name.lower())
            or self.netmask == "255.255.255.255"
            or self.hardware.startswith(_PRIVATE_MAKERS)
            or (not self.is_wireless and any(self.address in each for each in _PRIVATE_RANGES))
        )

    @property
    def is_wireless(self) -> bool:
        return bool(_WIRELESS.search(self.name))

    @property
    def doubts(self) -> tuple[bool, ...]:
        """The gravest first. An address that ends in 1 is of a network that this computer made."""
        return (
            self.address.is_link_local,
            self.is_private,
            self.address.packed[-1] == 1,
            not self.is_wireless,
            self.address.is_global,
        )


def network_addresses() -> dict[str, str]:
    """Each IPv4 address with its adapter's name, the likeliest to reach a phone first."""
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = []
    for name, own in psutil.net_if_addrs().items():
        hardware = "".join(each.address for each in own if each.family == psutil.AF_LINK)
        hardware = re.sub("[:-]", "", hardware.lower())
        found += [
            _Adapter(name, IPv4Address(each.address), each.netmask, hardware)
            for each in own
            if each.family == socket.AF_INET and name in working and name != "lo"
        ]
    found.sort(key=lambda each: each.doubts)
    return {str(each.address): each.name for each in found if not each.address.is_loopback}


def require_a_network() -> None:
    # In WSL's mirrored mode, which has this adapter, Linux has Windows's own addresses.
    if "wsl2" in platform.release().lower() and "loopback0" not in psutil.net_if_addrs():
        raise InputError(
            "Under WSL 2, other devices cannot reach this computer's address. Run the command in "
            "Windows itself, or switch WSL to mirrored networking. If you have forwarded the port "
            "or use a VPN, give the address that reaches it with --address."
        )
    if all(IPv4Address(each).is_link_local for each in network_addresses()):
        raise InputError("This computer is not on a network. Connect it, or leave out --network.")


def read_address(typed: str) -> str:
    """
    >>> read_address(" 100.101.102.103"), read_address("http://Laptop.example/")
    ('100.101.102.103', 'laptop.example')
    """
    text = typed.strip()
    try:
        host = urlsplit(text if "//" in text else f"//{text}").netloc.lower()
        if re.fullmatch(r"[\d.]+", host) and IPv4Address(host).is_unspecified:
            host = ""
    except ValueError:
        host = ""
    if host == "localhost":
        return LOOPBACK
    if re.fullmatch(r"[a-z\d.-]+:\d+", host):
        raise InputError(f'Leave the port out of "{text}", and give it with --port.')
    if not re.fullmatch(r"[a-z\d][a-z\d.-]{0,252}", host):
        raise InputError(f'"{text[:60]}" is not an IPv4 address or the name of a computer.')
    return host
