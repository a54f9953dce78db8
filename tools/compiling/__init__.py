"""Builds a wheel whose hot modules are compiled by mypyc: `python3 tools/run.py build`."""
