"""A local OpenID Connect provider that signs in whoever is named in its form. It checks the secret and PKCE."""

import base64
import hashlib
import json
import secrets
import time
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qsl, urlencode, urlsplit

from joserfc import jwt
from joserfc.jwk import ECKey

CLIENT, SECRET = "pho", "secret"
KEY, UNPUBLISHED_KEY = (ECKey.generate_key("P-256", {"kid": "only"}) for _ in range(2))
FORM = '<form method="post"><input name="sub" aria-label="Who"><button>Allow</button></form>'
GRANTS = {}


class Provider(BaseHTTPRequestHandler):
    """A form with `fault` gets an ID token with that claim wrong, or with a wrong signature.

    Its `claim` holds the name. Under /discord, "profile" is refused, and the name is told only when it is asked for.
    """

    @property
    def issuer(self):
        return f"http://127.0.0.1:{self.server.server_port}{'/discord' * self.is_discord}"

    @property
    def is_discord(self):
        return self.path.startswith("/discord")

    def do_GET(self):
        path = urlsplit(self.path).path.removeprefix("/discord")
        if path == "/authorize":
            self.reply(200, FORM, "text/html")
        elif path == "/userinfo":
            self.reply(200, json.dumps({"sub": self.headers["Authorization"].split()[1], "nickname": "Cá Chép"}))
        elif path == "/keys":
            self.reply(200, json.dumps({"keys": [KEY.as_dict(private=False)]}))
        else:
            places = {"authorization_endpoint": "authorize", "token_endpoint": "token", "jwks_uri": "keys"}
            about = {name: f"{self.issuer}/{place}" for name, place in places.items()}
            about["userinfo_endpoint"] = f"{self.issuer}/userinfo" if self.is_discord else None
            about["scopes_supported"] = ["openid", "identify" if self.is_discord else "profile"]
            self.reply(
                200, json.dumps(about | {"issuer": self.issuer, "id_token_signing_alg_values_supported": ["ES256"]})
            )

    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        if self.path.endswith("/token"):
            self.give_token(GRANTS.pop(form["code"]), form["code_verifier"])
            return
        asked, code = dict(parse_qsl(urlsplit(self.path).query)), secrets.token_hex()
        GRANTS[code] = asked | form
        self.reply(303, "", Location=f"{asked['redirect_uri']}?{urlencode({'code': code, 'state': asked['state']})}")

    def give_token(self, grant, verifier):
        challenge = base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest()).rstrip(b"=").decode()
        assert challenge == grant["code_challenge"]
        assert base64.b64decode(self.headers["Authorization"].split()[1]).decode() == f"{CLIENT}:{SECRET}"
        claims = {"iss": self.issuer, "aud": CLIENT, "sub": grant["sub"]}
        assert grant["scope"] == ("openid identify" if self.is_discord else "openid profile")
        if not self.is_discord:
            claims[grant.get("claim", "preferred_username")] = grant.get("name", "Lan")
        claims |= {"nonce": grant["nonce"], "iat": int(time.time()), "exp": int(time.time()) + 60}
        if (fault := grant.get("fault")) in claims:
            claims[fault] = 1 if fault == "exp" else "another"
        token = jwt.encode({"alg": "ES256", "kid": "only"}, claims, UNPUBLISHED_KEY if fault == "signature" else KEY)
        self.reply(200, json.dumps({"access_token": grant["sub"], "token_type": "Bearer", "id_token": token}))

    def reply(self, status, text, kind="application/json", **headers):
        self.send_response(status)
        for name, value in {"Content-Type": kind, "Content-Length": len(text), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass
