"""A stand-in for `cloudflared`, which prints what it prints and proxies as it does, on loopback.

The folder $STAND_IN holds `plan`, with a word for how each run goes. A run adds a line to `runs`
there. Its visitors say where on the internet they are with the header X-Test-Address.
"""

import argparse
import contextlib
import json
import os
import signal
import socket
import sys
import threading
from pathlib import Path
from urllib.parse import urlsplit


def log(level, text):
    print(f"2026-01-01T12:00:00Z {level} {text}", file=sys.stderr, flush=True)


def copy(read, target):
    with contextlib.suppress(OSError):
        while data := read(65536):
            target.sendall(data)
        target.shutdown(socket.SHUT_WR)


def proxy(visitor, port, host):
    """One request to a connection, or one WebSocket."""
    with visitor, visitor.makefile("rb") as reader:
        request, *lines = iter(lambda: reader.readline().decode().strip(), "")
        headers = {name.lower(): value for name, value in (x.split(": ", 1) for x in lines)}
        if address := headers.pop("x-test-address", None):
            earlier = headers.get("x-forwarded-for")
            headers["x-forwarded-for"] = f"{earlier},{address}" if earlier else address
            headers |= {"cf-connecting-ip": address, "x-forwarded-proto": "https", "host": host}
        if "upgrade" not in headers:
            headers["connection"] = "close"
        head = [request, *(f"{name}: {value}" for name, value in headers.items()), "", ""]
        log(
            "ERR",
            f'Request failed error="context canceled" dest=https://{host}{request.split()[1]}',
        )
        with socket.create_connection(("127.0.0.1", port)) as origin:
            origin.sendall("\r\n".join(head).encode())
            threading.Thread(target=copy, args=[reader.read1, origin], daemon=True).start()
            copy(origin.recv, visitor)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--no-autoupdate", action="store_true")
    parser.add_argument("--protocol", choices=["auto", "quic", "http2"])
    parser.add_argument("--config", required=True)
    parser.add_argument("--url", required=True)
    options, folder = parser.parse_args(), Path(os.environ["STAND_IN"])
    assert urlsplit(options.url).hostname == "127.0.0.1"
    number = len((folder / "runs").read_text().splitlines())
    plan = [*(folder / "plan").read_text().split()[number:], "works"][0]
    listener, host = socket.create_server(("127.0.0.1", 0)), f"run-{number}.trycloudflare.com"
    expired = 'Register tunnel error from server side error="Unauthorized: Tunnel not found"'
    signal.signal(signal.SIGUSR1, lambda *_: log("ERR", expired))
    signal.signal(signal.SIGINT, lambda *_: os._exit(0))
    with (folder / "runs").open("a") as runs:
        run = {"pid": os.getpid(), "port": listener.getsockname()[1], "url": options.url}
        print(json.dumps(run), file=runs)

    log("ERR", f"Configuration file {options.config} was empty")
    if os.environ.get("TUNNEL_LOGLEVEL") == "fatal":
        signal.pause()
    log("INF", "Requesting new quick Tunnel on trycloudflare.com...")
    if plan == "offline":
        sys.exit(
            'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": '
            "dial tcp: lookup api.trycloudflare.com: no such host"
        )
    title = (
        "Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):"
    )
    for row in (title, f"https://{host}"):
        log("INF", f"|  {row:{len(title)}}  |")
    if plan == "blocked":
        log("ERR", 'Unable to establish connection with Cloudflare edge error="i/o timeout"')
        signal.pause()
    log("INF", "Registered tunnel connection connIndex=0 event=0 location=lax05 protocol=http2")
    while True:
        arguments = [listener.accept()[0], urlsplit(options.url).port, host]
        threading.Thread(target=proxy, args=arguments, daemon=True).start()


if __name__ == "__main__":
    main()
