//! Names the colours and lines that a scene uses.

use itertools::Itertools;

use super::{Arrow, EdgeKind, Ink, Role, Scene, Sign, Tint};

/// One entry of a legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Role(Role),
    /// Like marks of a group, one of which has this role.
    OneOf(Role),
    /// A mark that is struck off in this role's colour.
    Struck(Role),
    /// The sign of a blocked cell.
    Blocked,
    Edge(EdgeKind),
    /// A removed mark, with an arrow that points at it.
    Removal,
}

/// In the order in which an argument meets them.
const NAMES: [(Meaning, &str); 17] = [
    (Meaning::Role(Role::Pattern), "pattern"),
    (Meaning::Role(Role::Blocker), "blocker"),
    (Meaning::Role(Role::Assumed), "supposed"),
    (Meaning::OneOf(Role::Assumed), "supposed in one cell"),
    (Meaning::Role(Role::Denied), "then false"),
    (Meaning::Struck(Role::Denied), "ruled out"),
    (Meaning::Blocked, "blocked"),
    (Meaning::Role(Role::Follows), "then true"),
    (Meaning::OneOf(Role::Follows), "true in one cell"),
    (Meaning::Role(Role::Conflict), "impossible"),
    (Meaning::Role(Role::Placed), "placed"),
    (Meaning::Struck(Role::Cleared), "crossed out"),
    (Meaning::Role(Role::Removed), "removed"),
    (Meaning::Removal, "removed"),
    (Meaning::Edge(EdgeKind::Strong), "one is true"),
    (Meaning::Edge(EdgeKind::Weak), "not both"),
    (Meaning::Edge(EdgeKind::Ray), "rules out"),
];

impl Meaning {
    pub fn name(self) -> &'static str {
        NAMES.iter().find(|named| named.0 == self).map_or("", |named| named.1)
    }
}

/// Empty where there is only one colour, which the words beside it explain.
pub(super) fn of(scene: &Scene, arrows: &[Arrow]) -> Vec<Meaning> {
    let links = arrows.iter().filter(|arrow| !arrow.removes());
    let mut used: Vec<_> = links.map(|arrow| Meaning::Edge(arrow.kind)).collect();
    let has_links = !used.is_empty();
    for (_, face) in scene.faces() {
        used.extend(face.value.iter().chain(&face.marks).filter_map(|glyph| match glyph.ink {
            Ink::Struck(role) => Some(Meaning::Struck(role)),
            ink => ink.role().map(Meaning::Role),
        }));
        if face.tint == Some(Tint::Role(Role::Conflict)) {
            used.push(Meaning::Role(Role::Conflict));
        }
        used.extend(match face.sign {
            Some(Sign::Blocked) => Some(Meaning::Blocked),
            Some(Sign::Conflict) => Some(Meaning::Role(Role::Conflict)),
            Some(Sign::Loses | Sign::Coloured(_) | Sign::Key(_) | Sign::Was(_)) | None => None,
        });
    }
    if arrows.iter().any(Arrow::removes) {
        used.retain(|&meaning| meaning != Meaning::Role(Role::Removed));
        used.push(Meaning::Removal);
    }
    // Both are red, and a supposition is removed because it is impossible.
    if used.contains(&Meaning::Role(Role::Conflict)) {
        used.retain(|&meaning| meaning != Meaning::Role(Role::Removed));
    }
    for role in [Role::Assumed, Role::Follows].into_iter().filter(|&role| is_shared(scene, role)) {
        used.retain(|&meaning| meaning != Meaning::Role(role));
        used.push(Meaning::OneOf(role));
    }
    let named = NAMES.iter().map(|named| named.0);
    let legend: Vec<_> = named.filter(|meaning| used.contains(meaning)).collect();
    let is_supposing = [
        Meaning::Role(Role::Assumed),
        Meaning::OneOf(Role::Assumed),
        Meaning::Struck(Role::Denied),
    ]
    .iter()
    .any(|sign| legend.contains(sign));
    // A group's colour has no entry, because its letter names it, but it is a second colour.
    let has_groups = used.iter().any(|meaning| matches!(meaning, Meaning::Role(Role::Group(_))));
    if legend.len() > 1 || has_links || has_groups || is_supposing { legend } else { Vec::new() }
}

/// Whether two like marks of one group and one house have the role. They cannot both be true.
fn is_shared(scene: &Scene, role: Role) -> bool {
    let marks = scene.faces().flat_map(|(cell, face)| {
        let lit = face.marks.iter().filter(|mark| mark.ink.role() == Some(role));
        lit.cartesian_product(&face.labels).map(move |(mark, label)| (cell, mark.digit, label))
    });
    marks.collect_vec().into_iter().tuple_combinations().any(|((a, x, of_a), (b, y, of_b))| {
        x == y && of_a == of_b && scene.geometry.peers(a).contains(b)
    })
}
