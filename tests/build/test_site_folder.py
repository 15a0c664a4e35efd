"""Writing the site never costs anyone a file of their own."""

import pytest

from ohhell_core.cli import main
from ohhell_core.cli.errors import CommandError
from ohhell_core.cli.site import RECORD, write_site


def test_a_second_write_removes_only_what_the_first_left_behind(tmp_path):
    write_site({"index.html": b"1", "app/old.js": b"1"}, tmp_path)
    (tmp_path / "CNAME").write_text("cards.example")
    (tmp_path / "app/mine.js").write_text("mine")
    write_site({"index.html": b"2", "app/new.js": b"2"}, tmp_path)
    assert sorted(path.name for path in (tmp_path / "app").iterdir()) == ["mine.js", "new.js"]
    assert (tmp_path / "CNAME").read_text() == "cards.example"
    assert (tmp_path / "index.html").read_text() == "2"


def test_someone_elses_page_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("my blog")
    with pytest.raises(CommandError, match=r"index\.html is not ours"):
        write_site({"sw.js": b"", "index.html": b"ours"}, tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["my blog"]


def test_a_record_cannot_have_files_outside_the_folder_removed(tmp_path):
    (tmp_path / "precious").touch()
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / RECORD).write_text("../precious\n")
    write_site({"index.html": b""}, tmp_path / "site")
    assert (tmp_path / "precious").exists()


def test_a_file_in_the_folders_place_gets_a_plain_message(tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(CommandError, match="Cannot write the site"):
        write_site({"index.html": b""}, tmp_path / "taken")


def test_a_checkout_has_no_site_to_write_and_says_what_to_run(tmp_path, capsys):
    assert main(["site", str(tmp_path)]) == 1
    assert "scripts/build.py" in capsys.readouterr().err
