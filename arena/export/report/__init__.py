"""A lab study as terminal text, CSV, Markdown or one HTML page."""
