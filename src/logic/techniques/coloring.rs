//! Colouring: cells that take turns along a chain, so that two colours tell them apart.

use super::prelude::*;
use crate::logic::proof;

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
        let (cells, marks) = (&self.0, n.board.marks(self.0[0]));
        let (names, ends) =
            (n.letters(cells.iter().copied(), "and"), [cells[0], cells[cells.len() - 1]]);
        let [x, y] = marks.pair().expect("the cells have two marks");
        let link = |n: &mut Narrator, from, to, digit| {
            n.edge(EdgeKind::Weak, Spot::new(from, digit), Spot::new(to, digit));
        };
        let strike = |n: &mut Narrator, end, digit| {
            let victims = n.removed().iter().filter(|mark| mark.digit == digit);
            let victims: CellSet = victims.map(|mark| mark.cell).collect();
            n.strike_along(Spot::new(end, digit));
            (!victims.is_empty()).then(|| {
                prose!(" That rules out the " {Role::Removed.tag(n.digit(digit))} " of " {n.names(victims)} ".")
            })
        };
        for (opening, [first, second]) in [("First suppose ", [x, y]), ("Otherwise ", [y, x])] {
            let turns = [[first, second], [second, first]].into_iter().cycle();
            let supposed = n.mark(cells[0], first, Role::Assumed);
            let text = prose!(opening {n.letter(cells[0])} " is " supposed "." {strike(n, cells[0], first)});
            n.case_with(text, |n| {
                for ((&from, &to), [taken, left]) in cells.iter().tuple_windows().zip(turns) {
                    link(n, from, to, taken);
                    let result = (to == ends[1]).then(|| strike(n, to, left)).flatten();
                    let text = prose!({n.letter(to)} " shares a " {n.shared_kind([from, to])} " with " {n.letter(from)} ", so it is not "
                        {n.mark(to, taken, Role::Denied)} " but " {n.mark(to, left, Role::Follows)} "." result);
                    n.end_move(text);
                }
            });
        }
        cells.iter().for_each(|&cell| n.light(cell, marks, Role::Pattern));
        cells.iter().tuple_windows().for_each(|(&from, &to)| link(n, from, to, x));
        ends.into_iter()
            .cartesian_product(marks)
            .for_each(|(cell, digit)| n.strike_from(Spot::new(cell, digit)));
        let (holders, both) = (ends.map(|cell| n.holder(cell)), n.digits(marks, "and"));
        Wording {
            look: prose!(names " are each " {n.digits(marks, "or")} ". Each shares a " ANY_HOUSE " with the next."),
            why: prose!("Neighbours must differ, so " both " take turns along the chain."),
            so: prose!({n.letters(ends, "and")} " hold " both ", one each. " {n.seen_from(&holders)}),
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

/// The cell of a team by which the words and the picture rule a victim out.
fn witness(n: &Narrator, team: Label, victim: Cell) -> Option<Cell> {
    let seeing = team.cells & n.board.geometry().peers(victim);
    seeing.iter().max_by_key(|cell| cell.row() == victim.row() || cell.col() == victim.col())
}

impl Coloring {
    /// Shows what follows if a cell of this team has the digit.
    fn tell_team_true(&self, n: &mut Narrator, teams: [Label; 2], team: usize) {
        let (digit, ours, theirs) = (self.pairs[0].0.digit, teams[team], teams[1 - team]);
        let (yes, no) =
            (n.mark(ours.cells, digit, Role::Follows), n.mark(theirs.cells, digit, Role::Denied));
        let result = match self.clash {
            Some((cells, clashing)) if clashing == team => {
                n.edge(EdgeKind::Weak, Spot::new(cells[0], digit), Spot::new(cells[1], digit));
                let geometry = n.board.geometry();
                let clashing =
                    ours.cells.iter().filter(|&cell| geometry.peers(cell).intersects(ours.cells));
                let d = n.mark(clashing.collect::<CellSet>(), digit, Role::Conflict);
                let house = geometry.houses_holding(cells).next().map(|house| n.house(house));
                prose!(" That puts two " d "s in " house ", which is " {Role::Conflict.tag("impossible")} ".")
            }
            Some(_) => Prose::default(),
            None => {
                let victims = n.victims();
                let through = |victim| {
                    let seeing: CellSet = witness(n, ours, victim).into_iter().collect();
                    n.edge(EdgeKind::Weak, Spot::new(seeing, digit), Spot::new(victim, digit));
                    let house = n.board.geometry().houses_holding(seeing.with(victim)).next();
                    prose!({n.names(victim.into())} {house.map(|house| prose!(" through " {n.crossing(house)}))})
                };
                let victims = list(victims.iter().map(through).collect_vec(), "and");
                prose!(" That rules out the " {n.mark(n.victims(), digit, Role::Removed)} " of " victims ".")
            }
        };
        n.end_case(if team == 0 {
            prose!("Suppose one " ours " is " yes ". Then the " theirs " joined to it is not " no ", so the next " ours
                " is " yes ", and so on: every " ours " is " yes "." result)
        } else {
            let is_settled = self.clash.is_some_and(|(_, clashing)| clashing == 0);
            prose!({if is_settled { "That means no " } else { "Otherwise no " }} theirs " is " no ", so every " ours " is " yes "." result)
        });
    }
}

impl Argument for Coloring {
    fn quotes(&self) -> Vec<Premise> {
        self.pairs.iter().map(|(pair, _)| pair.premise()).collect()
    }

    fn tell(&self, n: &mut Narrator) -> Wording {
        let (digit, geometry) = (self.pairs[0].0.digit, n.board.geometry());
        let mut members = [CellSet::EMPTY; 2];
        for &(Conjugates { cells: [old, new], .. }, team) in &self.pairs {
            members[team].insert(old);
            members[1 - team].insert(new);
        }
        let (teams, d) = (members.map(|cells| n.group(cells)), n.digit(digit));
        n.focus(digit);
        let mut unreached = members[0] | members[1];
        for &(Conjugates { cells: [old, new], house, .. }, team) in &self.pairs {
            unreached -= [old, new].into();
            n.highlight(Highlight::Unlettered(unreached));
            n.edge(EdgeKind::Strong, Spot::new(old, digit), Spot::new(new, digit));
            let (ours, theirs) = (teams[team], teams[1 - team]);
            let [one, other] =
                [(old, ours, "one"), (new, theirs, "the other")].map(|(cell, team, words)| {
                    Prose::either(team.role.tag(words), n.cells(cell, digit, team.role, ""))
                });
            let text = prose!({n.house(house)} " has two places for " d ": " one " is on team " ours ", so " other " is on " theirs ".");
            n.end_move(text);
        }
        teams.iter().enumerate().for_each(|(team, _)| self.tell_team_true(n, teams, team));
        n.recap();
        teams.iter().for_each(|team| n.light(team.cells, digit, team.role));
        let so = if let Some((cells, team)) = self.clash {
            let house = geometry.houses_holding(cells).next().map(|house| n.house(house));
            let removals = match n.victims() == teams[team].cells {
                true => Prose::either(
                    prose!({Role::Removed.tag(&d)} " from every " {teams[team]}),
                    n.removals(),
                ),
                false => n.removals(),
            };
            prose!("Two cells of " {teams[team]} " share " house ", so they cannot be the " d "s. Remove " removals ".")
        } else {
            let seen = |victim| {
                let through = |team: Label| {
                    let member = witness(n, team, victim)?;
                    Some(prose!({n.shared([member, victim])} " with a cell of " team))
                };
                prose!({n.names(victim.into())} " shares " {list(teams.into_iter().filter_map(through), "and")})
            };
            prose!({Prose::join(n.victims().iter().map(seen), "; ")} ". Remove " {n.removals()} ".")
        };
        let [a, b] = teams;
        Wording {
            look: prose!("Where a " ANY_HOUSE " has only two places for " {n.a(digit)} ", exactly one of them is true. Put the two on opposite teams, " a " and " b "."),
            why: prose!(
                "Each solid arrow joins two such places, so true and false take turns along them."
            ),
            so: prose!("Every " a " is " d ", or every " b " is. " so),
            notation: format!(
                "Simple Colors: {d} ({}) / ({})",
                a.cells.iter().join(","),
                b.cells.iter().join(",")
            ),
        }
    }
}
