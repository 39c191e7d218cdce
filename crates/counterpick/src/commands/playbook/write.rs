//! From the search's playbooks to the stored form, which has names.

use counterpick_planner::playbook::{Act, Page, Playbook, Rule, Who};
use counterpick_pokemon::dex::Dex;
use counterpick_pokemon::engine::BySide;
use itertools::Itertools;

use super::{Roll, VERSION, conditions};
use crate::answer::{Book, BookBattle, BookPage, BookRule};

/// Each battle is a trainer's name, its team, and the playbook against it.
pub(crate) fn book<'a>(
    dex: &Dex,
    ours: &Roll,
    battles: impl Iterator<Item = (&'a str, &'a Roll, &'a Playbook)>,
) -> Book {
    let battle = |(trainer, theirs, playbook): (&str, &Roll, &Playbook)| {
        let pages = (playbook.pages.iter().zip(0..)).sorted_by_key(|it| it.0.rank);
        let (lead, leads) = match playbook.leads {
            [first, second] if first == second => (ours.name(first), Vec::new()),
            both => (String::new(), both.map(|it| ours.name(it)).into()),
        };
        BookBattle {
            trainer: trainer.into(),
            lead,
            leads,
            pages: pages
                .map(|(it, rival)| page(dex, BySide([ours, theirs]), it, rival))
                .collect(),
        }
    };
    let species = |place| Some((ours.name(place), other_species(dex, ours, place)?));
    Book {
        version: VERSION,
        team: ours.names.clone(),
        species: (0..ours.names.len() as u8).filter_map(species).collect(),
        battles: battles.map(battle).collect(),
    }
}

fn other_species(dex: &Dex, roll: &Roll, place: u8) -> Option<String> {
    let species = dex.name(roll.sets[usize::from(place)].species);
    (species != roll.name(place)).then(|| species.into())
}

fn page(dex: &Dex, rolls: BySide<&Roll>, page: &Page, rival: u8) -> BookPage {
    let [ours, theirs] = rolls.0;
    let rule = |rule: &Rule| {
        let (use_move, aim) = match rule.act {
            Act::Use(id, aim) => (Some(dex.name(id).into()), aim),
            _ => (None, Who::Theirs),
        };
        let receiver = rule.act.receiver().map(|it| ours.name(it));
        let (switch, item, on) = match rule.act {
            Act::Item(item, _) => (None, Some(item.name().into()), receiver),
            _ => (receiver, None, None),
        };
        BookRule {
            active: rule.active.map(|it| ours.name(it)),
            when: rule
                .conditions
                .iter()
                .map(|&it| conditions::write(dex, rolls, it))
                .collect(),
            use_move,
            target: (aim != Who::Theirs).then(|| conditions::SUBJECTS[aim as usize].0.into()),
            switch,
            item,
            on,
            why: None,
            worth: None,
            faints_saved: None,
        }
    };
    let members = || ours.names.iter().zip(&ours.sets).enumerate();
    let has_tera = dex.generation().number() == 9 && !dex.generation().is_champions();
    let changing = |as_tera: bool| {
        let changing = members().filter(|(place, _)| page.gimmick >> place & 1 == 1);
        let is_tera = |set: &_| has_tera && !super::read::has_stone(dex, set);
        changing
            .filter(|(_, (_, set))| is_tera(set) == as_tera)
            .map(|(_, (name, _))| name.clone())
            .collect()
    };
    let usual = |(place, (name, _)): (usize, (&String, _))| {
        Some((name.clone(), dex.name(page.usual[place]?).into()))
    };
    BookPage {
        rival: theirs.name(rival),
        species: other_species(dex, theirs, rival),
        rules: page.rules.iter().map(rule).collect(),
        otherwise: members().filter_map(usual).collect(),
        at_other: (members().filter(|it| page.at_other >> it.0 & 1 == 1))
            .map(|(_, it)| it.0.clone())
            .collect(),
        send_rules: page.send_rules.iter().map(rule).collect(),
        send: page.send.iter().map(|&it| ours.name(it)).collect(),
        send_why: None,
        mega: changing(false),
        tera: changing(true),
    }
}
