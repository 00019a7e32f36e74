"""A fight of the Night Run. The rules decide each action at once, and all of this catches up."""
