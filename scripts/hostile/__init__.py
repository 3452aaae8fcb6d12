"""Shaders that are built to be costly, for scripts/check-scaling."""
