"""What stands behind the tabs."""
