//! Colouring: cells that take turns along a chain, so that two colours tell them apart.

use super::prelude::*;
use crate::logic::proof;

const COLOURS: [Role; 2] = [Role::Pattern, Role::Partner];

/// A cell of a tree that spreads breadth first from one cell.
#[derive(Clone, Copy)]
struct Twig {
    cell: Cell,
    /// Its parent's place in the tree. The root is its own parent.
    parent: usize,
    depth: usize,
}

fn spread(root: Cell, neighbours: impl Fn(Cell) -> CellSet) -> Vec<Twig> {
    let (mut tree, mut seen) =
        (vec![Twig { cell: root, parent: 0, depth: 0 }], CellSet::from(root));
    let mut parent = 0;
    while let Some(&Twig { cell, depth, .. }) = tree.get(parent) {
        let fresh = neighbours(cell) - seen;
        seen |= fresh;
        tree.extend(fresh.iter().map(|cell| Twig { cell, parent, depth: depth + 1 }));
        parent += 1;
    }
    tree
}

/// From a twig back to the root.
fn lineage(tree: &[Twig], twig: Twig) -> impl Iterator<Item = Cell> {
    std::iter::successors(Some(twig), |twig| (twig.depth > 0).then(|| tree[twig.parent]))
        .map(|twig| twig.cell)
}

/// An even number of cells with the same two marks, each a peer of the next.
struct RemotePair(Vec<Cell>);

pub fn remote_pair(scan: &Scan, sink: &mut Sink) -> Flow {
    let (board, geometry) = (scan.board, scan.board.geometry());
    for root in scan.bivalue() {
        let marks = board.marks(root);
        let alike = marks.iter().fold(scan.bivalue(), |cells, digit| cells & board.places(digit));
        if alike.len() < 4 {
            continue;
        }
        let tree = spread(root, |cell| geometry.peers(cell) & alike);
        for &end in
            tree.iter().filter(|twig| twig.depth >= 3 && twig.depth % 2 == 1 && twig.cell < root)
        {
            let chain = lineage(&tree, end).collect_vec();
            let victims = board.among(geometry.common_peers([root, end.cell]), marks);
            let premises = chain.iter().copied().map(Premise::Cell).collect_vec();
            sink.offer(Conclusion::eliminate(victims), premises, RemotePair(chain))?;
        }
    }
    GO_ON
}

impl Argument for RemotePair {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let marks = n.board.marks(self.0[0]);
        let names = self
            .0
            .iter()
            .zip(COLOURS.iter().cycle())
            .map(|(&cell, &role)| n.cells(cell, marks, role, ""));
        let names = names.collect_vec();
        let (either, both) = (n.digits(marks, "or"), n.digits(marks, "and"));
        Wording {
            look: prose!({list(&names, "and")} " are each " either ", and each shares a row, column or box with the next."),
            why: prose!("Neighbours must differ, so " both " take turns along the chain. Its ends, " {names[0]} " and " {names[names.len() - 1]} ", therefore hold one each."),
            so: n.seen_by("both ends"),
            notation: format!("Remote Pair: ({}){}", n.run(marks), self.0.iter().join(" - ")),
        }
    }
}

/// Places of one digit, joined by houses that have only two.
struct Coloring {
    /// Each with the colour of its first cell. They are told in this order.
    pairs: Vec<(Conjugates, usize)>,
    /// Two cells of one colour that share a house.
    clash: Option<([Cell; 2], usize)>,
}

pub fn simple(scan: &Scan, sink: &mut Sink) -> Flow {
    let board = scan.board;
    for pairs in scan.conjugates_of(sink.changes.digits) {
        let joined = |cell| {
            pairs.iter().flat_map(|pair| pair.both_ways()).filter(move |pair| pair.cells[0] == cell)
        };
        let mut uncoloured: CellSet = pairs.iter().flat_map(|pair| pair.cells).collect();
        while let Some(root) = uncoloured.first() {
            let tree = spread(root, |cell| joined(cell).map(|pair| pair.cells[1]).collect());
            uncoloured -= tree.iter().map(|twig| twig.cell).collect();
            let Some((victims, witnesses, clash)) = judge(board, pairs[0].digit, &tree) else {
                continue;
            };

            // Only the branches that lead to the cells in the argument are coloured.
            let tree = spread(witnesses.first().unwrap_or(root), |cell| {
                joined(cell).map(|pair| pair.cells[1]).collect()
            });
            let tips = tree.iter().filter(|twig| witnesses.contains(twig.cell));
            let needed: CellSet = tips.flat_map(|&twig| lineage(&tree, twig)).collect();
            let branch = |twig: &Twig| {
                let pair =
                    joined(tree[twig.parent].cell).find(|pair| pair.cells[1] == twig.cell)?;
                needed.contains(twig.cell).then_some((pair, (twig.depth + 1) % 2))
            };
            let colour_of =
                |cell| tree.iter().find(|twig| twig.cell == cell).map_or(0, |twig| twig.depth % 2);
            let clash = clash.map(|cells| (cells, colour_of(cells[0])));
            let coloring = Coloring { pairs: tree[1..].iter().filter_map(branch).collect(), clash };
            let conclusion = Conclusion::remove(pairs[0].digit, victims);
            let premises = proof::essential(board, coloring.quotes(), &conclusion);
            sink.offer_chain(coloring.pairs.len(), conclusion, premises, coloring)?;
        }
    }
    GO_ON
}

/// What a colouring removes, the coloured cells that show it, and the clash if that is the reason.
fn judge(
    board: &Board,
    digit: Digit,
    tree: &[Twig],
) -> Option<(CellSet, CellSet, Option<[Cell; 2]>)> {
    if tree.len() < 4 {
        return None;
    }
    let peers = |cell| board.geometry().peers(cell);
    let colours: [CellSet; 2] = [0, 1].map(|colour| {
        tree.iter().filter(|twig| twig.depth % 2 == colour).map(|twig| twig.cell).collect()
    });
    for colour in colours {
        if let Some(clash) =
            colour.iter().find_map(|cell| Some([cell, (peers(cell) & colour).first()?]))
        {
            return Some((colour, colour, Some(clash)));
        }
    }
    let (mut victims, mut witnesses) = (CellSet::EMPTY, CellSet::EMPTY);
    for cell in board.places(digit) - colours[0] - colours[1] {
        if let [Some(a), Some(b)] = colours.map(|colour| (peers(cell) & colour).first()) {
            victims.insert(cell);
            witnesses |= [a, b].into();
        }
    }
    (!victims.is_empty()).then_some((victims, witnesses, None))
}

impl Argument for Coloring {
    fn quotes(&self) -> Vec<Premise> {
        self.pairs.iter().map(|(pair, _)| pair.premise()).collect()
    }

    fn tell(&self, n: &mut Narrator) -> Wording {
        let digit = self.pairs[0].0.digit;
        let (d, team) =
            (n.digit(digit), |colour: usize| COLOURS[colour].tag(["team A", "team B"][colour]));
        n.focus(digit);
        let mut teams = [CellSet::EMPTY; 2];
        for &(pair, colour) in &self.pairs {
            let [old, new] = [0, 1].map(|end| {
                teams[colour ^ end].insert(pair.cells[end]);
                n.cells(pair.cells[end], digit, COLOURS[colour ^ end], "")
            });
            let house = n.house(pair.house);
            n.end_move(prose!("In " house ", exactly one of " old " and " new " is " d ". " old " is on " {team(colour)} ", so " new " joins " {team(colour ^ 1)} "."));
        }
        let [a, b] = [0, 1].map(|colour| n.cells(teams[colour], digit, COLOURS[colour], "and"));
        let so = match self.clash {
            Some((cells, colour)) => {
                prose!({list(cells, "and")} " share " {n.shared(cells)} ", so " {team(colour)} " is not the one. Remove " {n.removals()} ".")
            }
            None => n.seen_by("a cell of each team"),
        };
        Wording {
            look: prose!("Where a row, column or box has two places for " {n.a(digit)} ", put them on opposite teams. " {team(0)} " is " a "; " {team(1)} " is " b "."),
            why: prose!("Of two opposites, just one is " d ". So one whole team is " d "s."),
            so,
            notation: format!(
                "Simple Colors: {d} ({}) / ({})",
                teams[0].iter().join(","),
                teams[1].iter().join(",")
            ),
        }
    }
}
