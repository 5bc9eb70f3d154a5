"""Starting and stopping, logs, metrics and health."""
