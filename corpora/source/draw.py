"""Seeded random inputs."""

from random import Random

from .nodes import TreeNode, from_tree


class Draw(Random):
    def ints(self, count: int, low: int, high: int) -> list[int]:
        return [self.randint(low, high) for _ in range(count)]

    def word(self, length: int, alphabet: str = "abc") -> str:
        return "".join(self.choices(alphabet, k=length))

    def rows(self, count: int, *bounds: tuple[int, int]) -> list[list[int]]:
        """Records with one field for each pair of bounds."""
        return [[self.randint(*pair) for pair in bounds] for _ in range(count)]

    def grid(self, height: int, width: int, low: int, high: int) -> list[list[int]]:
        return [self.ints(width, low, high) for _ in range(height)]

    def chart(self, height: int, width: int, alphabet: str) -> list[str]:
        return [self.word(width, alphabet) for _ in range(height)]

    def spans(self, count: int, latest: int, longest: int) -> list[list[int]]:
        return [[start, start + length] for start, length in self.rows(count, (0, latest), (1, longest))]

    def links(self, nodes: int, count: int, *bounds: tuple[int, int]) -> list[list[int]]:
        """Edges between different nodes, each followed by one field for each pair of bounds."""
        return [self.sample(range(nodes), 2) + fields for fields in self.rows(count, *bounds)]

    def tree(self, count: int, low: int, high: int) -> list[int | None]:
        nodes = [TreeNode(value) for value in self.ints(count, low, high)]
        free = [(nodes[0], "left"), (nodes[0], "right")]
        for node in nodes[1:]:
            parent, side = free.pop(self.randrange(len(free)))
            setattr(parent, side, node)
            free += [(node, "left"), (node, "right")]
        return from_tree(nodes[0])
