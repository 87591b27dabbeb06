"""Turns a source file into the text of one flat file. `_draft` runs the stages."""
