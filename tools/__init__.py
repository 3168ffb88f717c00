"""The authors' build scripts. Run them through make."""
