from tests.ui.driver import Driver


def test_an_illegal_move_is_refused_with_its_reason():
    tab = Driver("#/hanoi").press("start").press("select", "A").play("move A C")
    tab.press("select", "A").play("move A C")
    assert "disk 2 is larger than disk 1" in tab.text
    assert "Moves 1 · Least possible 31" in tab.text


def test_a_link_with_too_many_disks_is_explained():
    tab = Driver("#/hanoi?disks=11").press("start")
    assert "from 3 to 10" in tab.text
    assert (tab.is_setting_up, tab.table) == (True, None)
