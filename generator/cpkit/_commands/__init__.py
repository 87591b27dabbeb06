"""One module for each command. Only this layer prints."""
