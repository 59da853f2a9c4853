"""Simulated classes with copies planted in them. A model wrote every answer."""
