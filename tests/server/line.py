"""The page's line, in Python, so that the online screens can be stepped on the desktop host against a real server."""

import itertools

from game.host.line import Push, Reply, Status, Submitted
from tests.server.players import call, hang_up, open_socket
from tests.waiting import PATIENCE_SECONDS


class PythonLine:
    def __init__(self, url):
        self.url = url
        self.token = self.socket = self.form = self.problem = None
        self._messages = []
        self._numbers = itertools.count(1)

    @property
    def has_token(self):
        return bool(self.token)

    def poll(self):
        return [self._messages.pop(0) for _ in self._messages[:]]

    def call(self, method, path, body=None, number=None):
        number, answer = number or next(self._numbers), call(self.url, method, path, body, self.token)
        body = answer.json() if answer.content else None
        if isinstance(body, dict):
            self.token = body.pop("token", self.token)
        self._messages.append(Reply(number, answer.ok, body))
        return number

    def connect(self):
        self.socket = open_socket(self.url, {"token": self.token}, lambda *push: self._messages.append(Push(*push)))
        self._messages.append(Status("connected"))

    def emit(self, event, payload):
        number, answer = next(self._numbers), self.socket.call(event, payload, timeout=PATIENCE_SECONDS)
        self._messages.append(Reply(number, answer["ok"], answer))
        return number

    def open_form(self, form):
        self.form, self.problem = form, None

    def submit(self, **typed):
        self._messages.append(Submitted(number := next(self._numbers)))
        self.call("POST", self.form.path, typed, number)

    def correct_form(self, problem, field=""):
        self.problem = field, problem

    def close_form(self):
        self.form = None

    def sign_out(self):
        self.token = None
        self.hang_up()

    def hang_up(self):
        if self.socket:
            hang_up(self.socket)
            self.socket = None
