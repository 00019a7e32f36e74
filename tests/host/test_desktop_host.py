import pygame
import pytest

from game.host import desktop
from game.host.base import Host, Viewport
from game.host.desktop import DesktopHost
from game.host.events import FileChosen, Key, Pointer, Quit, StorageChanged, TextEntered
from game.host.storage import StorageError


@pytest.fixture
def host(tmp_path):
    host = DesktopHost("#stage=2", (400, 300), tmp_path / "data")
    host.downloads = tmp_path / "downloads"
    host.poll()
    return host


def post(kind, **fields):
    pygame.event.post(pygame.event.Event(kind, fields))


def press(key, text="", mod=0):
    post(pygame.KEYDOWN, key=key, unicode=text, mod=mod)


def test_it_has_all_that_a_host_needs(host):
    assert [name for name in vars(Host) if not name.startswith("_") and not hasattr(host, name)] == []
    assert (host.link, host.viewport) == ("stage=2", Viewport(400, 300))


def test_the_viewport_follows_the_window(host):
    pygame.display.set_mode((320, 568))
    host.poll()
    assert (host.viewport, host.painter.size) == (Viewport(320, 568), (320, 568))


def test_the_mouse_is_heard_only_while_its_main_button_is_down(host):
    post(pygame.MOUSEMOTION, pos=(1, 1))
    post(pygame.MOUSEBUTTONDOWN, pos=(2, 2), button=pygame.BUTTON_RIGHT)
    post(pygame.MOUSEBUTTONDOWN, pos=(3, 3), button=pygame.BUTTON_LEFT)
    post(pygame.MOUSEMOTION, pos=(4, 4))
    post(pygame.MOUSEBUTTONUP, pos=(5, 5), button=pygame.BUTTON_LEFT)
    post(pygame.QUIT)
    assert host.poll() == [Pointer("down", 3, 3), Pointer("move", 4, 4), Pointer("up", 5, 5), Quit()]


def test_leaving_the_window_cancels_a_drag_and_coming_back_rereads_the_save(host):
    post(pygame.MOUSEBUTTONDOWN, pos=(3, 3), button=pygame.BUTTON_LEFT)
    post(pygame.WINDOWFOCUSLOST)
    post(pygame.WINDOWFOCUSGAINED)
    assert host.poll() == [Pointer("down", 3, 3), Pointer("cancel", 3, 3), StorageChanged()]


def test_keys_have_the_browsers_names_and_shortcuts_are_left_out(host):
    press(pygame.K_LEFT)
    press(pygame.K_TAB, "\t", pygame.KMOD_LSHIFT)
    press(pygame.K_h, "h")
    press(pygame.K_c, "c", pygame.KMOD_LCTRL)
    press(pygame.K_F5)
    assert host.poll() == [Key("ArrowLeft"), Key("Tab", shift=True), Key("h")]


def test_storage_keeps_any_text_and_replaces_bytes_that_are_not_text(host):
    assert host.storage.read("save") is None
    host.storage.write("save", "Phở\r\n")
    assert host.storage.read("save") == "Phở\r\n"
    host.storage.path("save").write_bytes(b"a\xffb")
    assert host.storage.read("save") == "a\ufffdb"


def test_a_write_that_fails_changes_nothing(host, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    host.storage.write("save", "old")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(StorageError, match="No space left"):
        host.storage.write("save", "new")
    assert {path.name: path.read_text() for path in host.storage.folder.iterdir()} == {"save.json": "old"}


def test_an_offered_file_never_replaces_another(host):
    paths = [host.offer_file("../save.json", text) for text in ("first", "second")]
    assert paths == [str(host.downloads / name) for name in ("save.json", "save (2).json")]
    assert (host.downloads / "save.json").read_text() == "first"


def test_a_dropped_file_is_cut_one_byte_past_the_limit_and_a_folder_is_empty(host, tmp_path):
    (tmp_path / "big.json").write_bytes(b"x" * 99)
    assert host.ask_for_file(4) is False
    post(pygame.DROPFILE, file=str(tmp_path / "big.json"))
    post(pygame.DROPFILE, file=str(tmp_path))
    assert host.poll() == [FileChosen("big.json", b"xxxxx"), FileChosen(tmp_path.name, b"")]


def test_only_web_and_mail_addresses_are_opened(host, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    for url in ("file:///save.json", "HTTPS://example.com", "mailto:a@example.com", "example.com"):
        host.open_url(url)
    assert opened == ["HTTPS://example.com", "mailto:a@example.com"]


def test_the_text_dialog_takes_all_input_until_its_answer_and_leaves_the_picture_alone(host):
    red = host.painter.record(lambda: host.painter.fill("red", pygame.Rect(0, 0, 400, 300)))
    host.ask_text("Name", "Pho", 5, "OK", "Cancel")
    host.present(red)
    assert host.painter.screenshot().get_at((200, 150)) != pygame.Color("red")
    post(pygame.TEXTINPUT, text="\u031b\u0309 bò tái")
    post(pygame.MOUSEBUTTONDOWN, pos=(3, 3), button=pygame.BUTTON_LEFT)
    press(pygame.K_RETURN)
    press(pygame.K_LEFT)
    assert host.poll() == [TextEntered("Phở b"), Key("ArrowLeft")]
    host.present(red)
    assert host.painter.screenshot().get_at((200, 150)) == pygame.Color("red")
    host.ask_text("Name", "Pho", 5, "OK", "Cancel")
    press(pygame.K_ESCAPE)
    assert host.poll() == [TextEntered(None)]


def test_scenery_is_cropped_about_its_centre(host, monkeypatch, tmp_path):
    picture = pygame.Surface((192, 64))
    picture.fill("white", (56, 0, 80, 64))
    (tmp_path / "scenery").mkdir()
    pygame.image.save(picture, tmp_path / "scenery/stripe.jpg")
    monkeypatch.setattr(desktop, "STATIC", tmp_path)
    square = host.picture("scenery/stripe", (20, 20)).surface
    assert square.get_size() == (20, 20)
    assert min(square.get_at((x, 10)).r for x in range(20)) > 240
    assert host.picture("scenery/nowhere", (20, 20)) is None
