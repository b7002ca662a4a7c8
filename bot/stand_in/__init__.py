"""A stand-in for Discord on loopback, which keeps Discord's documented rules on a real clock.

The benchmarks and the tests of timing use it. The simulator that other tests use has a virtual
clock, and under load it would be measured instead of the bot.
"""
