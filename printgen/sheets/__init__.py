"""Sizes to Sheets: packing, backs, marks and board tiling. Pure geometry, with no idea of content."""
