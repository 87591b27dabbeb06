"""Starting programs as a judge would, within limits."""
