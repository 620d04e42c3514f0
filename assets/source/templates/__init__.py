"""The plain art of docs/templates, which is there to be painted over."""
