"""Reading talk for statements, with no model. What it knows of a language is in locales/talk."""
