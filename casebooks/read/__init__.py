"""From a file's bytes to a frozen case."""
