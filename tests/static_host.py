"""A file host on loopback that compresses text, as most do, and counts what it sends."""

import gzip
import mimetypes
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

SUBPATH = "/club/games/"


class StaticHost(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Files)
        self.folder, self.sent, self.is_up = folder, 0, True
        self.lets_python_through = threading.Event()
        self.lets_python_through.set()
        self.url = f"http://127.0.0.1:{self.server_port}{SUBPATH}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Files(BaseHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server, urlsplit(self.path).path
        file = host.folder / (path.removeprefix(SUBPATH) or "index.html")
        if not host.is_up:
            return None
        if not (path.startswith(SUBPATH) and ".." not in path and file.is_file()):
            return self.send_error(404)
        if file.name == "wasm.bin":
            host.lets_python_through.wait()
        body = file.read_bytes()
        self.send_response(200)
        self.send_header(
            "content-type", "text/javascript" if file.suffix == ".mjs" else mimetypes.guess_type(file)[0]
        )
        self.send_header("cache-control", "no-store")  # so that only the site's own cache can help
        if file.suffix not in (".bin", ".png"):
            body = gzip.compress(body, 6)
            self.send_header("content-encoding", "gzip")
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        host.sent += len(body)
        return self.wfile.write(body)

    def log_message(self, *_):
        pass
