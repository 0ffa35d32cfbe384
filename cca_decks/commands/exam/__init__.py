"""The `exam` command: its papers, the cards that teach each question, and its page."""
