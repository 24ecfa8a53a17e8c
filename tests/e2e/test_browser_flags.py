import re


def test_our_flags_turn_on_nothing_that_playwright_turns_off(browser):
    command = browser.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
    *earlier, ours = (set(names.split(",")) for names in re.findall(r"--disable-features=(\S+)", command))
    assert earlier
    assert set().union(*earlier) - ours == set()
