"""The Click commands, and their results as text. Nothing else prints."""
