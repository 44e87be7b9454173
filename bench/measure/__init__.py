"""Runs the benchmarks in bench/ and reports them. tools/bench is the way in."""
