"""What Anki stores: note types, fields and packages. Nothing else imports genanki or sqlite3."""
