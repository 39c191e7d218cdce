//! What the constraints leave open once the first seats are taken.
//!
//! Taking a further seat never opens anything, which the searches' warm starts rely on.

use std::ops::Range;

use super::layout::{Layout, Seniority};
use crate::assignment::Role;

pub(super) struct Opening {
    pub(super) roles: Vec<Role>,
    first_seat: usize,
    /// The candidates that the order rule leaves each open seat; empty without that rule.
    windows: Vec<Range<usize>>,
}

impl Opening {
    /// `None` if `taken` plainly cannot be completed. Each of them must have been open in its turn.
    pub(super) fn new(layout: &Layout, roles: &[Role], taken: &[usize]) -> Option<Self> {
        let mut roles = roles.to_vec();
        for &candidate in taken {
            roles[candidate] = Role::Gone;
        }
        let open_seats = layout.seats - taken.len();
        let windows = match &layout.seniority {
            None => Vec::new(),
            Some(seniority) if layout.we_are_seats => board_windows(seniority, taken, &mut roles),
            Some(seniority) => fighter_windows(seniority, taken, &mut roles, open_seats)?,
        };
        let count = |wanted| roles.iter().filter(|&&role| role == wanted).count();
        let required = count(Role::Required);
        let optional = open_seats.checked_sub(required)?;
        if count(Role::Optional) < optional {
            return None;
        }
        if let Some(purse) = &layout.purse {
            let costs = |wanted| {
                let roles = &roles;
                let queue = layout.queue.iter().filter(move |&&c| roles[c] == wanted);
                queue.map(|&candidate| purse.costs[candidate])
            };
            let cheapest = costs(Role::Required).chain(costs(Role::Optional).take(optional));
            (layout.cost(taken) + cheapest.sum::<i128>() <= purse.limit).then_some(())?;
        }
        if optional == 0 {
            for role in roles.iter_mut().filter(|role| **role == Role::Optional) {
                *role = Role::Gone;
            }
        }
        Some(Self {
            roles,
            first_seat: taken.len(),
            windows,
        })
    }

    pub(super) fn window(&self, seat: usize) -> Range<usize> {
        let window = self.windows.get(seat - self.first_seat);
        window.cloned().unwrap_or(0..self.roles.len())
    }

    pub(super) fn admits(&self, seat: usize, candidate: usize) -> bool {
        self.roles[candidate] != Role::Gone && self.window(seat).contains(&candidate)
    }

    pub(super) fn choices(&self, seat: usize) -> impl Iterator<Item = usize> {
        self.window(seat)
            .filter(|&candidate| self.roles[candidate] != Role::Gone)
    }

    /// Equal for openings that can be completed in the same ways, the budget aside.
    pub(super) fn signature(&self) -> Vec<u32> {
        let present = self.roles.chunks(32).map(|roles| {
            roles
                .iter()
                .fold(0, |bits, &role| bits << 1 | u32::from(role != Role::Gone))
        });
        present
            .chain(self.windows.iter().map(|window| window.start as u32))
            .collect()
    }
}

/// Our fighters are the seats, and each must get a later board than its seniors.
fn board_windows(seniority: &Seniority, taken: &[usize], roles: &mut [Role]) -> Vec<Range<usize>> {
    let (fighters, boards) = (seniority.seniors.len(), roles.len());
    let mut after_first = vec![0];
    for &board in taken {
        after_first.push(after_first[after_first.len() - 1].max(board + 1));
    }
    let window = |fighter: usize| {
        let seniors = seniority.seniors[fighter];
        let juniors = fighters - seniority.first_junior[fighter];
        after_first[seniors.min(taken.len())].max(seniors)..boards - juniors
    };
    let windows: Vec<_> = (taken.len()..fighters).map(window).collect();
    roles[..windows.first().map_or(0, |window| window.start)].fill(Role::Gone);
    windows
}

/// The boards are the seats, and a fighter needs enough team-mates who may play before and after.
fn fighter_windows(
    seniority: &Seniority,
    taken: &[usize],
    roles: &mut [Role],
    boards: usize,
) -> Option<Vec<Range<usize>>> {
    let passed_over = taken
        .iter()
        .max()
        .map_or(0, |&lowest| seniority.seniors[lowest]);
    (!roles[..passed_over].contains(&Role::Required)).then_some(())?;
    roles[..passed_over].fill(Role::Gone);

    // How many of the first so many fighters are present, and how many required.
    let mut counts = Vec::with_capacity(roles.len() + 1);
    let (mut present, mut required) = (0, 0);
    for &role in roles.iter() {
        counts.push((present, required));
        present += usize::from(role != Role::Gone);
        required += usize::from(role == Role::Required);
    }
    counts.push((present, required));

    let window = |before: usize| {
        let after = boards - 1 - before;
        let too_senior = |&first_junior: &usize| {
            counts[first_junior].0 <= before || required - counts[first_junior].1 > after
        };
        let senior_enough =
            |&seniors: &usize| present - counts[seniors].0 > after && counts[seniors].1 <= before;
        let start = seniority.first_junior.partition_point(too_senior);
        start..seniority.seniors.partition_point(senior_enough).max(start)
    };
    Some((0..boards).map(window).collect())
}
