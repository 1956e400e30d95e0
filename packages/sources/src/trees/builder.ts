import type { DependencyTree, TreeGap, TreePackage } from '@census/core';

export type Described = Omit<TreePackage, 'parent'>;

/**
 * Lays out a graph breadth first, so that each package's chain is its shortest and the order does not depend on
 * which answer came first. `linksOf` gives a node's dependencies and what is missing among them.
 */
export function layOut<Node>(
  roots: Node[],
  describe: (node: Node) => Described,
  linksOf: (node: Node) => { children: Iterable<Node>; gaps?: Omit<TreeGap, 'parent'>[] },
): DependencyTree {
  const parents = new Map<Node, number | null>(roots.map((root) => [root, null]));
  const tree: DependencyTree = { packages: [], gaps: [] };
  // A Map's iterator also meets what is added on the way.
  for (const [node, parent] of parents) {
    const index = tree.packages.push({ ...describe(node), parent }) - 1;
    const { children, gaps = [] } = linksOf(node);
    for (const child of children) if (!parents.has(child)) parents.set(child, index);
    tree.gaps.push(...gaps.map((gap) => ({ ...gap, parent: index })));
  }
  return tree;
}

export const PRIVATE_GAP = {
  kind: 'private',
  why: 'it depends on a private package, which no public source was asked about',
} as const;
