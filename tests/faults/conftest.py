def pytest_configure(config):
    config.addinivalue_line("markers", "faults: starts, kills and freezes real bot processes")
