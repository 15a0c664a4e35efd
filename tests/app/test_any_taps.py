"""Whatever is tapped or typed, in two tabs, nothing breaks and nothing is lost.

A failure lists the last messages. To search further, raise `SEEDS` or `STEPS`.
"""

from tests.support import quick
from tests.support.monkey import Monkey
from tests.support.phone import Phone

SEEDS = 4
STEPS = 350


def test_no_taps_cause_a_bug_repeat_an_id_lose_an_entry_or_defeat_undo():
    finished, screens = set(), set()
    for seed in range(SEEDS):
        monkey = Monkey(seed)
        monkey.run(STEPS)
        finished |= monkey.finished
        screens |= monkey.screens
    assert finished == {"oh-hell", "quick-score"}
    assert len(screens) >= 12  # Not all 15: any new button changes where the monkey goes.


def test_a_message_about_a_sum_goes_when_another_tab_moves_the_game_on():
    phone = quick.start()
    quick.score(phone, "5+")
    assert "The sum is unfinished" in phone.text
    quick.score(Phone(phone.host, phone.path), 2)
    phone.send("sync")
    assert phone.pad == "Points for Bo"
    assert "The sum is unfinished" not in phone.text
