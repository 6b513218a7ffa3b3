"""Files to Games: YAML with positions, tables and the schema."""

from printgen.spec.game import Component, Game, Item

__all__ = ["Component", "Game", "Item"]
