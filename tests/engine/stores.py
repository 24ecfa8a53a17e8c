"""A store over a dictionary, for the engine's own tests."""

from engine.storage.store import Store

NOW = "2026-12-27T10:15:00"


def store_over(storage=None):
    """Each sentence that it has for the person goes into its `told`."""
    told = []
    store = Store({} if storage is None else storage, lambda: NOW, lambda: False, told.append, told.append)
    store.told = told
    return store
