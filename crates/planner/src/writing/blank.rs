//! The pages from which a draft starts, and the order in which they are read.

use super::{player::Matchup, pool::Pool};
use crate::{
    attacks::hardest_attack,
    draw::highest,
    engine::{Choice, Gimmick, Side, Slot},
    fight::{Arena, Fight, Leads, Luck},
    playbook::Page,
    value::{Appraisal, Reader},
};

/// With no rules: whoever is in uses its hardest attack, and the best by the value is sent first.
pub(super) fn blank_pages(matchup: Matchup, value: Reader, leads: Leads) -> Vec<Page> {
    let (mut arena, mut appraisal) = (
        Arena::new(*matchup.fight, matchup.team),
        Appraisal::default(),
    );
    let mut page = |rival| {
        let (mut page, mut merits) = (Page::default(), Vec::new());
        for member in 0..matchup.team.members.len() as u8 {
            let ours = [member, leads[usize::from(leads[0] == member)]];
            let target = meet(&mut arena, rival, ours);
            appraisal.read(value, &mut arena);
            merits.push((member, appraisal.logits[appraisal.best]));
            page.usual[usize::from(member)] = hardest_attack(arena.engine(), target);
            page.gimmick |=
                u8::from(arena.engine().gimmick(Slot::Ours) == Some(Gimmick::Mega)) << member;
        }
        merits.sort_by(|a, b| b.1.total_cmp(&a.1));
        page.send = merits.iter().map(|it| it.0).collect();
        page
    };
    rivals(matchup.fight).map(&mut page).collect()
}

/// In the order of the pages, each as its encounter and its place in that.
pub(super) fn rivals(fight: &Fight) -> impl Iterator<Item = (usize, u8)> {
    let encounters = fight.encounters.iter().enumerate();
    encounters.flat_map(|(at, it)| (0..it.rivals.len() as u8).map(move |rival| (at, rival)))
}

/// Begins a battle in which ours face this rival. Gives its slot.
pub(super) fn meet(arena: &mut Arena, (encounter, rival): (usize, u8), ours: Leads) -> Slot {
    let it = &arena.fight.encounters[encounter];
    let is_seconds = (1..=rival).contains(&it.rules.partner_from[Side::Theirs]);
    let mut opening = it.led_by(ours);
    match is_seconds {
        true => opening.second_leads[Side::Theirs] = rival,
        false => opening.leads[Side::Theirs] = rival,
    }
    arena.begin_at(encounter, opening, Luck::default());
    Side::Theirs.slots()[usize::from(is_seconds)]
}

/// Puts first the rivals that the pool's battles aim at while they could aim at another.
pub(super) fn rank(pages: &mut [Page], pool: &Pool) {
    let mut preferred = vec![vec![0.0_f32; pages.len()]; pages.len()];
    for step in pool.records().flat_map(|it| &it.steps) {
        let battle = &step.snapshot.battle;
        if let Choice::Move {
            target: Some(target),
            ..
        } = step.choice
            && target.side() == Side::Theirs
            && battle.standing().has(target.ally())
        {
            let page = |who| step.snapshot.first_page() + usize::from(battle.active(who).member);
            preferred[page(target)][page(target.ally())] += 1.0;
        }
    }
    let mut left = Vec::from_iter(0..pages.len());
    for rank in 0..pages.len() as u8 {
        let against = |&page: &usize| {
            let margins = left
                .iter()
                .map(|&it| preferred[page][it] - preferred[it][page]);
            margins.map(|it| it.min(0.0)).sum()
        };
        let next = highest(&Vec::from_iter(left.iter().map(against)));
        pages[left.remove(next)].rank = rank;
    }
}
