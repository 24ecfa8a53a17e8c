"""A tab under Selenium, with the waits and checks that the tests share."""

from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from tools.playing import NEXT_CONTROL

NOTE_ERRORS = """window.faults ??= [];
    addEventListener("error", event => faults.push(event.message));
    addEventListener("unhandledrejection", event => faults.push(String(event.reason)));
    console.error = (...words) => faults.push(words.join(" "));"""


class Tab:
    def __init__(self, driver):
        self.driver = driver

    def wait(self, script, *arguments):
        return WebDriverWait(self.driver, 120, 0.05).until(lambda driver: driver.execute_script(script, *arguments))

    def find(self, selector):
        return self.wait("return document.querySelector(arguments[0])", selector)

    def open(self, address):
        self.driver.get("about:blank")
        self.driver.get(address)
        self.ready()

    def reload(self):
        self.assert_no_faults()
        self.driver.refresh()
        self.ready()

    def ready(self):
        self.driver.execute_script(NOTE_ERRORS)
        assert self.find("html[data-ready], .loader.failed").tag_name == "html", self.find("body").text

    def assert_no_faults(self):
        assert self.driver.execute_script("return faults") == []
        assert not self.driver.find_elements(By.CSS_SELECTOR, "[data-crash]")

    def saves(self):
        return self.driver.execute_script("return Object.entries(localStorage).filter(([key]) => /game\\//.test(key))")

    def play_on(self, presses=2000):
        for step in range(presses):
            control = self.wait(f"return ({NEXT_CONTROL})(arguments[0])", step)
            if control.tag_name == "body":
                return
            self.wait("return document.getAnimations().every(each => each.id !== 'flight')")
            corner = (10 - control.size["width"] // 2, 14 - control.size["height"] // 2)
            ActionChains(self.driver, 0).move_to_element_with_offset(control, *corner).click().perform()
