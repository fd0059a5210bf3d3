"""Sheets, workbooks and JSON as raw cases."""
