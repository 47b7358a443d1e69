//! Colouring: cells that take turns along a chain, so that two colours tell them apart.

use super::prelude::*;
use crate::logic::proof;

/// A cell of a tree that spreads breadth first from one cell.
#[derive(Clone, Copy)]
struct Node {
    cell: Cell,
    /// Its parent's place in the tree. The root is its own parent.
    parent: usize,
    depth: usize,
}

fn spread(root: Cell, neighbours: impl Fn(Cell) -> CellSet) -> Vec<Node> {
    let (mut tree, mut seen) =
        (vec![Node { cell: root, parent: 0, depth: 0 }], CellSet::from(root));
    let mut parent = 0;
    while let Some(&Node { cell, depth, .. }) = tree.get(parent) {
        let fresh = neighbours(cell) - seen;
        seen |= fresh;
        tree.extend(fresh.iter().map(|cell| Node { cell, parent, depth: depth + 1 }));
        parent += 1;
    }
    tree
}

/// From a node back to the root.
fn lineage(tree: &[Node], node: Node) -> impl Iterator<Item = Cell> {
    std::iter::successors(Some(node), |node| (node.depth > 0).then(|| tree[node.parent]))
        .map(|node| node.cell)
}

/// An even number of cells with the same two marks, each a peer of the next.
struct RemotePair(Vec<Cell>);

pub fn remote_pair(scan: &Scan, sink: &mut Sink) -> Flow {
    let (board, rules) = (scan.board, scan.board.rules());
    for root in scan.bivalue() {
        let marks = board.marks(root);
        let alike = marks.iter().fold(scan.bivalue(), |cells, digit| cells & board.places(digit));
        if alike.len() < 4 {
            continue;
        }
        let tree = spread(root, |cell| rules.peers(cell) & alike);
        let is_opposite = |node: &&Node| node.depth >= 3 && node.depth % 2 == 1 && node.cell < root;
        for &end in tree.iter().filter(is_opposite) {
            let chain = lineage(&tree, end).collect_vec();
            let victims = board.among(rules.common_peers([root, end.cell]), marks);
            let premises = chain.iter().copied().map(Premise::Cell).collect_vec();
            sink.offer(Conclusion::eliminate(victims), premises, RemotePair(chain))?;
        }
    }
    GO_ON
}

impl Argument for RemotePair {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let (cells, marks) = (&self.0, n.board.marks(self.0[0]));
        let (names, ends) =
            (n.letters(cells.iter().copied(), "and"), [cells[0], cells[cells.len() - 1]]);
        let ([x, y], both) =
            (marks.pair().expect("the cells have two marks"), n.letters(ends, "and"));
        let (start, links) = (n.letter(cells[0]), || cells.iter().copied().tuple_windows());
        let link = |n: &mut Narrator, from, to, digit| {
            n.edge(EdgeKind::Weak, Spot::new(from, digit), Spot::new(to, digit));
        };
        let results = |n: &mut Narrator, digits: [Digit; 2]| {
            let spots = [0, 1].map(|end| Spot::new(ends[end], digits[end]));
            ruled_out_by(n, " That", &spots)
        };

        let claim = prose!(start " is " {n.mark(cells[0], x, Role::Assumed)});
        n.suppose(&claim, prose!("Suppose " claim "."), |n| {
            for ((from, to), [taken, left]) in links().zip([[x, y], [y, x]].into_iter().cycle()) {
                link(n, from, to, taken);
                let text = prose!({n.letter(to)} " shares " {n.joining([from, to])} " with " {n.letter(from)} ", so it is not "
                    {n.mark(to, taken, Role::Denied)} " but " {n.mark(to, left, Role::Follows)} ".");
                n.end_move(text);
            }
            let text = prose!("So " both " are " {n.mark(ends[0], x, Role::Assumed)} " and " {n.mark(ends[1], y, Role::Follows)} "."
                {results(n, [x, y])});
            n.end_move(on_grid(text));
        });
        for (&cell, digit) in cells.iter().zip([y, x].into_iter().cycle()) {
            n.light(cell, digit, Role::Follows);
        }
        let text = prose!("Otherwise " start " is " {n.mark(cells[0], y, Role::Assumed)} ", and every cell has its other digit."
            {results(n, [y, x])});
        n.end_case(text);

        cells.iter().for_each(|&cell| n.light(cell, marks, Role::Pattern));
        links().for_each(|(from, to)| link(n, from, to, x));
        Wording {
            look: prose!({either("These cells", names)} " are each " {Role::Pattern.tag(n.digits(marks, "or"))} ", and each " {n.sees()} " the next."),
            why: prose!("The two digits take turns along the chain."),
            so: prose!("So " both " differ, and " {seen_by_all(n, ends)}),
            notation: format!("Remote Pair: ({}){}", n.run(marks), cells.iter().join(" - ")),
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
    for pairs in scan.conjugates_of(scan.unsettled(sink.changes.digits)) {
        let joined = |cell| {
            pairs.iter().flat_map(|pair| pair.both_ways()).filter(move |pair| pair.cells[0] == cell)
        };
        let partners = |cell| joined(cell).map(|pair| pair.cells[1]).collect();
        let mut uncoloured: CellSet = pairs.iter().flat_map(|pair| pair.cells).collect();
        while let Some(root) = uncoloured.first() {
            let tree = spread(root, partners);
            uncoloured -= tree.iter().map(|node| node.cell).collect();
            let Some((victims, witnesses, clash)) = judge(board, pairs[0].digit, &tree) else {
                continue;
            };

            // Only the branches that lead to the cells in the argument are coloured.
            let tree = spread(witnesses.first().unwrap_or(root), partners);
            let tips = tree.iter().filter(|node| witnesses.contains(node.cell));
            let needed: CellSet = tips.flat_map(|&node| lineage(&tree, node)).collect();
            let branch = |node: &Node| {
                let pair =
                    joined(tree[node.parent].cell).find(|pair| pair.cells[1] == node.cell)?;
                needed.contains(node.cell).then_some((pair, (node.depth + 1) % 2))
            };
            let colour_of =
                |cell| tree.iter().find(|node| node.cell == cell).map_or(0, |node| node.depth % 2);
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
    tree: &[Node],
) -> Option<(CellSet, CellSet, Option<[Cell; 2]>)> {
    if tree.len() < 4 {
        return None;
    }
    let peers = |cell| board.rules().peers(cell);
    let colours: [CellSet; 2] = [0, 1].map(|colour| {
        tree.iter().filter(|node| node.depth % 2 == colour).map(|node| node.cell).collect()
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

impl Coloring {
    /// Shows what follows if the cells of `ours` have the digit.
    fn tell_team_true(&self, n: &mut Narrator, ours: Label, theirs: Label) {
        let digit = self.pairs[0].0.digit;
        n.light(theirs.cells, digit, Role::Denied);
        let yes = n.mark(ours.cells, digit, Role::Assumed);
        let result = match self.clash {
            Some((cells, _)) => {
                cells.iter().for_each(|&cell| n.highlight(Highlight::Cell(cell, Role::Conflict)));
                prose!(" Then " {n.joining(cells)} " has " {Role::Conflict.tag(prose!("two " {n.digit(digit)} "s"))} ".")
            }
            None => {
                let spots = ours.cells.iter().map(|cell| Spot::new(cell, digit)).collect_vec();
                ruled_out_by(n, prose!(" Team " ours " then"), &spots)
            }
        };
        n.end_aside(prose!("Suppose every " ours " is " yes ", and so no " theirs " is." result));
    }
}

impl Argument for Coloring {
    fn quotes(&self) -> Vec<Premise> {
        self.pairs.iter().map(|(pair, _)| pair.premise()).collect()
    }

    fn tell(&self, n: &mut Narrator) -> Wording {
        let digit = self.pairs[0].0.digit;
        let mut members = [CellSet::EMPTY; 2];
        for &(Conjugates { cells: [old, new], .. }, team) in &self.pairs {
            members[team].insert(old);
            members[1 - team].insert(new);
        }
        let (teams, d) = (members.map(|cells| n.group(cells)), n.digit(digit));
        n.focus(Focus::Solo(digit));
        n.end_backdrop();
        let mut reached = CellSet::EMPTY;
        for &(Conjugates { cells: [old, new], house, .. }, team) in &self.pairs {
            reached |= [old, new].into();
            teams.iter().for_each(|&team| n.confine(team, reached));
            n.edge(EdgeKind::Strong, Spot::new(old, digit), Spot::new(new, digit));
            n.light([old, new], digit, Role::Pattern);
            let text = prose!({n.house(house)} " has only two places for " {n.a(digit)} ", so exactly one is true. "
                {either("One", old)} " is on team " {teams[team]} ", and " {either("the other", new)} " on " {teams[1 - team]} ".");
            n.end_case(text);
        }
        let [a, b] = teams;
        let so = if let Some((cells, team)) = self.clash {
            let false_team = teams[team];
            self.tell_team_true(n, false_team, teams[1 - team]);
            // The clash alone settles it, so the other team steps back.
            n.unletter(teams[1 - team], Role::Possible);
            n.confine(false_team, cells.into());
            n.shade(false_team.cells, false_team.role);

            prose!("Two cells of team " false_team " share " {n.joining(cells)} ", so the whole team " {cannot_be(n, digit)} ".")
        } else {
            self.tell_team_true(n, a, b);
            self.tell_team_true(n, b, a);
            teams.iter().for_each(|team| n.light(team.cells, digit, Role::Pattern));
            prose!("A cell that " {n.sees()} " both teams " {cannot_be(n, digit)} ".")
        };
        let [of_a, of_b] = members.map(|cells| notation::cells(n, cells));
        Wording {
            look: prose!("These " d "s are linked in either-or pairs, which sorts them into two teams."),
            why: prose!("Exactly one team holds the " d "s."),
            so: prose!({off_grid(prose!("Every " a " is " d ", or every " b " is. "))} so {remove(n)}),
            notation: format!("Simple Colors: {d} ({of_a}) / ({of_b})"),
        }
    }
}
