"""Races getaway against its peers on the same work, and checks every answer."""
