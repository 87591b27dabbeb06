"""The parser, a module for each command, and reports. Only this layer prints."""
