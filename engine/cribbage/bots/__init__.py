"""The cribbage bots, which `levels` lists. docs/bots.md explains how they think."""
