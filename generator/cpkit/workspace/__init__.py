"""The user's folder: its problems, their settings, and their bundles."""
