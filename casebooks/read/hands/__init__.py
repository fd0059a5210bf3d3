"""From a raw hand to a `Case`. `reader` has the steps in order."""
