"""From a file's bytes to raw cases, and from a raw value to its one plain form."""
