"""Multiple-choice questions in Markdown."""
