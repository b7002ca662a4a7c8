"""What `caravan bench` measures. docs/performance.md has the methods."""
