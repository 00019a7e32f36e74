"""All that can be done to an account as a whole."""

import json
from functools import partial

from game.core.checked import Field
from game.screens.mantimon.online.buttons import Buttons, Choice
from game.screens.mantimon.online.forms import Forms
from game.screens.mantimon.online.sign_in import provider_choices
from game.screens.mantimon.online.stall import OnlinePopup, OnlineStall
from game.screens.notice import Confirm
from game.screens.sharing import offer_file


def ask_to_claim(stall: OnlineStall) -> None:
    """A guest becomes an account, with all that it has."""

    def claimed(session: Field) -> None:
        stall.enter(session)
        stall.director.say("online.claimed")

    Forms(stall).claim(claimed)


class AccountMenu(OnlinePopup):
    name = "account"
    first_focus = "close"

    def __init__(self, stall: OnlineStall) -> None:
        super().__init__(stall)
        self._buttons = Buttons(self.sheet["deeds"])
        self.shelves = [self._buttons]

    def refresh(self) -> None:
        stall, words, person, forms = self.stall, self.ui.words, self.stall.account.person, Forms(self.stall)
        standing = words("online.a_guest", server=stall.host_name) if person.is_guest else stall.host_name
        self.sheet["person"].text, self.sheet["address"].text = person.name, standing
        deeds = [Choice("rename", words("online.rename"), partial(forms.rename, self._renamed), icon="icons/pencil")]
        if person.is_guest:
            claim = Choice("claim", words("online.claim"), partial(ask_to_claim, stall), "green", "icons/check")
            deeds = [claim, *provider_choices(self, stall, stall.route()), *deeds]
        if person.has_password:
            change, codes = (
                partial(forms.change_password, self._changed),
                words("online.codes_left", count=person.recovery_codes),
            )
            deeds.append(Choice("change_password", words("online.change_password"), change, icon="stall/lock"))
            deeds.append(Choice("codes", codes, partial(forms.recovery_codes, self._show_codes), icon="online/key"))
        deeds += [
            Choice("export", words("online.export"), self._export, icon="icons/export"),
            Choice("sign_out", words("online.sign_out"), self._sign_out, "gold", "icons/back"),
            Choice("delete", words("online.delete"), partial(forms.delete, self._deleted), "red", "icons/trash"),
        ]
        self._buttons.show(deeds)

    def _renamed(self, account: Field) -> None:
        self.stall.account.read(account)
        self.director.refresh()
        self.director.say("online.renamed", name=self.stall.account.person.name)

    def _changed(self, _: Field) -> None:
        self.director.say("online.password_changed")

    def _show_codes(self, answer: Field) -> None:
        codes = [code.text(40) for code in answer["codes"].items()]
        answer.raise_problems()
        self.stall.account.fetch()
        self.director.open(RecoveryCodes(self.stall, codes))

    def _export(self) -> None:
        def offer(data: Field) -> None:
            text = json.dumps(data.value, indent=1)
            offer_file(self.director, f"pho-logic-account-{self.ui.host.today()}.json", text)

        self.ask(self.stall.connection.call("GET", "me/export"), offer)

    def _sign_out(self) -> None:
        if self.stall.account.person.is_guest:
            self.director.open(Confirm(self.director, "online.leave_guest", self.stall.sign_out))
        else:
            self.stall.sign_out()

    def _deleted(self, _: Field) -> None:
        self.stall.sign_out()
        self.director.say("online.deleted")


class RecoveryCodes(OnlinePopup):
    """The server keeps only their hashes, so this is the one time that they can be seen."""

    name = "codes"
    first_focus = "save_file"

    def __init__(self, stall: OnlineStall, codes: list[str]) -> None:
        super().__init__(stall)
        self.sheet["codes"].text = listed = "\n".join(codes)
        text = f"Pho Logic\n{stall.host_name}\n{stall.account.person.name}\n\n{listed}\n"
        self.sheet.bind(save_file=lambda: offer_file(self.director, "pho-logic-recovery-codes.txt", text))
