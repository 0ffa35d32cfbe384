"""Warnings about a sheet. No card depends on them, so they may count and guess as they like."""
