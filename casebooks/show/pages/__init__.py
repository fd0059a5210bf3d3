"""The page and the README of a bundle, and the page of the study."""
