"""The build compiles the methods that dataclasses and named tuples would otherwise compile at every start."""


def test_the_games_classes_come_with_their_methods_compiled_and_write_no_docstring(probe):
    probe.run("from game.host.events import Key; from game.render.scene import Look; from game.routing import routes")
    assert probe.run("[Key.__init__.__code__.co_filename, Look.__new__.__code__.co_filename]") == ["<written>"] * 2
    assert probe.run("routes.Menu.__doc__") == "-"


def test_a_class_that_the_build_never_saw_is_made_as_usual(probe):
    probe.run("import collections, dataclasses")
    assert probe.run("repr(dataclasses.make_dataclass('Unseen', ['whisker'])(3))") == "Unseen(whisker=3)"
    assert probe.run("collections.namedtuple('Unseen', 'whisker tail')(3, 4).tail") == 4
