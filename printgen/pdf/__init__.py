"""Faces and Sheets to PDF."""
