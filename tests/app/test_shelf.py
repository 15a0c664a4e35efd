from dataclasses import replace

import pytest

from ohhell_app.shelf import Shelf, stamp_of
from ohhell_core import ReadError, write_game
from ohhell_core.formats.games import Record
from ohhell_core.preferences import Preferences
from tests.support.phone import MemoryHost
from tests.support.playing import pad


@pytest.fixture
def host():
    return MemoryHost()


@pytest.fixture
def shelf(host):
    return Shelf(host)


def save(shelf, id, updated, *, ended=False):
    game = replace(pad(), id=id, ended=ended)
    return shelf.save(game, write_game(game), updated, undo="[]")


def recent(shelf):
    return [each.id for each in shelf.recent()]


def test_each_save_counts_a_revision(shelf):
    assert [stamp_of(save(shelf, "a", time)) for time in (10, 20)] == [(1, 10), (2, 20)]


def test_an_unfinished_game_outlasts_newer_finished_ones_in_the_index(shelf):
    save(shelf, "open", 1)
    shelf.save_all((Record(replace(pad().end(), id=f"g{n}"), 1, n) for n in range(2, 50)), 99)
    assert recent(shelf) == [*(f"g{n}" for n in range(49, 30, -1)), "open"]


def test_only_the_five_games_touched_last_keep_their_undo(shelf, host):
    for number in range(1, 8):
        save(shelf, f"g{number}", number)
    assert [key for key in host.data if key[:5] == "undo:"] == [f"undo:g{n}" for n in range(3, 8)]


@pytest.mark.parametrize("index", ["", "null", '[["a",1', '[["a","1",true]]', "[" * 9999])
def test_a_damaged_index_is_rebuilt_past_any_number_of_damaged_games(shelf, host, index):
    save(shelf, "a", 1)
    save(shelf, "b", 2)
    host.data |= {f"game:x{n}": '?"revision":1,"updated":9}' for n in range(25)} | {"index": index}
    assert recent(shelf) == ["b", "a"]


def test_deleting_a_game_takes_its_undo_and_its_place_in_the_index(shelf, host):
    save(shelf, "a", 1)
    shelf.write("game:a", None)
    assert host.data == {"index": "[]"}


def test_a_game_under_another_games_key_is_damaged(shelf, host):
    host.data["game:b"] = save(shelf, "a", 1)
    with pytest.raises(ReadError, match="label"):
        shelf.record("b")


def test_preferences_that_cannot_be_read_are_not_overwritten(shelf, host):
    host.data["preferences"] = '{"format":2}'
    shelf.save_preferences(Preferences(names=("Ann",)))
    assert host.data == {"preferences": '{"format":2}'}
    assert "newer version" in shelf.preferences_fault()


def test_rolling_back_returns_to_the_last_commit(shelf, host):
    save(shelf, "a", 1)
    shelf.commit()
    before = dict(host.data)
    save(shelf, "a", 2)
    save(shelf, "b", 3)
    shelf.write("game:a", None)
    shelf.roll_back()
    assert host.data == before
