"""Source text, its syntax tree, and edits that keep the comments."""
