"""What the lessons need besides formulas: data, figures, practice, explorers and the command line."""
