"""From those records to sentences, figures and pages. No amount is worked out."""
