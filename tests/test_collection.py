from fnmatch import fnmatch
from pathlib import Path


def test_the_test_command_leaves_out_no_folder_of_tests(pytestconfig):
    here = Path(__file__).parent
    folders = {
        name for test in here.rglob("test_*.py") for name in test.relative_to(here).parent.parts
    }
    assert "build" in folders
    left_out = pytestconfig.getini("norecursedirs")
    assert not [name for name in folders for pattern in left_out if fnmatch(name, pattern)]
