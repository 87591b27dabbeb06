"""What the user sees: messages, verdicts, excerpts, tracebacks and profiles."""
