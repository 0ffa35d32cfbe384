"""Markdown and clozes to HTML. The readers use the same scanner, so the two always agree."""
