"""Does to a board what a screen would, from a turn's events alone."""

from game.match3.pieces import BOSS, DISHES


class Follower:
    def __init__(self, game):
        self.tiles, self.leaves, self.healths = game.tiles(), game.leaves(), game.healths()
        self.blocked, self.nets = set(game.obstacles()), set(game.nets())
        self.boss = min((cell for cell, piece in game.obstacles().items() if piece == BOSS), default=None)

    def state(self):
        return self.tiles, self.leaves, self.healths, self.blocked, self.nets

    def follow(self, turn):
        first, second = turn.move or (turn.tool[1:] if turn.tool else (None, None))
        if second:
            assert not {first, second} & self.nets
            self.tiles[first], self.tiles[second] = self.tiles[second], self.tiles[first]
        if turn.placed:
            self.tiles[turn.placed.cell] = turn.placed.tile
        self._passes(turn.passes)
        for act in turn.acts:
            self._act(act)
        self._spread(turn.spreads)
        if turn.shuffle:
            assert turn.shuffle.keys() == self.tiles.keys()
            assert all(turn.shuffle[cell] == self.tiles[cell] for cell in self.nets)
            self.tiles = turn.shuffle

    def follow_finale(self, finale):
        assert all(self.tiles[cell].kind in DISHES for cell, _ in finale.placed)
        self.tiles = self.tiles | dict(finale.placed)
        self._passes(finale.passes)

    def _passes(self, passes):
        tiles = self.tiles
        for each in passes:
            blasted = [cell for blast in each.blasts for cell in blast.cells]
            assert sorted([*each.matched, *blasted, *each.delivered]) == list(each.cleared)
            assert all(blast.cause is None or blast.cause < number for number, blast in enumerate(each.blasts))
            gone = [tiles.pop(cell).kind for cell in each.cleared]
            assert each.collected == {dish: gone.count(dish) for dish in DISHES if dish in gone}
            tiles.update((special.cell, special.tile) for special in each.made)
            for hit in each.hits:
                self._hit(hit)
            assert self.nets <= tiles.keys()
            for step in each.steps:
                assert step.end not in tiles.keys() | self.blocked
                self.blocked.remove(step.start)
                self.blocked |= set() if step.is_home else {step.end}
            for fall in each.falls:
                assert fall.end not in tiles.keys() | self.blocked and fall.start not in self.nets
                tiles[fall.end] = tiles.pop(fall.start)
            for spawn in each.spawns:
                assert spawn.cell not in tiles.keys() | self.blocked
                tiles[spawn.cell] = spawn.tile

    def _hit(self, hit):
        if hit.type == "leaf":
            self.leaves[hit.cell] = hit.hits_left
            self.leaves = {cell: layers for cell, layers in self.leaves.items() if layers}
        elif hit.type == "net":
            self.nets.remove(hit.cell)
        elif hit.type in ("drum", "boss"):
            (corner,) = (corner for corner in self.healths if hit.cell in square(corner))
            assert hit.hits_left == self.healths[corner] - 1
            self.healths[corner] = hit.hits_left
            if not hit.hits_left:
                del self.healths[corner]
                self.blocked -= square(corner)
        elif not hit.hits_left:
            self.blocked.remove(hit.cell)

    def _act(self, act):
        assert not self.nets & {cell for fall in act.carried for cell in fall}
        self.tiles |= {end: self.tiles.pop(start) for start, end in act.carried}
        self.tiles |= dict(act.replaced)
        self._spread(act.spreads)
        if act.hop:
            self.healths[act.hop.end] = self.healths.pop(act.hop.start)
            self.blocked = self.blocked - square(act.hop.start) | square(act.hop.end)
        if act.healed:
            self.healths[self.boss] += act.healed
        self._passes(act.passes)

    def _spread(self, spreads):
        for spread in spreads:
            assert self.tiles[spread.end].kind in DISHES and spread.end not in self.nets
            if spread.type == "net":
                self.nets.add(spread.end)
            else:
                del self.tiles[spread.end]
                self.blocked.add(spread.end)


def square(corner):
    return {(corner[0] + down, corner[1] + across) for down in (0, 1) for across in (0, 1)}
