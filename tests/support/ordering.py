"""A pytest plugin. The longest test starts first, so that other cores do the rest meanwhile."""


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.path.name != "test_monkey.py")
