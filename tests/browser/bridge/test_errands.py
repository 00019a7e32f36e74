"""Files, the clipboard, other pages and the text dialog, each asked for a frame after a tap."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from game.host.events import Copied, FileChosen, Pointer, TextEntered

ASK = "host.ask_text('Tên của bạn <i>', 'Lan', 6, 'Xong', 'Hủy')"


def answers(probe):
    return [event for event in probe.events(at_least=3) if not isinstance(event, Pointer)]


def test_an_offered_file_is_downloaded_as_utf_8(probe):
    with probe.page.expect_download() as download:
        probe.after_next_tap("host.offer_file('save.json', '{\"dish\": \"Phở\"}')")
    assert download.value.suggested_filename == "save.json"
    assert download.value.path().read_bytes() == '{"dish": "Phở"}'.encode()


@pytest.mark.parametrize(("data", "read"), [(b"\xff\0a", b"\xff\0a"), (b"", b""), (b"x" * 5000, b"x" * 11)], ids=len)
def test_a_chosen_file_arrives_byte_for_byte_up_to_one_past_the_limit(probe, data, read):
    with probe.page.expect_file_chooser() as chooser:
        probe.after_next_tap("host.ask_for_file(10)")
    chooser.value.set_files({"name": "phở.json", "mimeType": "application/json", "buffer": data})
    assert answers(probe) == [FileChosen("phở.json", read)]


@pytest.mark.parametrize("refused", [False, True])
def test_text_is_copied_even_where_the_clipboard_api_is_refused(probe, refused):
    probe.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    if refused:
        probe.page.evaluate("navigator.clipboard.writeText = () => Promise.reject(new Error('refused')); null")
    probe.after_next_tap(f"host.copy_text('Phở {refused}')")
    assert answers(probe) == [Copied(ok=True)]
    assert (
        probe.page.evaluate("delete navigator.clipboard.writeText; navigator.clipboard.readText()") == f"Phở {refused}"
    )


def test_only_web_and_mail_addresses_open_and_they_get_no_hold_on_the_game(probe, probe_url):
    addresses = ["javascript:void(window.ran=1)", "other.html", probe_url + "other.html"]
    with probe.page.context.expect_page() as opened:
        probe.after_next_tap(f"[host.open_url(url) for url in {addresses}]")
    with opened.value as page:
        page.wait_for_url(addresses[-1])
        assert page.evaluate("window.opener") is None
        assert len(probe.page.context.pages) == 2
    assert probe.page.evaluate("window.ran") is None


def test_typed_text_comes_back_composed_and_cut_and_none_of_its_keys_reach_the_game(probe):
    probe.after_next_tap(ASK)
    assert probe.page.get_by_role("textbox", name="Tên của bạn <i>").input_value() == "Lan"
    results = Axe().run(probe.page)
    assert results.violations_count == 0, results.generate_report()
    probe.page.keyboard.type("Pho\u031b\u0309 bo\u0300 tai")
    probe.page.keyboard.press("Enter")
    assert answers(probe) == [TextEntered("Phở bò")]
    assert probe.page.evaluate("[...document.fonts].at(-1).status") == "loaded"


@pytest.mark.parametrize(("how", "text"), [("Xong", "Lan"), ("Hủy", None), ("Escape", None)])
def test_the_dialog_answers_once(probe, how, text):
    probe.after_next_tap(ASK)
    probe.page.get_by_role("dialog").wait_for()
    if how == "Escape":
        probe.page.keyboard.press(how)
    else:
        probe.page.get_by_role("button", name=how).tap()
    assert answers(probe) == [TextEntered(text)]
    assert probe.page.locator("dialog").count() == 0
