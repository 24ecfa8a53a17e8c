"""The cribbage bots, which `levels` lists. docs/cribbage-bots.md explains how they think."""
