"""What a request must pass: limits, rates, bodies and headers."""
