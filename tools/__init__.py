"""The build, the benchmarks and the scripts that train the bots."""
