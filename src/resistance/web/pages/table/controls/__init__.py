"""The bar, the notices and the dialogs."""
