"""Problems, their settings and the table of judges; scaffolding and building."""
