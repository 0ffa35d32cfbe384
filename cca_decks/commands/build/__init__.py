"""`build`: write the packages, and bring the lock up to date."""
