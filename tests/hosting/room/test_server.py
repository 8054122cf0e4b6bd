"""The room's port, on loopback."""

import asyncio
import gzip
import re
import socket

import pytest
from tornado.httpclient import AsyncHTTPClient, HTTPClientError, HTTPRequest
from tornado.websocket import websocket_connect

from sphinx_lessons.errors import InputError
from sphinx_lessons.hosting.room.server import hosting
from tests.hosting.launch import free_port
from tests.rooms import Viewer


def with_room(folder, visit):
    async def visiting():
        async with hosting(folder, port=free_port()) as (room, invitation):

            def get(path, **options):
                address = f"http://{invitation.address}{path}"
                return AsyncHTTPClient().fetch(address, raise_error=False, **options)

            def connect(path, **headers):
                address = f"ws://{invitation.address}/socket{path}"
                return websocket_connect(HTTPRequest(address, headers=headers))

            await visit(room, get, connect)

    asyncio.run(visiting())


def test_the_hosts_pages_and_sockets_need_the_token(tmp_path):
    async def visit(room, get, connect):
        for page in ("/host", "/projector"):
            for query in ("", "?token=", "?token=%C3%A9", f"?token={room.code}"):
                assert (await get(page + query)).code == 403
                with pytest.raises(HTTPClientError, match="403"):
                    await connect(page + query)
        cookie = (await get(f"/host?token={room.token}")).headers["Set-Cookie"]
        assert "HttpOnly" in cookie and "SameSite=Strict" in cookie
        cookie = cookie.partition(";")[0]
        assert (await get("/projector", headers={"Cookie": cookie})).code == 200
        assert room.code[:3] in await (await connect("/host", Cookie=cookie)).read_message()
        with pytest.raises(HTTPClientError, match="403"):
            await connect("/host", Cookie=cookie, Origin="http://127.0.0.1:1")

    with_room(tmp_path, visit)


def test_the_port_serves_the_games_and_nothing_else(tmp_path):
    async def visit(room, get, connect):
        paths = ["/lab", "/api/kernels", "/rooms/room.sqlite", "/../pyproject.toml", "/static/x"]
        for path in (*paths, "/sphinx-table.js", "/%2e%2e/guest-page.js", "/favicon.ico"):
            assert (await get(f"{path}?token={room.token}")).code == 404
        assert (await get("/", method="POST", body="")).code == 405

    with_room(tmp_path, visit)


def test_a_players_page_is_small_and_gives_nothing_away(tmp_path):
    async def visit(room, get, connect):
        options = {"decompress_response": False, "headers": {"Accept-Encoding": "gzip"}}
        page = await get("/", **options)
        text = gzip.decompress(page.body).decode()
        parts = [await get(path, **options) for path in re.findall(r'(?:src|href)="(/.*?)"', text)]
        assert [part.code for part in parts] == [200, 200]
        assert sum(len(each.body) for each in (page, *parts)) < 300_000
        assert "script-src 'self'" in page.headers["Content-Security-Policy"]
        door = await (await connect("/")).read_message()
        assert room.code not in text and f'"{room.code}' not in door

    with_room(tmp_path, visit)


def test_a_huge_message_or_a_flood_ends_only_that_connection(tmp_path):
    async def visit(room, get, connect):
        for messages, code in ((["x" * 70_000], 1009), (["x"] * 400, 4000)):
            line, viewer = await connect("/"), Viewer()
            viewer.hear(await line.read_message())
            line.write_message(viewer.click("join", room.code, str(code)))
            viewer.hear(await line.read_message())
            for message in messages:
                line.write_message(message)
            while await line.read_message():
                pass
            assert line.close_code == code
        assert [guest.name for guest in room.guests.values()] == ["1009", "4000"]

    with_room(tmp_path, visit)


def test_a_restart_takes_the_same_port_and_a_busy_one_is_named(tmp_path):
    async def port_given(asked):
        async with hosting(tmp_path, port=asked) as (room, _):
            return room.port

    port = free_port()
    assert asyncio.run(port_given(port)) == asyncio.run(port_given(None)) == port
    with socket.create_server(("127.0.0.1", port)), pytest.raises(InputError, match=f"Port {port}"):
        asyncio.run(port_given(port))
