"""Signing out, changing the password and deleting the account."""

from game.core.checked import Field
from game.host.line import Blank
from game.screens.mantimon.online.sign_in import form, new_password
from game.screens.mantimon.online.stall import OnlineStall
from game.screens.mantimon.page import Popup


class AccountMenu(Popup):
    name = "account"
    first_focus = "close"
    stall: OnlineStall

    def __init__(self, stall: OnlineStall) -> None:
        super().__init__(stall)
        self.sheet.bind(sign_out=stall.forget_player, change_password=self._change_password, delete=self._delete)
        self.sheet.show("change_password", when=stall.account.has_password)
        self.sheet["address"].text = f"{stall.account.name}\n{stall.address.partition('://')[2]}"

    def _proof(self) -> list[Blank]:
        account, words = self.stall.account, self.ui.words
        name = Blank("name", words("online.name"), "username", value=account.name)
        return [name, Blank("password", words("online.password"), "current-password")] * account.has_password

    def _change_password(self) -> None:
        def changed(_: Field) -> None:
            self.stall.director.say("online.password_changed")

        words = self.ui.words
        asked = form(words, "change_password", "auth/password", *self._proof(), new_password(words, "new_password"))
        self.stall.connection.fill_in(asked, words, changed)

    def _delete(self) -> None:
        def deleted(_: Field) -> None:
            self.stall.forget_player()
            self.stall.director.say("online.deleted")

        words = self.ui.words
        asked = form(words, "delete", "me/delete", *self._proof(), note=words("online.delete_note"), grave=True)
        self.stall.connection.fill_in(asked, words, deleted)
