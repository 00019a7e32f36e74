"""Every way in which the server says no. The codes are stable, so that clients can translate them."""

from typing import Any

from pydantic import BaseModel

REFUSALS = {
    "invalid": (422, "The request is not well formed."),
    "too_large": (413, "The request is over the size limit."),
    "rate_limited": (429, "Too many requests. Wait a little."),
    "not_found": (404, "There is no such thing, or it is not yours."),
    "wrong_method": (405, "This address does not take that method."),
    "origin_not_allowed": (403, "This server does not serve that site."),
    "unavailable": (503, "The server cannot do that just now. Try again."),
    "server_error": (500, "The server has a fault. Trying again will not help."),
    "signed_out": (401, "Sign in first. A token stops working when it expires or is revoked."),
    "wrong_password": (403, "The name or the password is wrong."),
    "bad_name": (422, "A name has 2 to 20 visible characters."),
    "bad_password": (422, "A password has 8 to 128 characters."),
    "name_taken": (409, "Someone has that name already."),
    "no_password": (409, "This account signs in through its provider, and has no password."),
    "wrong_code": (403, "The name or the recovery code is wrong."),
    "too_many_guests": (409, "This server has no room for another guest. Make an account."),
    "account_needed": (403, "A guest cannot do that. Make an account first."),
    "not_guest": (409, "This is an account already."),
    "oidc_off": (404, "This server has no such OpenID Connect provider."),
    "oidc_failed": (403, "The provider did not confirm who you are, or the attempt has expired."),
    "not_enough_coins": (409, "You do not have enough coins."),
    "order_changed": (409, "Those spares and coins are not, or no longer, what the cards cost."),
    "bad_deck": (409, "The deck does not fit its format, or holds cards that you do not own."),
    "too_many_decks": (409, "You have as many decks as an account can keep."),
    "deck_changed": (409, "That deck has been changed or deleted since that revision."),
    "save_changed": (409, "The kept save has been replaced or deleted since that revision."),
    "bad_rules": (422, "Those are not house rules that a duel can be played by."),
    "not_solved": (409, "Those actions do not solve the puzzle."),
    "in_match": (409, "You are in a match already."),
    "no_invite": (404, "That invitation has been used or withdrawn, or has expired."),
    "own_invite": (409, "That is your own invitation."),
    "host_away": (409, "Whoever sent the invitation is not connected just now."),
    "rival_gone": (409, "Your rival has left the table."),
    "match_over": (409, "The match has ended."),
    "match_running": (409, "The match has not ended yet."),
    "old_rules": (409, "That match was played under other rules."),
    "stale": (409, "The match has moved on since that version."),
    "illegal": (409, "The rules do not allow that action now."),
    "board_closed": (409, "That day has not begun anywhere, or is long over."),
    "other_edition": (409, "That game was played under other rules or numbers than this server's."),
    "bad_record": (422, "That is not a record of this day's game, played fairly to a result."),
}


class RefusalError(Exception):
    """Raised before anything is changed, or inside the transaction that it undoes."""

    def __init__(self, code: str, **details: Any) -> None:
        self.code = code
        self.details = details
        self.status, self.message = REFUSALS[code]
        super().__init__(code)  # so that it can be pickled, and raised in a worker

    def __str__(self) -> str:
        return self.message

    def to_json(self) -> dict[str, Any]:
        return {"code": self.code, "message": self.message, "details": self.details}


class Refusal(BaseModel):
    code: str
    message: str
    details: dict[str, Any]


class StartError(Exception):
    """The server cannot start, for a reason that its host can put right."""


def invalid(errors: Any) -> RefusalError:
    """Says what pydantic found, without repeating the input: it may be a password."""
    problems = [f"{'.'.join(map(str, error['loc']))[:80]}: {error['msg'][:200]}" for error in errors[:10]]
    return RefusalError("invalid", problems=[problem.encode(errors="replace").decode() for problem in problems])
