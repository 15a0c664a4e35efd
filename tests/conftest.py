"""Fixtures for tests of any kind."""

import pytest


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The folder of a real build of the checkout. Tests must not change it."""
    from toolchain import bundle

    folder = tmp_path_factory.mktemp("site")
    bundle.build(folder)
    return folder
