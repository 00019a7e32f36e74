"""The page's line, in Python, so that the online screens can be stepped on the desktop host against a real server."""

import contextlib
import itertools

import requests
import socketio

from game.host.line import Push, Reply, Status, Submitted
from tests.server.players import call, hang_up, open_socket
from tests.waiting import eventually

READY = Status("ready")
UNREACHABLE = {"code": "unreachable", "details": {}}


class PythonLine:
    """One device's. It waits for each answer, so that a test need not, and dialling again keeps only the token."""

    keeps_token = True

    def __init__(self, url):
        self.url = url
        self.token = self.socket = self.form = self.problem = None
        self.messages = []
        self.sent = []  # each request's method and path, or its event
        self.forged = {}  # by those, a refusal's code that is answered in the server's place
        self._numbers = itertools.count(1)
        self._is_wanted = False
        self._unanswered = {}

    def dial(self, _address, status=READY):
        self.hang_up()
        self.messages = [status]
        return self

    @property
    def has_token(self):
        return bool(self.token)

    def poll(self):
        if self.socket and not self.socket.connected:
            self.socket = None
            self.messages.append(Status("reconnecting"))
        elif self._is_wanted and not self.socket:
            self._open()
        return [self.messages.pop(0) for _ in self.messages[:]]

    def _is_forged(self, request, number):
        self.sent.append(request)
        if code := self.forged.get(request):
            self.messages.append(Reply(number, False, {"code": code, "details": {}}))
        return bool(code)

    def call(self, method, path, body=None, number=None):
        number = number or next(self._numbers)
        if self._is_forged(f"{method} {path}", number):
            return number
        try:
            answer = call(self.url, method, path, body, self.token)
        except requests.ConnectionError:
            self.messages.append(Reply(number, False, UNREACHABLE))
            return number
        body = answer.json() if answer.content else None
        if isinstance(body, dict) and "token" in body:
            self.token = body.pop("token")
            self._close()
        if answer.status_code == 401 and body["code"] == "signed_out" and self.token:
            self.token = None
            self.hang_up()
            self.messages.append(Status("signed_out"))
        self.messages.append(Reply(number, answer.ok, body))
        return number

    def connect(self):
        self._is_wanted = True
        if not self.socket:
            self._open()

    def _open(self):
        def receive(name, body):
            if name != "connect_error":
                messages.append(Push(name, body))

        messages = self.messages
        with contextlib.suppress(socketio.exceptions.ConnectionError):
            self.socket = open_socket(self.url, {"token": self.token}, receive)
            messages.append(Status("connected"))
            for number in [*self._unanswered]:
                self._send(number, *self._unanswered.pop(number), lasting=True)

    def emit(self, event, payload, lasting):
        if not self._is_forged(event, number := next(self._numbers)):
            self._send(number, event, payload, lasting)
        return number

    def _send(self, number, event, payload, lasting):
        socket, answers = self.socket, []
        if socket:
            with contextlib.suppress(socketio.exceptions.BadNamespaceError):
                socket.emit(event, payload, callback=answers.append)
                eventually(lambda: answers or not socket.connected, pause=0.001)
        if answers or not lasting:
            answer = answers[0] if answers else UNREACHABLE
            self.messages.append(Reply(number, answer.get("ok", False), answer))
        else:
            self._unanswered[number] = event, payload

    def open_form(self, form):
        self.form, self.problem = form, None

    def submit(self, **typed):
        assert typed.keys() == {field.name for field in self.form.fields if not field.value}
        self.messages.append(Submitted(number := next(self._numbers)))
        self.call("POST", self.form.path, typed, number)

    def correct_form(self, problem, field=""):
        self.problem = field, problem

    def close_form(self):
        self.form = None

    def sign_out(self):
        self.hang_up()
        token, self.token, number = self.token, None, next(self._numbers)
        try:
            call(self.url, "POST", "/api/auth/logout", {}, token)
            self.messages.append(Reply(number, True, None))
        except requests.ConnectionError:
            self.messages.append(Reply(number, False, UNREACHABLE))
        return number

    def _close(self):
        if self.socket:
            hang_up(self.socket)
            self.socket = None

    def hang_up(self):
        self._is_wanted, self._unanswered = False, {}
        self._close()
