import functools

import pytest

from tests.store.device import Device, running_node


@pytest.fixture(scope="session")
def device():
    """Makes a device. They share one Node, so none may be left with a value that found no room."""
    with running_node() as node:
        yield functools.partial(Device, node)


@pytest.fixture
def lone_device():
    with running_node() as node:
        yield functools.partial(Device, node)
