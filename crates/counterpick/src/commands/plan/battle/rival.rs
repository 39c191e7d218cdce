//! Who the rival is: a game's trainer with its flags and bag, or one of the two simple rivals.

use counterpick_games::{paste::NameList, staging::Format};
use counterpick_pokemon::dex::{Dex, Game};
use counterpick_pokemon::engine::{Bag, BagItem};
use counterpick_pokemon::policy::trainer::{Basis, Profile, early::class_bag};
use counterpick_pokemon::policy::{GameTrainer, Opponent};

use crate::job::Job;
use crate::rules::pokemon::fight::{Fight, Party};
use crate::{Error, Place, Rival};

pub(crate) struct Chooser {
    /// Equally plausible. There is one where the rival's rules are known.
    pub(crate) opponents: Vec<Opponent>,
    pub(crate) companion: Option<Opponent>,
    /// The first trainer's, and any second's.
    pub(crate) bags: [Bag; 2],
    pub(crate) is_stand_in: bool,
}

/// A playbook that met only the stand-in would stake everything on its habits, such as whom it sends next.
pub(crate) fn plausible(trainer: GameTrainer, dex: &Dex, game: Game) -> Vec<Opponent> {
    if !is_unknown(trainer.basis(dex), game) {
        return vec![Opponent::Game(trainer)];
    }
    let informed = trainer.informed(dex);
    vec![
        Opponent::AnyOrder(trainer.clone()),
        Opponent::AnyOrder(informed.clone()),
        Opponent::Game(informed),
        Opponent::Game(trainer),
    ]
}

fn is_unknown(basis: Basis, game: Game) -> bool {
    matches!(basis, Basis::StandIn(_)) && game.generation().number() >= 5
}

impl Chooser {
    /// Also notes what it assumes.
    pub(crate) fn of(job: &mut Job, fight: &Fight, party: &Party) -> Result<Self, Error> {
        let dex = &fight.dex;
        let game = fight
            .game
            .unwrap_or_else(|| Game::typical_of(dex.generation()));
        // In a run each trainer has its own file, unless one file gave them all.
        let place = fight.trainers.iter().position(|it| std::ptr::eq(it, party));
        let own = place.filter(|_| job.request.theirs.len() == fight.trainers.len());
        let file = job
            .request
            .theirs
            .get(own.unwrap_or(0))
            .map_or("", |input| input.name());
        let read =
            |ai: &Option<_>, items: &Option<_>| read(game, file, ai.as_ref(), items.as_ref());
        let (first, second) = match (fight.rival, &party.second) {
            (Rival::Game, Some(second)) => (
                read(&party.ai, &party.items)?,
                Some(read(&second.ai, &second.items)?),
            ),
            (Rival::Game, None) => (read(&party.ai, &party.items)?, None),
            _ => (read(&None, &None)?, None),
        };
        let companion = party.companion.as_ref().map(|it| read(&it.ai, &it.items));
        let in_second_slot = second.unwrap_or(first).0;
        let companion = companion.transpose()?.map(|(own, _)| {
            Opponent::Game(GameTrainer::new(dex, game, own).against(first.0, in_second_slot))
        });
        let (opponent, choice) = match fight.rival {
            Rival::Strongest => (
                Opponent::Strongest,
                "always uses the move with the most expected damage",
            ),
            Rival::Random => (Opponent::Random, "uses any of its moves at random"),
            _ => {
                let trainer = GameTrainer::new(dex, game, first.0).with_second(in_second_slot);
                let basis = trainer.basis(dex);
                return Ok(Self {
                    opponents: plausible(trainer, dex, game),
                    companion,
                    bags: [first.1, second.map_or([None; 4], |it| it.1)],
                    is_stand_in: note_basis(job, basis, dex, game, party),
                });
            }
        };
        job.remarks.note(format!(
            "The rival {choice}. It never switches or uses items, and sends its team out in the listed order. \
             A real trainer may do better or worse."
        ));
        Ok(Self {
            opponents: vec![opponent],
            companion,
            bags: Default::default(),
            is_stand_in: false,
        })
    }
}

/// Says whether the rival is a stand-in.
fn note_basis(job: &mut Job, basis: Basis, dex: &Dex, game: Game, party: &Party) -> bool {
    let is_stand_in = basis.is_stand_in();
    match basis.note(dex, game, party.staging.format != Format::Single) {
        Some(text) if is_stand_in => job.remarks.warn("stand_in", text),
        Some(text) => job.remarks.note(text),
        None => (job.remarks).note(format!("The rival decides as {game}'s trainers do.")),
    }
    if is_unknown(basis, game) {
        job.remarks.note(
            "The four plausible trainers are Platinum's and Radical Red's, who knows all about you, \
             each sending its team out in its own order or in a random order. \
             Against a real trainer whose rules were not known, a playbook's chance was often 20 points out.",
        );
    }
    if party.ai.is_none() && !matches!(basis, Basis::Documented | Basis::Guide) {
        let items = if party.items.is_none() {
            ", and no items"
        } else {
            ""
        };
        job.remarks.note(format!(
            "The rival has no \"AI:\" line, so it has the usual flags of a boss{items}."
        ));
    }
    is_stand_in
}

/// One trainer's `AI:` and `Items:` lines.
fn read(
    game: Game,
    file: &str,
    ai: Option<&NameList>,
    items: Option<&NameList>,
) -> Result<(Profile, Bag), Error> {
    let at = |list: &NameList, error: Error| error.at(Place::line(file, list.line));
    let mut profile = Profile::usual(game.generation());
    if let Some(list) = ai {
        profile = Profile::default();
        let mut words = list.names.iter();
        (words.try_for_each(|word| profile.add(game.generation(), word)))
            .map_err(|cause| at(list, Error::bad_input(cause)))?;
    }
    let mut bag = [None; 4];
    if let Some(list) = items {
        bag = read_bag(game, &list.names).map_err(|error| at(list, error))?;
        profile.bag_size = list.names.len() as u8;
    }
    if game.generation().number() == 1 {
        let own = class_bag(game, profile.class);
        if let Some(list) = items.filter(|_| bag.iter().any(|it| it.is_some() && *it != own[0])) {
            let error = Error::bad_input("in generation 1 the trainer's class decides its items");
            let hint = "name the class instead, as in \"AI: status / types / lance\"";
            return Err(at(list, error.with_hint(hint)));
        }
        bag = own;
    }
    Ok((profile, bag))
}

fn read_bag(game: Game, names: &[String]) -> Result<Bag, Error> {
    let most = if game.generation().number() == 2 {
        2
    } else {
        4
    };
    if names.len() > most {
        let count = names.len();
        return Err(Error::bad_input(format!(
            "a trainer of {game} has at most {most} items, and this one has {count}"
        )));
    }
    let mut bag = [None; 4];
    for (slot, name) in bag.iter_mut().zip(names) {
        *slot = Some(BagItem::named(name).ok_or_else(|| {
            Error::bad_input(format!("\"{name}\" is not an item that a trainer can use"))
                .suggesting(name, BagItem::ALL.iter().map(|item| item.name()))
        })?);
    }
    Ok(bag)
}
