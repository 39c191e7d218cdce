//! From a stored playbook's names to places and moves. A mistake is refused with its page and rule.

use counterpick_planner::playbook::{Act, Fact, Page, Playbook, Rule, Who};
use counterpick_planner::{Leads, hardest_attack_on};
use counterpick_pokemon::dex::{Ability, Dex, Move, Species, Target};
use counterpick_pokemon::engine::{PlayerItem, Side};
use counterpick_pokemon::set::Pokemon;
use itertools::Itertools;

use super::{Roll, conditions};
use crate::Error;
use crate::answer::{BookBattle, BookPage, BookRule};
use crate::common::names::{folded, listed};
use crate::common::remarks::Remarks;

/// Far more than anyone could follow, and few enough that a battle stays quick.
const MOST_RULES: usize = 60;
const MOST_CONDITIONS: usize = 20;

pub(crate) struct Reader<'a> {
    pub(crate) dex: &'a Dex,
    pub(crate) ours: &'a Roll,
    pub(crate) theirs: &'a Roll,
    /// Members and rivals that a position leaves out. What the playbook says of them is passed over.
    pub(crate) absent: [&'a [String]; 2],
}

/// A part of a page that needs a move that the member, or else the whole team, does not know.
struct Gap {
    member: Option<u8>,
    id: Move,
    rival: String,
    part: Part,
}

enum Part {
    /// It is passed over.
    Rule,
    /// With the attack that takes its place.
    Usual(Option<Move>),
}

pub(super) fn rule_place(rival: &str, is_for_sending: bool, place: usize) -> String {
    let kind = if is_for_sending { "send rule" } else { "rule" };
    format!("against {rival}, {kind} {}", place + 1)
}

pub(super) fn has_stone(dex: &Dex, set: &Pokemon) -> bool {
    dex.mega_of(set.species, set.item).is_some()
}

/// Whether it can come to have moves that are not in its set.
fn copies_moves(set: &Pokemon) -> bool {
    let copying = [Move::TRANSFORM, Move::MIMIC, Move::SKETCH];
    set.ability == Ability::IMPOSTER || set.moves.iter().any(|id| copying.contains(id))
}

fn item(name: &str) -> Result<PlayerItem, Error> {
    PlayerItem::named(name).ok_or_else(|| {
        Error::bad_input(format!(
            "\"{name}\" is not an item that you can use in a battle"
        ))
        .suggesting(name, PlayerItem::all().map(PlayerItem::name))
    })
}

fn within(place: &str, error: Error) -> Error {
    let placed = Error::bad_input(format!("{place}: {}", error.message()));
    match error.hint() {
        Some(hint) => placed.with_hint(hint),
        None => placed,
    }
}

impl Reader<'_> {
    pub(crate) fn playbook(
        &self,
        battle: &BookBattle,
        remarks: &mut Remarks,
    ) -> Result<Playbook, Error> {
        let mut gaps = Vec::new();
        let mut pages = vec![None; self.theirs.names.len()];
        for (rank, written) in (0..=u8::MAX).zip(&battle.pages) {
            let Some(rival) = self.find(
                self.theirs,
                self.absent[1],
                &written.rival,
                "the rival's team",
            )?
            else {
                continue;
            };
            let rival = usize::from(rival);
            let page = self.page(written, &self.theirs.sets[rival], &mut gaps)?;
            if pages[rival].replace(Page { rank, ..page }).is_some() {
                return Err(Error::bad_input(format!(
                    "the playbook has two pages against {}",
                    written.rival
                )));
            }
        }
        self.warn_of(&gaps, remarks);
        let missing = |name| Error::bad_input(format!("the playbook has no page against {name}"));
        let pages = pages.into_iter().zip(&self.theirs.names);
        Ok(Playbook {
            pages: pages
                .map(|(page, name)| page.ok_or_else(|| missing(name)))
                .collect::<Result<_, _>>()?,
            leads: self.leads(battle).map_err(|it| within("the lead", it))?,
        })
    }

    fn warn_of(&self, gaps: &[Gap], remarks: &mut Remarks) {
        for (member, id) in gaps.iter().map(|it| (it.member, it.id)).unique() {
            let name = self.dex.name(id);
            let cause = match member {
                // A position need not give the moves of one that has fainted.
                Some(it) if self.ours.sets[usize::from(it)].moves.is_empty() => continue,
                Some(it) => format!("{} does not know {name}", self.ours.name(it)),
                None => format!("Nobody in the team knows {name}"),
            };
            let own = gaps.iter().filter(|it| (it.member, it.id) == (member, id));
            // The rules that are left are numbered anew, so a number would mislead.
            let ruled = own.clone().filter(|it| matches!(it.part, Part::Rule));
            let ruled =
                Some(listed(ruled.map(|it| &it.rival).unique())).filter(|it| !it.is_empty());
            let usual = own.filter_map(|it| match it.part {
                Part::Rule => None,
                Part::Usual(other) => {
                    let other = other.map_or("its first move", |id| self.dex.name(id));
                    Some(format!("{other} against {}", it.rival))
                }
            });
            let usual = Some(listed(usual)).filter(|it| !it.is_empty());
            let results = [
                ruled.map(|it| format!("the rules that need it against {it} are left out")),
                usual.map(|it| format!("in its place it uses {it}")),
            ];
            let text = format!("{cause}, so {}.", results.iter().flatten().join(", and "));
            remarks.warn("unknown_move", text);
        }
    }

    fn leads(&self, battle: &BookBattle) -> Result<Leads, Error> {
        let place = |name| Ok::<_, Error>(self.member(name)?.unwrap_or(0));
        match (&battle.lead[..], &battle.leads[..]) {
            ("", [first, second]) if folded(first) != folded(second) => {
                Ok([place(first)?, place(second)?])
            }
            ("", [only]) => Ok([place(only)?; 2]),
            (only, []) if !only.is_empty() => Ok([place(only)?; 2]),
            _ => Err(Error::bad_input(
                "a battle has either a \"lead\", or two different \"leads\"",
            )),
        }
    }

    /// As a condition has it. One that is absent gets a place that nobody has.
    fn place(&self, side: Side, name: &str) -> Result<i16, Error> {
        let place = match side {
            Side::Ours => self.member(name)?,
            Side::Theirs => self.find(self.theirs, self.absent[1], name, "the rival's team")?,
        };
        Ok(place.map_or(i16::MAX, i16::from))
    }

    /// `None` for one that is absent. A species stands for the only one of it.
    fn find(
        &self,
        roll: &Roll,
        absent: &[String],
        name: &str,
        whose: &str,
    ) -> Result<Option<u8>, Error> {
        let is_named = |it: &str| folded(it) == folded(name);
        let mut of_species =
            (0..roll.sets.len()).filter(|&it| is_named(self.dex.name(roll.sets[it].species)));
        let by_name = (roll.names.iter().position(|it| it == name))
            .or_else(|| roll.names.iter().position(|it| is_named(it)));
        match by_name {
            None if absent.iter().any(|it| is_named(it)) => Ok(None),
            _ => match by_name.or(of_species.next().filter(|_| of_species.next().is_none())) {
                Some(place) => Ok(Some(place as u8)),
                None => Err(Error::bad_input(format!(
                    "the playbook names \"{name}\", who is not in {whose}"
                ))
                .suggesting(name, roll.names.iter().map(String::as_str))),
            },
        }
    }

    fn member(&self, name: &str) -> Result<Option<u8>, Error> {
        self.find(self.ours, self.absent[0], name, "its own team")
    }

    /// That of a member, or else all.
    fn sets(&self, member: Option<u8>) -> &[Pokemon] {
        member.map_or(&self.ours.sets[..], |it| {
            std::slice::from_ref(&self.ours.sets[usize::from(it)])
        })
    }

    fn can_use(&self, member: Option<u8>, id: Move) -> bool {
        (self.sets(member).iter()).any(|it| it.moves.contains(&id) || copies_moves(it))
    }

    /// Any move of the game, since the member may have forgotten it.
    fn named_move(&self, member: Option<u8>, name: &str) -> Result<Move, Error> {
        let known = || (self.sets(member).iter()).flat_map(|set| set.moves.iter().copied());
        known()
            .find(|&id| folded(self.dex.name(id)) == folded(name))
            .or_else(|| self.dex.find(name).ok())
            .ok_or_else(|| match member {
                Some(member) => Error::bad_input(format!(
                    "{} does not know \"{name}\"",
                    self.ours.name(member)
                ))
                .with_hint(format!(
                    "it knows {}",
                    listed(known().map(|id| self.dex.name(id)))
                )),
                None => Error::bad_input(format!("nobody in the team knows \"{name}\"")),
            })
    }

    /// A move of ours that the rule uses or counts the PP of, and that is not known.
    fn unknown_move(&self, rule: &Rule) -> Option<Move> {
        let counted = rule.conditions.iter().filter_map(|it| match it.fact {
            Fact::Pp(Who::Ours, id) => Some(id),
            _ => None,
        });
        let used = match rule.act {
            Act::Use(id, _) => Some(id),
            _ => None,
        };
        (used.into_iter().chain(counted)).find(|&id| !self.can_use(rule.active, id))
    }

    fn page(
        &self,
        written: &BookPage,
        rival: &Pokemon,
        gaps: &mut Vec<Gap>,
    ) -> Result<Page, Error> {
        let in_key = |key: &'static str| {
            move |error| within(&format!("against {}, \"{key}\"", written.rival), error)
        };
        let mut page = Page {
            rules: self.rules(written, rival, false, gaps)?,
            send_rules: self.rules(written, rival, true, gaps)?,
            ..Page::default()
        };
        for (name, id) in &written.otherwise {
            let Some(place) = self.member(name).map_err(in_key("otherwise"))? else {
                continue;
            };
            let member = Some(place);
            let id = self.named_move(member, id).map_err(in_key("otherwise"))?;
            if self.can_use(member, id) {
                page.usual[usize::from(place)] = Some(id);
            } else {
                let set = &self.ours.sets[usize::from(place)];
                let other = hardest_attack_on(self.dex, set, rival);
                page.usual[usize::from(place)] = other;
                gaps.push(Gap {
                    member,
                    id,
                    rival: written.rival.clone(),
                    part: Part::Usual(other),
                });
            }
        }
        for name in &written.at_other {
            page.at_other |=
                (self.member(name).map_err(in_key("at_other"))?).map_or(0, |it| 1 << it);
        }
        for name in written.send.iter().chain(&self.ours.names) {
            let member = self.member(name).map_err(in_key("send"))?;
            page.send
                .extend(member.filter(|it| !page.send.contains(it)));
        }
        for (key, names) in [("mega", &written.mega), ("tera", &written.tera)] {
            for name in names {
                let Some(member) = self.member(name).map_err(in_key(key))? else {
                    continue;
                };
                if !self.can(key, &self.ours.sets[usize::from(member)]) {
                    return Err(in_key(key)(Error::bad_input(format!(
                        "{name} cannot do that in this battle"
                    ))));
                }
                page.gimmick |= 1 << member;
            }
        }
        Ok(page)
    }

    fn can(&self, gimmick: &str, set: &Pokemon) -> bool {
        let (generation, data) = (self.dex.generation(), self.dex.species(set.species));
        match gimmick {
            "tera" => generation.number() == 9 && !generation.is_champions(),
            // In a position it may have evolved already.
            _ => {
                has_stone(self.dex, set)
                    || data.battle_only_from.is_some()
                    || set.species == Species::RAYQUAZA
            }
        }
    }

    fn rules(
        &self,
        page: &BookPage,
        rival: &Pokemon,
        is_for_sending: bool,
        gaps: &mut Vec<Gap>,
    ) -> Result<Vec<Rule>, Error> {
        let written = if is_for_sending {
            &page.send_rules
        } else {
            &page.rules
        };
        let read = |(at, rule): (usize, &BookRule)| {
            let rule = match at < MOST_RULES && rule.when.len() <= MOST_CONDITIONS {
                true => self.rule(rule, rival, is_for_sending),
                false => Err(Error::bad_input(format!(
                    "a page has at most {MOST_RULES} rules, each of at most {MOST_CONDITIONS} conditions"
                ))),
            };
            if let Ok(Some(rule)) = &rule
                && let Some(id) = self.unknown_move(rule)
            {
                gaps.push(Gap {
                    member: rule.active,
                    id,
                    rival: page.rival.clone(),
                    part: Part::Rule,
                });
                return None;
            }
            rule.map_err(|it| within(&rule_place(&page.rival, is_for_sending, at), it))
                .transpose()
        };
        written.iter().enumerate().filter_map(read).collect()
    }

    /// `None` if it is about a member that is absent.
    fn rule(
        &self,
        written: &BookRule,
        rival: &Pokemon,
        is_for_sending: bool,
    ) -> Result<Option<Rule>, Error> {
        let refuse = |cause: &str| Err(Error::bad_input(cause));
        let active = match written
            .active
            .as_deref()
            .map(|it| self.member(it))
            .transpose()?
        {
            Some(None) => return Ok(None),
            active => active.flatten(),
        };
        let aim = match written.target.as_deref() {
            Some(_) if written.use_move.is_none() => {
                return refuse("only a rule with \"use\" has a \"target\"");
            }
            None | Some("theirs") => Who::Theirs,
            Some("other") => Who::Other,
            Some("partner") => Who::Partner,
            Some(_) => {
                return refuse(
                    "a \"target\" is \"theirs\" for the page's rival, \"other\" or \"partner\"",
                );
            }
        };
        if written.on.is_some() && written.item.is_none() {
            return refuse("only a rule with \"item\" has an \"on\"");
        }
        let act = match (&written.use_move, &written.switch, &written.item) {
            (_, None, _) if is_for_sending => {
                return refuse("a send rule has \"switch\", as no move is chosen then");
            }
            (Some(name), None, None) => Act::Use(self.named_move(active, name)?, aim),
            (None, Some(name), None) => match self.member(name)? {
                None => return Ok(None),
                member if member == active && !is_for_sending => {
                    return refuse("it switches to the one that is in");
                }
                Some(member) => Act::Switch(member),
            },
            (None, None, Some(name)) => match written
                .on
                .as_deref()
                .map(|it| self.member(it))
                .transpose()?
            {
                Some(None) => return Ok(None),
                on => Act::Item(item(name)?, on.flatten()),
            },
            _ => return refuse("a rule has either \"use\" or \"switch\", or else \"item\""),
        };
        if let Act::Use(id, Who::Other | Who::Partner) = act {
            use Target::{AdjacentAllyOrSelf, AdjacentFoe, Any, Normal};
            if ![AdjacentAllyOrSelf, AdjacentFoe, Any, Normal]
                .contains(&self.dex.move_data(id).target)
            {
                return refuse(&format!("{} takes no \"target\"", self.dex.name(id)));
            }
        }
        let conditions = written
            .when
            .iter()
            .map(|it| conditions::read(self.dex, it, |side, name| self.place(side, name)));
        let conditions: Vec<_> = conditions.collect::<Result<_, _>>()?;
        for condition in &conditions {
            match (condition.fact, act) {
                (Fact::IncomingHp, _) if act.receiver().is_none() => {
                    return refuse(
                        "only a rule that switches, or has \"on\", has an \"incoming\" one",
                    );
                }
                (Fact::Pp(Who::Theirs, id), _)
                    if !rival.moves.contains(&id) && !copies_moves(rival) =>
                {
                    return refuse(&format!("the rival does not know {}", self.dex.name(id)));
                }
                _ => {}
            }
        }
        Ok(Some(Rule {
            active,
            conditions,
            act,
        }))
    }
}
