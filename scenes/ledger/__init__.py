"""The ledger: every game night’s evening, its payments, and the season."""
