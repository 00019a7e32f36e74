from game.host.events import Key, Pointer


def touch(session, kind, *points):
    fingers = [{"id": finger, "x": x, "y": y} for finger, x, y in points]
    session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})


def rounded(events):
    return [Pointer(event.phase, round(event.x), round(event.y)) for event in events]


def test_a_tap_is_one_press_and_one_release_in_canvas_pixels(probe):
    probe.tap_at((30, 50))
    assert rounded(probe.events()) == [Pointer("down", 60, 100), Pointer("up", 60, 100)]


def test_the_mouse_is_heard_only_while_its_main_button_is_down_and_then_even_off_the_page(probe):
    mouse = probe.page.mouse
    mouse.move(10, 10)
    mouse.click(20, 20, button="right")
    mouse.down()
    mouse.move(-15, 40)
    mouse.up()
    mouse.move(50, 50)
    assert rounded(probe.events()) == [Pointer("down", 40, 40), Pointer("move", -30, 80), Pointer("up", -30, 80)]


def test_a_second_finger_is_ignored_and_a_touch_that_the_system_takes_is_cancelled(probe):
    session = probe.page.context.new_cdp_session(probe.page)
    touch(session, "touchStart", (0, 100, 100))
    touch(session, "touchStart", (0, 100, 100), (1, 200, 200))
    touch(session, "touchMove", (0, 100, 100), (1, 300, 400))
    touch(session, "touchCancel")
    events = [event for event in probe.events() if event.phase != "move" or event.x > 201]
    assert rounded(events) == [Pointer("down", 200, 200), Pointer("cancel", 200, 200)]
    assert probe.page.evaluate("[visualViewport.scale, scrollY]") == [1, 0]


def test_a_long_press_opens_no_menu(probe):
    allowed = "canvas.dispatchEvent(new MouseEvent('contextmenu', {bubbles: true, cancelable: true}))"
    assert probe.page.evaluate(allowed) is False


def test_plain_keys_reach_the_game_and_the_browser_keeps_its_own(probe):
    probe.page.evaluate("window.keys = []; addEventListener('keydown', (event) => keys.push(event), true)")
    for key in ("ArrowLeft", "Shift+H", "Enter", "Space", "Escape", "Control+c", "F7", "Tab"):
        probe.page.keyboard.press(key)
    assert probe.events() == [Key("ArrowLeft"), Key("H", shift=True), Key("Enter"), Key(" "), Key("Escape")]
    untouched = probe.page.evaluate("keys.filter((event) => !event.defaultPrevented).map((event) => event.key)")
    assert untouched == ["Shift", "Control", "c", "F7", "Tab"]


def test_a_held_arrow_repeats_and_a_held_enter_does_not(probe):
    for key in ("ArrowUp", "Enter"):
        probe.page.keyboard.down(key)
        probe.page.keyboard.down(key)
        probe.page.keyboard.up(key)
    assert probe.events() == [Key("ArrowUp"), Key("ArrowUp"), Key("Enter")]


def test_sdl_hears_no_input(probe):
    probe.run("heard_by_sdl = []; clear = pygame.event.clear")
    probe.run(
        "pygame.event.clear = lambda: heard_by_sdl.extend(pygame.event.event_name(e.type) for e in pygame.event.get())"
    )
    probe.drag((10, 10), (90, 90))
    probe.page.mouse.click(40, 40)
    probe.page.keyboard.press("a")
    probe.events()
    assert probe.run("pygame.event.clear = clear; heard_by_sdl") == []


def test_the_snapshot_is_busy_until_the_game_has_heard_of_input(probe):
    busy = """() => {
        const before = phoLogic.snapshot().busy;
        document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "x", bubbles: true}));
        return [before, phoLogic.snapshot().busy];
    }"""
    assert probe.page.evaluate(busy) == [False, True]
    assert probe.events() == [Key("x")]
