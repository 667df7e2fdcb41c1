"""A loopback web server, standing in for the dataset host and the model hub."""

import socket
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace


@contextmanager
def serve(folder):
    """Serves ``folder`` and lists the paths asked for. While ``broken`` is set, it hangs up on everyone."""
    folder.mkdir()
    state = SimpleNamespace(folder=folder, requests=[], broken=False)

    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *args):
            super().__init__(*args, directory=folder)

        def send_head(self):
            state.requests.append(self.path)
            return self.connection.shutdown(socket.SHUT_RDWR) if state.broken else super().send_head()

        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        state.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield state
        finally:
            server.shutdown()
