"""From one raw value, however it was typed, to its plain form."""
