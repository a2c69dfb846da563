from msgspec.structs import replace

from resistance.game import Rules
from resistance.report import analysis_html, hints_html, standalone_page
from resistance.wording import words_for
from tests.deduction.games import random_game
from tests.support.phones import SMALL, Phone

NAMES = ("W" * 20, *(f"Přemysl Žluťoučký {number}." for number in range(9)))


def test_ten_long_names_in_czech_fit_a_small_phone_and_pass_axe(browser):
    words = words_for("cs")
    game = random_game(3, 10, Rules("published", special_roles=("bodyguard", "blind_spy")))[-1]
    fragments = analysis_html(replace(game.record(), players=NAMES), words)
    fragments += hints_html(replace(game.board, players=NAMES), words, [0, 1, 2])
    phone = Phone(browser, "", size=SMALL)
    phone.page.set_content(standalone_page([("Rozbor", "", fragments)], words))
    phone("summary").click()
    phone.check_fit()
    phone.check_access()
    plots = phone(".an-plot[role=img]").all()
    assert [plot.bounding_box()["width"] > 250 for plot in plots] == [True] * 10
    assert phone.problems == []
    phone.context.close()
