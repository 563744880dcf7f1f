"""Advice, grading and drills."""
