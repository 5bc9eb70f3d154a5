"""The files in deploy/, run for real."""

import re
import shlex
import shutil
import signal
import socket
import ssl
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed

from devtools import programs
from tests.helpers import HBJ, ROOT
from tests.server.live import TIMEOUT, Program
from tests.server.operating import call_down, eventually, get, scrape
from tests.server.process import ServerProcess

NGINX = programs.nginx()
UNIT = ROOT / "deploy" / "hbj@.service"
NEW_CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test "
    "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)


@contextmanager
def nginx(folder, nodes, by_room):
    """deploy/nginx.conf, with other ports and paths."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    site = (ROOT / "deploy" / "nginx.conf").read_text()
    for theirs, ours in {
        ":8021": f":{nodes[0].port}",
        ":8022": f":{nodes[1].port}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/ssl/hbj": folder,
        "/var/log/nginx": folder,
        "# hash": "hash" if by_room else "#",
    }.items():
        assert theirs in site
        site = site.replace(theirs, str(ours))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
    main = f"daemon off; master_process off; pid {folder}/pid; error_log stderr; events {{}}"
    (folder / "nginx.conf").write_text(f"{main} http {{ {scratch}\n{site}\n}}")
    subprocess.run(NEW_CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)
    with subprocess.Popen([NGINX, "-p", folder, "-c", folder / "nginx.conf"]) as process:
        try:
            eventually(lambda: (folder / "pid").exists() or process.poll() is not None)
            tls = ssl.create_default_context(cafile=folder / "fullchain.pem")
            yield SimpleNamespace(url=f"https://127.0.0.1:{port}", programs=[], tls=tls)
        finally:
            process.terminate()


class Player(Program):
    def open_socket(self, room, query=""):
        return super().open_socket(room, query, ssl=self.server.tls, origin=self.server.url)


@pytest.mark.parametrize("by_room", [False, True])
def test_players_behind_nginx_play_on_when_a_node_is_drained(tmp_path, postgres_url, by_room):
    with ExitStack() as stack:
        with ThreadPoolExecutor() as together:
            starting = [together.submit(ServerProcess, "--db", postgres_url) for _ in range(2)]
            nodes = [stack.enter_context(node.result()) for node in starting]
        proxy = stack.enter_context(nginx(tmp_path, nodes, by_room))
        north, south = players = Player(proxy, "North"), Player(proxy, "South")
        made = north.http.post("/rooms", json={"seats": 2, "pace": "instant", "sit": True}).json()
        assert made["url"] == f"{proxy.url}/r/{made['id']}"
        for player in players:
            stack.callback(player.enter(made["id"]).disconnect)
        nodes.sort(key=lambda node: -scrape(node)["hbj_sockets"])
        assert [scrape(node)["hbj_sockets"] for node in nodes] == ([2, 0] if by_room else [1, 1])
        assert get(proxy, "/metrics").status_code == 404

        south.do("sit")
        north.do("start").wait_for(lambda view: view["hand"])
        call_down(north, south)
        nodes[0].process.send_signal(signal.SIGTERM)
        assert nodes[0].process.wait(TIMEOUT) == 0

        codes = []
        for player in players:
            try:
                player.catch_up()
            except ConnectionClosed as closed:
                codes.append(closed.rcvd.code)
                stack.callback(player.enter(made["id"]).disconnect)
        assert codes == [1012] * (1 + by_room)
        assert [get(proxy, "/healthz").status_code for _ in nodes] == [200, 200]
        assert scrape(nodes[1])["hbj_sockets"] == 2
        assert north.view["hand"]["number"] == 2
        call_down(north, south)
        assert not any(seat["sitting_out"] for seat in north.view["seats"])
        hands = south.http.get(f"/rooms/{made['id']}/hands").text
        assert hands.count("finishing_stacks") == 2 and not re.search(r"p\d f\b", hands)
    assert made["id"] not in (tmp_path / "hbj.log").read_text()


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="this computer has no systemd")
def test_systemd_accepts_the_unit(tmp_path):
    unit = tmp_path / UNIT.name
    unit.write_text(UNIT.read_text().replace("/opt/hbj/bin/hbj", shlex.join(HBJ)))
    command = ["systemd-analyze", "verify", "--man=no", unit]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == 0 and "hbj@" not in run.stderr, run.stderr
