"""Sets up the pinned toolchain, builds Adjutant and serves it. Needs only Python 3.9 and its standard library."""
