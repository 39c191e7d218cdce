//! A roster's groups, of each of which a team holds one unless `--limit` says otherwise.

use std::collections::BTreeMap;

use counterpick_solve::pick::Group;
use rustc_hash::FxHashMap;

use crate::Error;
use crate::common::names::{folded, listed};
use crate::common::remarks::Remarks;

#[derive(Default)]
pub(crate) struct Groups<'a> {
    /// Each one's rows are ascending.
    pub(crate) list: Vec<Group>,
    pub(crate) names: Vec<&'a str>,
}

impl<'a> Groups<'a> {
    /// Takes the names of each row's groups.
    pub(crate) fn of(
        rows: impl Iterator<Item = &'a Vec<String>>,
        limits: &BTreeMap<String, usize>,
    ) -> Result<Self, Error> {
        let (
            Self {
                mut list,
                mut names,
            },
            mut indices,
        ) = (Self::default(), FxHashMap::default());
        for (row, own) in rows.enumerate() {
            for name in own {
                let index = *indices.entry(folded(name)).or_insert(list.len());
                if index == list.len() {
                    names.push(name);
                    list.push(Group {
                        rows: Vec::new(),
                        capacity: 1,
                    });
                }
                if list[index].rows.last() != Some(&row) {
                    list[index].rows.push(row);
                }
            }
        }
        for (name, &capacity) in limits {
            let Some(&index) = indices.get(&folded(name)) else {
                let error = Error::bad_input(format!("--limit: nobody is in a group \"{name}\""));
                return Err(error.suggesting(name, names.iter().copied()));
            };
            list[index].capacity = capacity;
        }
        Ok(Self { list, names })
    }

    /// Names the groups that hold a team of that size back.
    pub(crate) fn note(&self, size: usize, remarks: &mut Remarks) {
        let is_held_to_one = |it: &(&Group, _)| it.0.capacity == 1 && it.0.rows.len() > 1;
        let held = self.list.iter().zip(&self.names).filter(is_held_to_one);
        let held = listed(held.map(|(_, name)| name));
        if !held.is_empty() && size > 1 {
            remarks.note(format!(
                "The team holds at most one of each group: {held}. --limit allows more."
            ));
        }
    }
}
