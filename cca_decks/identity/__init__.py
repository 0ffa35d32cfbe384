"""Which note each card is, and when it last changed: the lock, and matching cards to it."""
