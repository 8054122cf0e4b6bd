"""The address in the QR code. Adapters are imitated, and the room only ever gets loopback."""

import asyncio
import errno
import platform
import re
import socket
from types import SimpleNamespace

import psutil
import pytest
from tornado import netutil

from sphinx_lessons.cli.main import main
from sphinx_lessons.hosting.room import server
from sphinx_lessons.hosting.room.addresses import network_addresses
from tests.hosting.launch import free_port

WIFI = "192.168.1.23"


@pytest.fixture
def adapters(monkeypatch):
    """Each is an address, and may go on with a netmask, a hardware address, or "down"."""
    cards = {"lo": "127.0.0.1"}

    def described(words):
        address, *more = words.split()
        netmask = next((each for each in more if "." in each), "255.255.255.0")
        return [
            SimpleNamespace(family=socket.AF_INET, address=address, netmask=netmask),
            *(SimpleNamespace(family=psutil.AF_LINK, address=m) for m in more if "-" in m),
        ]

    def states():
        return {name: SimpleNamespace(isup="down" not in words) for name, words in cards.items()}

    monkeypatch.setattr(psutil, "net_if_addrs", lambda: {n: described(w) for n, w in cards.items()})
    monkeypatch.setattr(psutil, "net_if_stats", states)
    monkeypatch.setattr(platform, "release", lambda: "6.8.0")
    return cards


@pytest.fixture
def asked_for(monkeypatch, adapters):
    """The addresses that the room asks to listen on."""
    asked, bind = [], netutil.bind_sockets

    def on_loopback(port, address, *more):
        if address != "0.0.0.0" and address not in (each.split()[0] for each in adapters.values()):
            raise OSError(errno.EADDRNOTAVAIL, "Cannot assign requested address")
        asked.append(address)
        return bind(port if len(asked) == 1 else free_port(), "127.0.0.1", *more)

    monkeypatch.setattr(netutil, "bind_sockets", on_loopback)
    return asked


@pytest.fixture
def host(tmp_path, asked_for, monkeypatch, capsys):
    """Runs the command, stops it at once, and gives all that it said."""

    async def stop(_):
        raise KeyboardInterrupt

    def run(*options):
        status = main(
            ["host", "--no-browser", f"--dir={tmp_path}", f"--port={free_port()}", *options]
        )
        out, error = capsys.readouterr()
        assert status == (2 if error else 0)
        return out + error

    monkeypatch.setattr(asyncio.Event, "wait", stop)
    return run


@pytest.mark.parametrize("real", ["Wi-Fi", "WLAN", "Ethernet", "en0", "wlp3s0", "无线网络连接"])
@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Tailscale", "100.101.102.103"),
        ("tailscale0", "100.101.102.103 255.255.255.255"),
        ("NordLynx", "10.5.0.2"),
        ("Ethernet 2", "192.168.56.1"),
        ("Ethernet 3", "192.168.60.7 0A-00-27-00-00-0C"),
        ("Ethernet 4", "169.254.7.7"),
        ("Ethernet 5", "192.168.1.9 down"),
        ("office", "10.8.0.6 255.255.255.255"),
        ("utun4", "10.8.0.6"),
        ("vEthernet (WSL (Hyper-V firewall))", "172.22.0.1"),
        ("Local Area Connection* 10", "192.168.137.1"),
        ("docker0", "172.17.0.1"),
    ],
)
def test_the_real_network_comes_first(adapters, real, name, words):
    adapters |= {name: words, real: WIFI}
    assert next(iter(network_addresses())) == WIFI


def test_a_dead_adapter_comes_even_after_a_virtual_one(adapters):
    adapters |= {"Wi-Fi": "169.254.7.7", "vEthernet (External)": "10.0.0.9", "wg0": "10.8.0.6"}
    assert list(network_addresses()) == ["10.0.0.9", "10.8.0.6", "169.254.7.7"]


@pytest.mark.parametrize(
    ("options", "listens", "says"),
    [
        ([], ["127.0.0.1"], "this computer alone.*\nPlayers join at http://127.0.0.1:"),
        (["--network"], ["0.0.0.0"], f"local network, over plain HTTP.*\n.* http://{WIFI}:"),
        (["--address=100.101.102.103"], ["100.101.102.103", "127.0.0.1"], "at http://100.101"),
        (["--network", "--address=http://Pub.example/"], ["0.0.0.0"], "at http://pub.example:"),
    ],
)
def test_only_an_option_opens_it_to_others(host, adapters, asked_for, options, listens, says):
    adapters |= {"Tailscale": "100.101.102.103", "Wi-Fi": WIFI}
    printed = host(*options)
    assert asked_for == listens and re.search(says, printed)
    assert re.search(r"http://127.0.0.1:\d+/host\?token=\w{48}", printed)


@pytest.mark.parametrize(
    ("address", "says"),
    [
        ("192.0.2.1", "not one of this computer's addresses"),
        ("192.0.2.1:8800", "--port"),
        *((each, "not an IPv4 address") for each in ("", "0.0.0.0", "1.2.3", "::1", "a b")),
    ],
)
def test_an_address_that_cannot_work_is_refused(host, address, says):
    assert says in host(f"--address={address}")


def test_network_needs_a_network(host, adapters, asked_for):
    adapters["Ethernet"] = "169.254.7.7"
    assert "not on a network" in host("--network") and not asked_for


def test_under_wsl_it_says_why_nobody_could_connect(host, adapters, monkeypatch):
    monkeypatch.setattr(platform, "release", lambda: "5.15.167.4-microsoft-standard-WSL2")
    adapters |= {"lo": "10.255.255.254", "eth0": "172.22.5.9"}
    assert "WSL 2" in host("--network")
    adapters |= {"loopback0": "127.0.0.1", "eth0": WIFI}  # mirrored networking
    assert f"http://{WIFI}:" in host("--network")


def test_the_address_is_looked_up_afresh(tmp_path, adapters, asked_for, monkeypatch):
    monkeypatch.setattr(server, "_ADDRESSES_MS", 5)
    adapters["Wi-Fi"] = WIFI

    async def moving():
        async with server.hosting(tmp_path, network=True, port=free_port()) as (_, invitation):
            assert invitation.host == WIFI
            adapters["Wi-Fi"] = "10.0.0.9"
            while invitation.host != "10.0.0.9":
                await asyncio.sleep(0.005)

    asyncio.run(asyncio.wait_for(moving(), 60))


def test_the_hosts_choice_is_kept_for_as_long_as_it_is_this_computers(party):
    def shown(found):
        party.invitation.found = found
        party.wait(0.5)
        return party.projector.stage["invitation"]["address"], party.host.stage["reach"]

    both = {WIFI: "Wi-Fi", "10.0.0.9": "Ethernet"}
    assert shown(both) == (f"{WIFI}:8800", "network")
    assert party.host.stage["otherAddresses"] == [["10.0.0.9", "Ethernet"]]
    assert party.host.do("use_address", "10.0.0.9").do("use_address", "192.0.2.1").error
    party.crash_and_restart()
    assert shown({WIFI: "Wi-Fi"})[0] == f"{WIFI}:8800"
    assert shown(both)[0] == "10.0.0.9:8800"
    assert shown({})[1] == "offline"
