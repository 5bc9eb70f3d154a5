"""Programs that remake the generated files. They are not shipped."""
