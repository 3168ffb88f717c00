"""Drawing code that would teach nothing in a lesson. Each function takes `ax=` and returns the Axes."""
