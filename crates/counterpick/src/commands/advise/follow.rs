//! Fitting a stored playbook to a position, which knows its Pokémon only by species and in its own order.

use counterpick_games::position::Position;
use counterpick_planner::playbook::Playbook;
use counterpick_pokemon::engine::{BySide, Side};

use crate::answer::{Book, BookBattle};
use crate::commands::playbook::{Followed, Reader, Roll, find_members, find_rivals};
use crate::common::names::listed;
use crate::job::Job;
use crate::{Error, Input, Place};

/// With our team as the playbook knows it.
pub(super) fn playbook(
    job: &mut Job,
    input: &Input,
    position: &Position,
    rolls: &BySide<Roll>,
) -> Result<(Playbook, Fitted), Error> {
    let playbook = match Followed::read(job, input)? {
        Followed::Playbook(book) => fit(job, position, &book, rolls),
        Followed::Lines { .. } => Err(Error::bad_input(
            "this is a fixed-line plan, and advice starts from a playbook",
        )
        .with_hint("run plan again to get one")),
    };
    playbook.map_err(|error| error.at(Place::file(input.name())))
}

fn fit(
    job: &mut Job,
    position: &Position,
    book: &Book,
    rolls: &BySide<Roll>,
) -> Result<(Playbook, Fitted), Error> {
    let (dex, [our_roll, their_roll]) = (&position.dex, &rolls.0);
    let places = find_members(job, (dex, position.game), book, our_roll)?;
    let ours = Fitted::of(our_roll, book.team.iter().zip(places));
    if ours.strangers.len() == rolls[Side::Ours].names.len() {
        let cause = format!(
            "the playbook is for {}, and none of them is in this battle",
            listed(&book.team)
        );
        return Err(Error::bad_input(cause));
    } else if !ours.strangers.is_empty() && !ours.absent.is_empty() {
        let (strangers, absent) = (listed(&ours.strangers), listed(&ours.absent));
        let text = format!(
            "The playbook has no rules for {strangers}, and its {absent} could not be found by name, species or moves."
        );
        job.remarks.warn("not_in_playbook", text);
    }
    let of_battle = |battle: &BookBattle| {
        let rivals = battle.pages.iter().map(|it| &it.rival);
        Fitted::of(their_roll, rivals.zip(find_rivals(dex, battle, their_roll)))
    };
    // In a run, the trainer is the one whose team fits best.
    let fits = book
        .battles
        .iter()
        .map(|battle| (battle, of_battle(battle)));
    let best = fits.min_by_key(|(_, fit)| (fit.strangers.len(), fit.absent.len()));
    let (battle, theirs) = best.ok_or_else(|| Error::bad_input("the playbook has no battle"))?;
    if let Some(name) = theirs.strangers.first() {
        return Err(Error::bad_input(format!(
            "the playbook has no page against {name}"
        )));
    }
    let reader = Reader {
        dex,
        ours: &ours.roll,
        theirs: &theirs.roll,
        absent: [&ours.absent, &theirs.absent],
    };
    Ok((reader.playbook(battle, &mut job.remarks)?, ours))
}

pub(super) struct Fitted {
    /// Under the playbook's names.
    pub(super) roll: Roll,
    /// Those that only the playbook has, and those that only the position has.
    pub(super) absent: Vec<String>,
    strangers: Vec<String>,
}

impl Fitted {
    /// `found` is each of the playbook's names, with its place in `roll`.
    fn of<'a>(roll: &Roll, found: impl Iterator<Item = (&'a String, Option<usize>)>) -> Self {
        let (mut fitted, mut absent) = (roll.clone(), Vec::new());
        let mut strangers = Vec::from_iter(roll.names.iter().cloned().map(Some));
        // A stranger must not answer to a name of the playbook's.
        (fitted.names.iter_mut()).for_each(|it| it.push_str(" (not in the playbook)"));
        for (name, place) in found {
            match place {
                Some(place) => (fitted.names[place], strangers[place]) = (name.clone(), None),
                None => absent.push(name.clone()),
            }
        }
        Self {
            roll: fitted,
            absent,
            strangers: strangers.into_iter().flatten().collect(),
        }
    }
}
