//! The setting of a followed plan, for a position that does not say its own.

use counterpick_games::position::{Position, Rival as Chooser, SwitchStyle};
use counterpick_games::staging::Staging;
use counterpick_pokemon::dex::Generation;
use counterpick_pokemon::engine::{Badges, Format, Side};
use serde_json::{Value, json};

use super::position::{endless_field, endless_side};
use super::setting::take_up;
use super::stored::Stored;
use crate::common::figures::counted;
use crate::common::names::listed;
use crate::job::Job;
use crate::{Error, Rival, Switch};

impl Stored {
    /// Writes in what the position leaves out and the plan holds. The position's `generation` is known already.
    pub(crate) fn complete(
        &self,
        job: &mut Job,
        position: &mut Value,
        generation: Generation,
    ) -> Result<(), Error> {
        let mut usual = Vec::new();
        usual.extend(self.switch.map(|it| ("switch", json!(it))));
        if position["game"].is_null() && job.options.game.is_none() {
            usual.extend(self.rival().map(|it| ("rival", json!(it))));
        }
        let is_of_its_generation = self.generation.is_none_or(|it| Some(it) == job.generation);
        let rivals = position["theirs"]["team"].as_array().into_iter().flatten();
        let rivals = Vec::from_iter(rivals.filter_map(|it| it["species"].as_str()));
        let mut staging = Staging::default();
        if let Some(planned) = (self.setting_against(&rivals)).filter(|_| is_of_its_generation) {
            take_up(&mut staging, planned, "", self, generation)?;
        }
        let gyms = |it| ("badges", Value::from_iter(Badges(it).gyms()));
        usual.extend(staging.badges.map(gyms));
        usual.push(("auras", Value::from_iter(staging.aura_names())));
        for (key, value) in usual {
            fill(position, key, value);
        }
        // These can end in a battle, and the page leaves out those that have.
        if position["coach"].is_null() && is_of_its_generation {
            self.complete_what_can_end(job, position, &staging);
        }
        Ok(())
    }

    fn complete_what_can_end(&self, job: &mut Job, position: &mut Value, staging: &Staging) {
        let weather = match staging.weathers[..] {
            [only] => only.map(|it| it.name()),
            [_, _, ..] if position["weather"].is_null() => {
                let text = "The plan's weather varies from day to day, and the position has no \"weather\", so none is played.";
                job.remarks.warn("other_setting", text);
                None
            }
            _ => None,
        };
        let (mut taken, terrain) = (Vec::new(), staging.terrain.map(|it| it.name()));
        for (key, name) in [("weather", weather), ("terrain", terrain)] {
            if fill(position, key, json!(name)) {
                fill(position, &format!("{key}_turns"), json!(0));
                taken.push(format!("\"{key}\""));
            }
        }
        let bag = json!(job.options.bag.is_empty().then_some(&self.bag));
        for (side, key, value) in [
            ("", "field", endless_field(staging)),
            ("ours", "side", endless_side(staging, Side::Ours)),
            ("theirs", "side", endless_side(staging, Side::Theirs)),
            ("ours", "bag", bag),
        ] {
            match side {
                "" => taken.extend(fill(position, key, value).then(|| format!("\"{key}\""))),
                _ => taken.extend(
                    fill(&mut position[side], key, value).then(|| format!("\"{side}.{key}\"")),
                ),
            }
        }
        if !taken.is_empty() {
            job.remarks.note(format!(
                "The position has no {}, so the plan's holds. Write \"none\" or [] for what has ended or is used up.",
                listed(taken)
            ));
        }
    }

    /// Of what cannot change in a battle.
    pub(crate) fn warn_of_clashes(&self, job: &mut Job, position: &Position) {
        let dex = &position.dex;
        let rivals = position.theirs.team.iter();
        let rivals = Vec::from_iter(rivals.map(|it| dex.name(it.pokemon.species)));
        let setting = self.setting_against(&rivals);
        let style = |it: Switch| format!("{} style", it.title());
        let own_style = match position.switch_style {
            SwitchStyle::Shift => Switch::Free,
            SwitchStyle::Set => Switch::Hit,
        };
        let rival = |it: Rival| format!("the rival \"{}\"", it.as_str());
        let own_rival = match position.rival {
            Chooser::Game => Rival::Game,
            Chooser::Strongest => Rival::Strongest,
            Chooser::Random => Rival::Random,
        };
        let badges = |it: &[u8]| match it.iter().copied().eq(1..=it.len() as u8) {
            true => counted(it.len() as i64, "badge", "badges"),
            false => format!("the badges {it:?}"),
        };
        let is_single = position.format == Format::Single;
        let format =
            |is_single| format!("a {} battle", if is_single { "single" } else { "double" });
        let game = position.game.map(|it| dex.game_name(it).to_owned());
        let planned_badges = setting.and_then(|it| it.badges.as_deref());
        let planned_format = setting.and_then(|it| it.format.as_deref());
        let pairs = [
            self.game.clone().zip(game),
            (self.switch.filter(|_| is_single).map(style)).zip(Some(style(own_style))),
            self.rival().map(rival).zip(Some(rival(own_rival))),
            (planned_badges.map(badges)).zip(Some(badges(&Vec::from_iter(position.badges.gyms())))),
            (planned_format.map(|it| format(it == "single"))).zip(Some(format(is_single))),
        ];
        for (planned, own) in pairs.into_iter().flatten().filter(|it| it.0 != it.1) {
            let text = format!(
                "The plan was made for {planned}, but the position has {own} and is played so."
            );
            job.remarks.warn("other_setting", text);
        }
    }
}

/// Whether the key was left out, and `value` had something to put there.
fn fill(object: &mut Value, key: &str, value: Value) -> bool {
    let is_empty = value.is_null() || value == json!([]) || value == json!({});
    let is_filled = object.is_object() && object[key].is_null() && !is_empty;
    if is_filled {
        object[key] = value;
    }
    is_filled
}
