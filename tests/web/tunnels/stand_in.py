"""Behaves as cloudflared and tailscale are described to. Files beside it say how it is doing."""

import json
import os
import sys
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

folder, *arguments = sys.argv[1:]
here = Path(folder)
with (here / "starts").open("a", encoding="utf-8") as starts:
    print(json.dumps({"pid": os.getpid(), "arguments": arguments}), file=starts)
if (here / "refusal").exists():
    sys.exit((here / "refusal").read_text(encoding="utf-8"))
if arguments[0] == "funnel":
    link = (here / "link").read_text(encoding="utf-8")
    print(f"Available on the internet:\n\n{link}/\n|-- proxy http://127.0.0.1:{arguments[1]}")
    print("\nPress Ctrl+C to exit.", flush=True)
    time.sleep(600)

name = f"run-{len((here / 'starts').read_bytes().splitlines())}.trycloudflare.test"


class Metrics(BaseHTTPRequestHandler):
    def do_GET(self):
        works = (here / "ready").exists() and "--protocol http2" in " ".join(arguments)
        self.send_response(503 if self.path == "/ready" and not works else 200)
        self.end_headers()
        self.wfile.write(json.dumps({"hostname": name}).encode())

    def log_message(self, *_):
        pass


print(f"|  https://{name}  |", file=sys.stderr, flush=True)
host, port = arguments[arguments.index("--metrics") + 1].split(":")
HTTPServer((host, int(port)), Metrics).serve_forever()
