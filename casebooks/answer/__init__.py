"""From a case to the records of the JSON and the CSV."""
