"""What `scripts/train_bots.py` is made of."""
