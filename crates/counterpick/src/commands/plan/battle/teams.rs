//! Both teams as a player knows them: by species, level, box and what they hold.

use itertools::Itertools;

use crate::answer::{Fielded, Playbook, TrainerChance};
use crate::common::names::listed;
use crate::report::document::{Column, Line, Span, Table, spans};
use crate::rules::pokemon::describe;
use crate::rules::pokemon::fight::{Entrant, Fight};

/// What one column says of a member.
type Cell = fn(&Fielded) -> String;

pub(super) fn fielded(fight: &Fight, entrant: &Entrant) -> Fielded {
    Fielded {
        name: entrant.name.clone(),
        box_name: entrant.name.clone(),
        storage: entrant.storage.map(|it| it.to_string()),
        set: describe::set(&fight.dex, &entrant.member),
    }
}

impl Fielded {
    /// `Kadabra 24`.
    pub(super) fn in_brief(&self) -> String {
        format!("{} {}", self.set.species, self.set.level)
    }

    /// Where to find it, and under which name if it has yet to evolve.
    pub(super) fn whereabouts(&self) -> String {
        let now = (self.box_name != self.name).then(|| format!("now {}", self.box_name));
        self.storage.iter().chain(&now).join(", ")
    }
}

impl Playbook {
    /// Why those come who are not seen in the likeliest course.
    pub(super) fn reserves_line(&self) -> Option<Line<'_>> {
        self.playbook.as_ref()?;
        let steps = || self.trainers.iter().flat_map(|it| &it.course);
        let has_a_part =
            |name: &&String| steps().any(|it| it.ours == **name || it.in_after[0] == **name);
        let reserves = self.team.iter().filter(|it| !has_a_part(it)).collect_vec();
        (!reserves.is_empty()).then(|| {
            let names = listed(reserves);
            spans![format!(
                "In reserve, for when the battle leaves its likeliest course: {names}."
            )]
        })
    }

    /// A column that would be empty is left out.
    pub(super) fn team_table(&self) -> Table<'_> {
        let cells: [(_, Cell); 5] = [
            ("Yours", |it| it.name.clone()),
            ("Species", |it| it.set.species.clone()),
            ("Level", |it| it.set.level.to_string()),
            ("Holds", |it| it.set.item.clone().unwrap_or_default()),
            ("Found in", Fielded::whereabouts),
        ];
        let tells_more = |(title, cell): &(&str, Cell)| {
            let is_news = |it: &Fielded| !["", &it.name].contains(&&*cell(it));
            *title == "Yours" || self.members.iter().any(is_news)
        };
        let cells = cells.into_iter().filter(tells_more).collect_vec();
        let columns = cells.iter().map(|it| Column::text(it.0)).collect();
        Table::of(columns, &self.members, move |member| {
            cells.iter().map(|it| it.1(member).into()).collect()
        })
    }
}

impl TrainerChance {
    pub(super) fn team_line(&self) -> Line<'_> {
        let team = self.rivals.iter().map(Fielded::in_brief).join(", ");
        spans![Span::strong(&self.name), format!(" has {team}.")]
    }
}
