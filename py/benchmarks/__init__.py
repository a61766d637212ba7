"""Measurements of speed and memory. Run from py/: python -m benchmarks.NAME"""
