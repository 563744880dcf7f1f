"""Phones as private hands: one more client of a running table. docs/phones.md has the messages and limits."""
