"""Guests, and what each of them keeps."""
