import pytest

from tests.support import quick
from tests.support.oh_hell import seats, started


@pytest.fixture
def phone():
    """Hand 1 of 10, 11, 12, 11, 10, 9 is complete: Ann 14, Bo 13, Cyd 2, Dov 1."""
    phone = started(hands="10..12..9")
    phone.tap(4, 3, 0, 0, 4, 3, 2)
    return phone


def arrive(phone, name):
    phone.tap("Menu", "Players", "Add player")
    phone.fill("Name", name)


@pytest.mark.parametrize(("start", "total"), [("Zero", 0), ("Lowest: 1", 1), ("Average: 8", 8)])
def test_a_late_arrival_chooses_a_seat_and_a_starting_score(phone, start, total):
    arrive(phone, "Eli")
    phone.fill("Seat", "After Ann, before Bo")
    phone.fill(start)
    phone.tap("Add to the game", "Next hand")
    assert phone.pad == "Bid for Eli"
    assert seats(phone)[1] == f"Eli Starts – total {total}"


def test_a_starting_score_can_be_typed_and_a_taken_name_is_refused(phone):
    arrive(phone, "ann")
    phone.fill("Other")
    phone.fill("Points", "-5")
    phone.tap("Add to the game")
    assert "Ann is already playing." in phone.text
    phone.fill("Name", "Eli")
    phone.tap("Add to the game")
    assert phone.standings[-1] == ("Eli", "−5")


def test_the_new_sequence_is_shown_before_an_arrival_changes_it(phone):
    arrive(phone, "Eli")
    assert "become 2 hands (cards: 10 → 9) in place of 5 hands (cards: 11 → 12 → 9)." in phone.text
    assert phone.game.coming == (11, 12, 11, 10, 9)


@pytest.mark.parametrize("names", [("Ann", "Bo"), ("Ann", "Bo", "Cyd")])
def test_a_leaver_is_promised_a_place_only_if_they_are_on_the_sheet(names):
    for phone in (started(*names), quick.start(*names)):
        phone.tap("Menu", "Players", "Ann")
        assert "Leave the game" in phone.text
        assert "stays in the standings" not in phone.text


def test_a_leaver_with_a_score_is_promised_their_place(phone):
    phone.tap("Menu", "Players", "Ann")
    assert "Their total stays in the standings" in phone.text


def test_the_deal_passes_over_someone_who_left_and_they_can_come_back(phone):
    phone.tap("Menu", "Players", "Ann", "Leave the game")
    assert "Next: Bo deals" in phone.text
    phone.tap("Menu", "Players", "Ann", "Come back", "Add to the game")
    assert phone.standings[0] == ("Ann", "14")
    assert len(phone.game.at_table) == 4


def test_someone_sits_out_one_hand(phone):
    phone.tap("Menu", "Players", "Bo", "Sit out the next hand", "Next hand")
    assert (phone.pad, seats(phone)[1]) == ("Bid for Cyd", "Bo Sits out total 13")
    phone.tap(0, 0, 0, 11, "Next hand")
    assert phone.game.hand.seats == (1, 2, 3, 4)


def test_skipping_resizing_repeating_and_typing_coming_hands(phone):
    phone.tap("Menu", "Coming hands", "Skip hand 3", "Fewer cards in hand 2", "Play hand 5 twice")
    assert phone.game.coming == (10, 11, 10, 9, 9)
    phone.fill("Type them instead", "13")
    phone.tap("Apply")
    assert "13 cards each for 4 players" in phone.text
    phone.fill("Type them instead", "3..1")
    phone.tap("Apply", "Add a hand")
    assert phone.game.coming == (3, 2, 1, 1)
    assert phone.fields["hands"] == "3 → 1, 1"


def test_heading_down_comes_down_from_the_open_hand():
    phone = started()
    phone.tap(0, 0, 0, 0, 1, "Next hand", "Menu", "Start heading down")
    assert (phone.heading, phone.game.coming) == ("Hand 2 of 3", (1,))


def test_a_penalty_with_a_note_is_on_the_sheet_and_can_be_removed(phone):
    phone.tap("Menu", "Bonus or penalty", "Add to the sheet")
    assert "Type how many points." in phone.text
    for label, value in (("Take points off", None), ("Points", "5"), ("Note", "Revoke")):
        phone.fill(label, value)
    phone.tap("Add to the sheet", "Scores")
    assert phone.standings[:2] == [("Bo", "13"), ("Ann", "9")]
    assert "Revoke" in phone.text
    phone.tap("Bonus or penalty, Ann", "Remove from the sheet")
    assert phone.standings[0] == ("Ann", "14")


def test_changing_the_scoring_shows_its_effect_first(phone):
    phone.tap("Menu", "Change scoring")
    phone.fill("Scoring", "doubles")
    assert "Ann 14 becomes 18" in phone.text
    assert phone.game.totals[1] == 14
    phone.tap("Use this")
    assert phone.standings == [("Ann", "18"), ("Bo", "16"), ("Dov", "−2"), ("Cyd", "−4")]


def test_ending_in_mid_hand_keeps_the_standings_and_can_be_played_on(phone):
    phone.tap("Next hand", 5, "Menu", "End now")
    assert (phone.heading, phone.standings[0]) == ("Game complete", ("Ann", "14"))
    phone.tap("Play on")
    assert phone.pad == "Bid for Cyd"


@pytest.mark.parametrize(
    ("taps", "pad"),
    [
        (["Redeal"], "Bid for Bo"),
        (["Set the dealer", "Cyd"], "Bid for Dov"),
        (["Players", "Cyd", "Rename", ("Name", "Syd"), "Save"], "Bid for Syd"),
        (["Players", "Bo", "Change seat", "Change seat"], "Bid for Cyd"),
        (["Players", "Dov", "Leave the game"], "Bid for Cyd"),
        (["Note on this game", ("Note", "At Gran’s"), "Save"], "Bid for Cyd"),
    ],
)
def test_a_change_in_mid_hand_is_saved_and_can_be_undone(phone, taps, pad):
    phone.tap("Next hand", 5)
    before = phone.game
    for tap in ("Menu", *taps):
        phone.fill(*tap) if isinstance(tap, tuple) else phone.tap(tap)
    phone.reload()
    assert phone.game != before
    assert (phone.pad, phone.game.hands[0]) == (pad, before.hands[0])
    phone.tap("Undo")
    assert phone.game == before


@pytest.mark.parametrize(
    ("typed", "total"), [("1,000", 1014), ("2,5", 16.5), ("1,000+1,5", 1015.5)]
)
def test_a_comma_in_a_bonus_marks_thousands_or_decimals(phone, typed, total):
    phone.tap("Menu", "Bonus or penalty")
    phone.fill("Points", typed)
    phone.tap("Add to the sheet")
    assert phone.game.totals[1] == total


def test_a_bonus_of_1_point_000_is_refused_rather_than_taken_as_1(phone):
    phone.tap("Menu", "Bonus or penalty")
    phone.fill("Points", "1.000")
    phone.tap("Add to the sheet")
    assert "Points can have at most two decimals." in phone.text


def test_a_starting_score_can_have_a_decimal_comma(phone):
    arrive(phone, "Eli")
    phone.fill("Other")
    phone.fill("Points", "7,5")
    phone.tap("Add to the game")
    assert phone.game.totals[5] == 7.5


def test_the_next_setup_offers_the_table_as_it_ended_up(phone):
    arrive(phone, "Eli")
    phone.tap("Add to the game", "Menu", "Players", "Bo", "Leave the game", "Menu", "Home")
    phone.tap("Oh Hell")
    assert "Same as last time: Ann, Cyd, Dov, Eli" in phone.text
    assert "With last time’s rules" in phone.text
