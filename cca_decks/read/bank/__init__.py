"""Question banks and flashcard lists."""
