"""Writing a bundle or a figure, so that nothing is lost or half-written."""
