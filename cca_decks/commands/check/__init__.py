"""`check`: errors, weak cards and coverage."""
