"""A push service on loopback, and a device that can read what is sent to it."""

import base64
import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


class MockPush(ThreadingHTTPServer):
    def __init__(self):
        self.notices, self.paths, self.status = [], [], 201
        self.is_answering = threading.Event()
        self.is_answering.set()
        self.key, self.secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        super().__init__(("127.0.0.1", 0), Receiver)
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def subscription(self, path="/device"):
        public = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": public, "auth": self.secret}
        keys = {name: base64.urlsafe_b64encode(key).decode().rstrip("=") for name, key in keys.items()}
        return {"endpoint": self.url + path, "keys": keys}

    def texts(self, match):
        return [notice["text"] for notice in self.notices if notice["match"] == match]

    def __exit__(self, *_):
        self.is_answering.set()
        self.shutdown()
        self.server_close()


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        service, body = self.server, self.rfile.read(int(self.headers["content-length"]))
        assert self.headers["authorization"].startswith("vapid ")
        status = service.status
        service.paths.append(self.path)
        service.notices.append(
            json.loads(http_ece.decrypt(body, private_key=service.key, auth_secret=service.secret))
        )
        service.is_answering.wait()
        self.send_response(status)
        self.send_header("location", f"{service.url}/elsewhere")
        self.end_headers()

    def log_message(self, *_):
        pass
