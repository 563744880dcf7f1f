"""The engine of both games. It knows no pygame; docs/library.md lists what is public."""
