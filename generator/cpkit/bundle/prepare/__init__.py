"""A stage of the bundler."""
