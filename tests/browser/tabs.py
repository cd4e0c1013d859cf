"""One small interface to a browser's tab, so that the same tests play in Chromium and in WebKit."""

import time

from serving import wait_until

SCREENS = {"desktop": (1280, 900), "phone": (360, 720), "sideways": (720, 340)}


class ChromiumTab:
    """From a page of Playwright's. A phone's is touched."""

    def __init__(self, page):
        self.page = page
        self.touch = page.evaluate("matchMedia('(pointer: coarse)').matches")
        self.devtools = page.context.new_cdp_session(page)

    def run(self, function, argument=None):
        return self.page.evaluate(function, argument)

    def go(self, address):
        self.page.goto(address)

    def reload(self):
        self.page.reload()

    def another(self, address):
        (page := self.page.context.new_page()).goto(address)
        return ChromiumTab(page)

    def tap(self, point):
        self.page.touchscreen.tap(*point) if self.touch else self.page.mouse.click(*point)

    def key(self, name):
        if len(name) == 1 and not name.isascii():
            self.devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": name})
        else:
            self.page.keyboard.press(name)

    def drag(self, points):
        if self.touch:
            self.fingers([[point] for point in points])
            return
        self.page.mouse.move(*points[0])
        self.page.mouse.down()
        for point in points[1:]:
            self.page.mouse.move(*point)
        self.page.mouse.up()

    def fingers(self, steps):
        for number, points in enumerate(steps):
            touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
            event = {"type": "touchMove" if number else "touchStart", "touchPoints": touches}
            self.devtools.send("Input.dispatchTouchEvent", event)
        time.sleep(0.12)  # or it would be a fling, and the next tap would only stop that
        self.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


class WebKitTab:
    """From Selenium's driver, which has a mouse and a keyboard, and no fingers."""

    touch = False

    def __init__(self, driver):
        self._driver, self._handle = driver, driver.current_window_handle

    @property
    def driver(self):
        if self._driver.current_window_handle != self._handle:
            self._driver.switch_to.window(self._handle)
        return self._driver

    def run(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def go(self, address):
        self.driver.get(address)
        self._wait_for_the_game()

    def reload(self):
        self.driver.refresh()
        self._wait_for_the_game()

    def _wait_for_the_game(self):
        wait_until(lambda: self.run("() => document.querySelector('.game')"))

    def another(self, address):
        self._driver.switch_to.new_window("window")
        (tab := WebKitTab(self._driver)).go(address)
        return tab

    def resize(self, width, height):
        for _ in range(3):
            inner, outer = self.run("() => [innerWidth, innerHeight]"), self.driver.get_window_size()
            if inner != [width, height]:
                self.driver.set_window_size(outer["width"] + width - inner[0], outer["height"] + height - inner[1])
                time.sleep(0.2)

    def tap(self, point):
        self.drag([point])

    def key(self, name):
        from selenium.webdriver import ActionChains, Keys

        names = {"Control": "CONTROL", "Backspace": "BACK_SPACE", "Enter": "RETURN"}
        parts = [part.replace("Arrow", "ARROW_") for part in name.split("+")]
        *held, key = (part if len(part) == 1 else getattr(Keys, names.get(part, part.upper())) for part in parts)
        actions = ActionChains(self.driver, duration=0)
        for modifier in held:
            actions.key_down(modifier)
        actions.send_keys(key)
        for modifier in held:
            actions.key_up(modifier)
        actions.perform()

    def drag(self, points):
        from selenium.webdriver.common.actions.action_builder import ActionBuilder

        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(*map(round, points[0])).pointer_down()
        for point in points[1:]:
            actions.pointer_action.move_to_location(*map(round, point))
        actions.pointer_action.pointer_up()
        actions.perform()
