"""Finding the cases in a folder, and comparing an output with its answer."""
