"""Compiled code that deals, scores and settles sixteen trials at a time. Importing any of it loads Numba."""
