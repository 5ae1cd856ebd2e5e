"""The stages of tests/run."""
