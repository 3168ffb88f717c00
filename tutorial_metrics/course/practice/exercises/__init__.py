"""The graders, one private module per lesson. Each lists its own in `EXERCISES`."""
