"""The parts of tools/benchmark."""
