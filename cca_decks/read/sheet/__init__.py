"""Markdown fact sheets."""
