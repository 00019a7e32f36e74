"""A proxy on loopback, between a page and a test's own server, that cuts the line on demand."""

import contextlib
import socket
import socketserver
import threading


class Proxy(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, server_port):
        super().__init__(("127.0.0.1", 0), _Link)
        self.server_port = server_port
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.is_cut = False
        self.last_request = None
        self.pages = set()  # the pages' ends of the open links
        self.silenced = set()
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_):
        self.cut()
        self.shutdown()
        self.server_close()

    def cut(self):
        self.is_cut = True
        for page in self.pages.copy():
            _close(page)

    def silence(self):
        """The open links carry nothing more, and neither end is told."""
        self.silenced |= self.pages

    def cut_after(self, request):
        """The next request that begins with these bytes reaches the server, and its answer is lost with the line."""
        self.last_request = request

    def mend(self):
        self.is_cut = False


class _Link(socketserver.BaseRequestHandler):
    is_doomed = False

    def handle(self):
        proxy, page = self.server, self.request
        proxy.pages.add(page)
        with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", proxy.server_port)) as server:
            for end in (page, server):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if not proxy.is_cut:
                threading.Thread(target=self._carry, args=[server, page], daemon=True).start()
                self._carry(page, server)
        proxy.pages.discard(page)

    def _carry(self, source, sink):
        proxy = self.server
        with contextlib.suppress(OSError):
            while data := source.recv(1 << 16):
                if source is not self.request and self.is_doomed:
                    proxy.cut()
                    break
                if source is self.request and proxy.last_request and data.startswith(proxy.last_request):
                    proxy.last_request, self.is_doomed = None, True
                if self.request not in proxy.silenced:
                    sink.sendall(data)
        _close(sink)


def _close(end):
    with contextlib.suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
