from tests.ui.driver import Driver


def hall():
    return Driver("#/bingo/hall?players=A,B,C&dollars=50,2.50,50&seed=s").press("start")


def test_a_round_shows_the_money_the_cards_and_the_check():
    tab = hall().play("buy 1").play("buy 4")
    assert "B can afford only 2 cards" in tab.text
    tab.play("sit out").play("draw")
    assert "House$51.50Pot$1.50Balls1" in tab.text
    assert len(tab.find("tag", "table")) == 3
    assert tab.find("data-call", str(tab.table.view(None).balls[0]))

    marked, unmarked = tab.play("draw until bingo").html.split("<table")[1:3]
    assert marked.count("winning") >= 5
    assert "marked" not in unmarked.partition("</table>")[0]
    assert "takes $1.50" in tab.play("pay").text


def test_everyone_can_buy_the_same_again():
    tab = hall().play("buy 3").play("buy 1").play("sit out").play("draw until bingo").play("pay").press("repeat")
    assert [len(player.cards) for player in tab.table.view(None).players] == [3, 1, 0]


def test_ending_the_evening_asks_first_and_gives_the_standings():
    tab = hall().play("buy 4").play("sit out").play("sit out").play("draw until bingo").play("pay").press("end")
    assert not tab.find("data-outcome")
    assert "C$0.00$50.00A−$2.00$48.00B$0.00$2.50" in tab.press("confirm").text
    assert "C ends the evening with the most" in tab.text


def test_a_link_with_a_thousand_dollars_gives_everyone_a_thousand():
    table = Driver("#/bingo/hall?players=A,B&dollars=1,000").press("start").table
    assert [player.cents for player in table.view(None).players] == [100_000, 100_000]
