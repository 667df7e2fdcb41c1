pytest_plugins = ["fixtures.models", "fixtures.stand_ins"]
