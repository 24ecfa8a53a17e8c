"""All of the site that has no game in it: routes, links, actions, settings, the store and backups."""
