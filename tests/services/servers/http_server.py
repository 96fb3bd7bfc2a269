"""Three HTTP servers: "plain", "other" and "secure". Each request is added to requests.jsonl.

By default they answer with the request, as JSON. The query can ask for a `status`, a `location`, a `delay` in seconds,
`fail=N` (503 for the first N requests of an idempotency key), `endless`, `loop` or `latin1`.
"""
import json
import ssl
import sys
import threading
import time
from collections import Counter
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

FOLDER = Path(sys.argv[1])
TRIES: Counter[str] = Counter()


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def answer(self) -> None:
        query = dict(parse_qsl(urlsplit(self.path).query, keep_blank_values=True))
        request = json.dumps({
            "method": self.command,
            "path": self.path,
            "headers": {name.lower(): value for name, value in self.headers.items()},
            "body": self.rfile.read(int(self.headers.get("Content-Length", 0))).decode(),
        })
        with (FOLDER / "requests.jsonl").open("a") as log:
            log.write(request + "\n")
        time.sleep(float(query.get("delay", 0)))
        key = self.headers.get("Idempotency-Key", "")
        TRIES[key] += 1
        self.send_response(503 if TRIES[key] <= int(query.get("fail", 0)) else int(query.get("status", 200)))
        if "location" in query or "loop" in query:
            self.send_header("Location", query.get("location", self.path))
        body = "Grüße".encode("latin-1") if "latin1" in query else request.encode()
        self.send_header("Content-Type", "text/plain; charset=ISO-8859-1" if "latin1" in query else "application/json")
        if "endless" not in query:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        with suppress(OSError):
            while "endless" in query:
                self.wfile.write(b"x" * 65536)
            self.wfile.write(b"" if self.command == "HEAD" else body)

    do_GET = do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = answer


def serve(scheme: str) -> str:
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    if scheme == "https":
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(FOLDER / "certificate.pem", FOLDER / "key.pem")
        server.socket = context.wrap_socket(server.socket, server_side=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"{scheme}://127.0.0.1:{server.server_port}"


print(json.dumps({"plain": serve("http"), "other": serve("http"), "secure": serve("https"),
                  "caFile": str(FOLDER / "certificate.pem")}), flush=True)
sys.stdin.read()
