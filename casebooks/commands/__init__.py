"""The command line, the Python API, bundles, the audit and the engine test."""
