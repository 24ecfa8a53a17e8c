"""The workshop, where a person writes a bot and measures it.

A *trial* is a bot, a *rival*, a number of games and a seed. A worker plays it, and sends *reports*; the page gathers
them into a *run*. Only `trial.py` ever runs a bot's code, and only the worker calls it.
"""
